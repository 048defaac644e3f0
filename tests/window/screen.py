"""The private X server's pointer, keyboard and surfaces, in its own pixels.

Input is queued, and sent in one piece by the next question. So a busy machine cannot stretch a
double click into two clicks, or a key press into a held key.
"""
import contextlib
import itertools
import select
import time
from typing import Any, Callable, Iterator, NamedTuple

from Xlib import XK, X, Xatom, display, error
from Xlib.ext import shape, xtest
from Xlib.protocol.event import ClientMessage

from desktop import PATIENCE
from widgets import Box

MODIFIERS = {"ctrl": "Control_L", "shift": "Shift_L", "alt": "Alt_L"}
CONTROL_CHARACTERS = {"\n": XK.XK_Return, "\t": XK.XK_Tab}
TO_MANAGER = X.SubstructureNotifyMask | X.SubstructureRedirectMask
FROM_TASK_BAR = 2


class Surface(NamedTuple):
    id: int
    kind: str  # "window", "dialog", "popover" or "tooltip"
    box: Box


class Screen:
    def __init__(self, name: str) -> None:
        self._x = display.Display(name)
        # A window may go between any two requests.
        self._x.set_error_handler(lambda *_: None)
        self._x.change_keyboard_control(auto_repeat_mode=X.AutoRepeatModeOff)
        self._root = self._x.screen().root
        self._root.change_attributes(event_mask=X.SubstructureNotifyMask)
        self._own = self._root.create_window(0, 0, 1, 1, 0, X.CopyFromParent,
                                             event_mask=X.PropertyChangeMask)
        self._popups: dict[int, Any] = {}
        self._pings = itertools.count(1)

    def close(self) -> None:
        self._x.close()

    def move(self, x: int, y: int) -> None:
        xtest.fake_input(self._x, X.MotionNotify, x=x, y=y)

    def button(self, number: int, down: bool) -> None:
        xtest.fake_input(self._x, X.ButtonPress if down else X.ButtonRelease, number)

    def click(self, number: int = 1, times: int = 1) -> None:
        for down in (True, False) * times:
            self.button(number, down)

    def _key_codes(self, symbol: int) -> list[int]:
        code, level = next(iter(self._x.keysym_to_keycodes(symbol)))
        return [self._x.keysym_to_keycode(XK.XK_Shift_L), code] if level else [code]

    def _switch(self, codes: list[int], down: bool) -> None:
        for code in codes if down else reversed(codes):
            xtest.fake_input(self._x, X.KeyPress if down else X.KeyRelease, code)

    def hold(self, keys: str | None, down: bool) -> None:
        """`keys` are X's names, joined by "+"."""
        names = keys.split("+") if keys else []
        self._switch([code for name in names for code in
                      self._key_codes(XK.string_to_keysym(MODIFIERS.get(name, name)))], down)

    def key(self, keys: str) -> None:
        self.hold(keys, True)
        self.hold(keys, False)

    @contextlib.contextmanager
    def repeating(self, keys: str) -> Iterator[None]:
        """Holds the keys down, and the server repeats the last of them at its own pace."""
        self._x.change_keyboard_control(auto_repeat_mode=X.AutoRepeatModeOn)
        self.hold(keys, True)
        self._x.flush()
        try:
            yield
        finally:
            self.hold(keys, False)
            self._x.change_keyboard_control(auto_repeat_mode=X.AutoRepeatModeOff)

    def type(self, ascii_text: str) -> None:
        for character in ascii_text:
            codes = self._key_codes(CONTROL_CHARACTERS.get(character, ord(character)))
            self._switch(codes, True)
            self._switch(codes, False)

    def _send(self, about: int, kind: str, *numbers: int, to_manager: bool = True) -> None:
        message = ClientMessage(window=about, client_type=self._x.get_atom(kind),
                                data=(32, [*numbers, 0, 0, 0, 0, 0][:5]))
        self._x.send_event(self._root if to_manager else about, message,
                           TO_MANAGER if to_manager else 0)

    def maximize(self, surface: Surface) -> None:
        self._send(surface.id, "_NET_WM_STATE", 1, *(
            self._x.get_atom(f"_NET_WM_STATE_MAXIMIZED_{way}") for way in ("VERT", "HORZ")))

    def restore(self, surface: Surface) -> bool:
        """Brings it back if it is minimised, as a click in a task bar would."""
        try:
            state = self._numbers(self._x.create_resource_object("window", surface.id),
                                  "_NET_WM_STATE")
        except error.XError:
            return False
        is_minimised = self._x.get_atom("_NET_WM_STATE_HIDDEN") in state
        if is_minimised:
            self._send(surface.id, "_NET_ACTIVE_WINDOW", FROM_TASK_BAR)
        return is_minimised

    def _await(self, is_answer: Callable[[Any], bool], who: str, alive: Callable[[], bool]) -> None:
        self._x.flush()
        deadline = time.monotonic() + PATIENCE
        while alive():
            while self._x.pending_events():
                event = self._x.next_event()
                if event.type == X.MapNotify and event.override:
                    self._popups[event.window.id] = event.window
                elif event.type == X.UnmapNotify:
                    self._popups.pop(event.window.id, None)
                elif is_answer(event):
                    return
            if time.monotonic() > deadline:
                raise AssertionError(f"{who} hangs: no answer in {PATIENCE:g} s")
            select.select([self._x], [], [], 0.05)

    def await_manager(self) -> None:
        """Returns once the window manager has placed and focused what it was given so far."""
        self._send(self._own.id, "_NET_REQUEST_FRAME_EXTENTS")
        self._await(lambda event: bool(event.type == X.PropertyNotify), "the window manager",
                    lambda: True)

    def await_program(self, leader: int, alive: Callable[[], bool]) -> None:
        """Returns once it has handled all input so far: GTK answers a ping in its turn."""
        ping = [self._x.get_atom("_NET_WM_PING"), next(self._pings), leader]
        self._send(leader, "WM_PROTOCOLS", *ping, to_manager=False)
        self._await(lambda event: event.type == X.ClientMessage and list(event.data[1][:3]) == ping,
                    "the program", alive)

    def _numbers(self, window: Any, name: str) -> list[int]:
        found = window.get_property(self._x.get_atom(name), X.AnyPropertyType, 0, 256)
        return list(found.value) if found else []

    def _managed(self) -> list[Any]:
        return [self._x.create_resource_object("window", number)
                for number in self._numbers(self._root, "_NET_CLIENT_LIST_STACKING")]

    def find_leader(self, pid: int) -> int | None:
        """The hidden window that stands for a program, and outlives all its others."""
        for window in self._managed():
            try:
                if self._numbers(window, "_NET_WM_PID") == [pid]:
                    return self._numbers(window, "WM_CLIENT_LEADER")[0]
            except error.XError:
                continue
        return None

    def _describe(self, window: Any) -> Surface:
        if window.id in self._popups:
            takes_input = window.shape_get_rectangles(shape.SK.Input).rectangles
            kind = "popover" if takes_input else "tooltip"
        else:
            owner = window.get_property(Xatom.WM_TRANSIENT_FOR, Xatom.WINDOW, 0, 1)
            kind = "dialog" if owner else "window"
        size, corner = window.get_geometry(), self._root.translate_coords(window, 0, 0)
        return Surface(window.id, kind, Box(corner.x, corner.y, size.width, size.height))

    def surfaces(self, tooltips: bool = False) -> list[Surface]:
        """From the bottom up. Popups are as of the last wait."""
        surfaces = []
        for window in [*self._managed(), *self._popups.values()]:
            try:
                surfaces.append(self._describe(window))
            except error.XError:
                continue
        return [surface for surface in surfaces if tooltips or surface.kind != "tooltip"]

    def titles(self) -> list[str]:
        name = self._x.get_atom("_NET_WM_NAME")
        found = [window.get_full_property(name, X.AnyPropertyType) for window in self._managed()]
        return [title.value.decode() for title in found if title]

    def is_composited(self) -> bool:
        return bool(self._x.get_selection_owner(self._x.get_atom("_NET_WM_CM_S0")))

    def grab(self, box: Box) -> bytes:
        """Four bytes to a pixel."""
        return bytes(self._root.get_image(*box, X.ZPixmap, 0xffffff).data)
