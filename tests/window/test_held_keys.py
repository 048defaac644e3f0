"""Keys that are held down, while toasts and dialogs slide in and out. Any warning fails a test."""
import re
import shutil

from driver import WindowTest
from monkey_portal import Portal

TABLE, GRID = "Table of panel 1", "Maze grid"
MODIFIERS = {"Control": "ctrl", "Primary": "ctrl", "Shift": "shift", "Alt": "alt"}
LAST_SCENE = "That was the last scene."


def to_x_names(accelerator):
    """From GTK's "<Shift><Control>z"."""
    modifiers = sorted(MODIFIERS[name] for name in re.findall(r"<(\w+)>", accelerator))
    return "+".join([*modifiers, accelerator.rpartition(">")[2]])


class EveryShortcut:
    """A subclass names its lesson, how to enter its mode, and a widget that shows only there."""
    arguments = ()
    n_windows = 1

    def list_shortcuts(self):
        self.app.activate("win.shortcuts")
        self.app.find("Play or pause")
        keys = {to_x_names(key) for window in self.app.windows() for text in window.list_shortcuts()
                for key in re.split(r"[ |]+", text) if key}
        self.app.key("Escape")
        self.assertLessEqual({"ctrl+shift+n", "ctrl+v", "Page_Down", "Delete", "F8"}, keys)
        # First with nothing copied, too.
        return ["ctrl+v", *sorted(keys)]

    def is_in_mode(self):
        return len(self.app.windows()) == self.n_windows and self.app.find_all(self.landmark)

    def return_to_mode(self):
        """By the keyboard if it can, since that is quicker than starting again."""
        app = self.app
        if app.is_running() and len(app.screen.surfaces()) == self.n_windows + 1:
            app.key("Escape")
        if app.is_running() and app.screen.surfaces():
            if self.is_in_mode() and app.describe_action("win.undo")[1]:
                app.hold_key("ctrl+z")
            if self.is_in_mode():
                return
        else:
            app.wait_for_exit()
        if app.process:
            app.kill()
        shutil.rmtree(app.home / ".local", ignore_errors=True)
        app.start(*self.arguments)
        self.enter()
        app.find(self.landmark)

    def enter(self):
        pass

    def focus(self):
        pass

    def test_every_shortcut_is_held_for_two_seconds(self):
        # GTK leaks once it has read the clipboard, and two of the shortcuts quit.
        self.app = app = self.start(start=False, size=(1024, 700), animations=True, env={
            "GDK_DEBUG": "gl-disable,portals", "ASAN_OPTIONS": "detect_leaks=0"})
        portal = Portal(app.desktop.bus_address)
        self.addCleanup(portal.close)
        app.start(*self.arguments)
        shortcuts = self.list_shortcuts()
        self.enter()
        app.find(self.landmark)
        for keys in shortcuts:
            try:
                self.focus()
                app.hold_key(keys)
                self.return_to_mode()
            except AssertionError as fault:
                raise AssertionError(f"holding {keys}: {fault}") from None


class EditingBalls(EveryShortcut, WindowTest):
    arguments, landmark = ["moving-target"], re.compile("^Ball 2 is already moving")

    def focus(self):
        self.app.key("ctrl+0", "Home")
        self.app.click(self.app.place(TABLE, "ball", 1))


class Predicting(EveryShortcut, WindowTest):
    arguments, landmark = ["right-angle"], "Reveal"

    def enter(self):
        if "pressed" not in self.app.find("Predict").states:
            self.app.click("Predict")
        self.app.click("Go to the Contact")
        self.app.find("Reveal")
        self.app.click(self.app.place(TABLE, "ball", 1))


class PresentingBalls(EveryShortcut, WindowTest):
    arguments, landmark = ["--present", "trading-places"], "Adjust"


class EditingAMaze(EveryShortcut, WindowTest):
    arguments, landmark = ["post-maze"], "Generate"

    def enter(self):
        self.app.click("Show Code")
        self.app.key("Tab")
        self.assertIn("focused", self.app.find(GRID).states)


class PresentingAMaze(EveryShortcut, WindowTest):
    arguments, landmark = ["--present", "post-maze"], "Exit"

    def is_in_mode(self):
        return super().is_in_mode() and self.app.find_all(GRID)


class InTheGallery(EveryShortcut, WindowTest):
    landmark, n_windows = "Search Lessons", 2

    def enter(self):
        self.app.key("ctrl+l")


class Clicker(WindowTest):
    def test_a_held_clicker_presents_every_lesson_to_the_end(self):
        app = self.start(size=(1024, 700), animations=True)
        app.key("ctrl+l")
        app.click("Two equal carts", role="button")
        count = int(app.find(re.compile(r"^1/\d+$")).name[2:])
        app.key("F5")
        app.find(TABLE)
        with app.screen.repeating("Next"):
            for position in range(1, count + 1):
                app.wait(lambda: any(int(label.name.split("/")[0]) >= position for label in
                                     app.find_all(re.compile(rf"^\d+ / {count}$"))),
                         f"lesson {position}")
            app.find(LAST_SCENE)
        app.hold_key("Next")
        app.find(TABLE)
        app.key("Escape")
        app.find(f"{count}/{count}")

    def test_presses_that_overtake_a_toast(self):
        app = self.start("--present", "trading-places", size=(1024, 700), animations=True)
        app.wait(lambda: app.key("Next") or app.find_all(LAST_SCENE), "the end of the lesson")
        for _ in range(12):
            app.screen.key("Next")
            app.settle(0.15)
        app.find(LAST_SCENE)


class NewWindow(WindowTest):
    def test_a_held_key_does_not_open_one_for_each_repeat(self):
        app = self.start()
        app.hold_key("ctrl+shift+n")
        # A busy machine may leave a pause between two volleys.
        self.assertIn(len(app.windows()), range(2, 8))
