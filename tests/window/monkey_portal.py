"""Stands in for the desktop's file chooser and print dialog, on the private bus.

With GDK_DEBUG=portals, GTK asks here instead of opening its own. So no random click or key can
reach either: a chooser gets a path inside one folder or is cancelled, and printing is cancelled.
"""
import random
import threading
from pathlib import Path
from typing import Any

from gi.repository import Gio, GLib

PORTAL = "org.freedesktop.portal."
METHODS = {"FileChooser": {"OpenFile": ["s", "s", "a{sv}"], "SaveFile": ["s", "s", "a{sv}"]},
           # Of the screen saver, while presenting.
           "Inhibit": {"Inhibit": ["s", "u", "a{sv}"], "CreateMonitor": ["s", "a{sv}"]},
           "Print": {"PreparePrint": ["s", "s", "a{sv}", "a{sv}", "a{sv}"]}}
VERSION = 3  # the first that chooses folders
ACCEPTED, CANCELLED = 0, 1


def _describe(interface: str) -> Gio.DBusInterfaceInfo:
    methods = "".join(
        f"<method name='{name}'>" + "".join(f"<arg type='{kind}'/>" for kind in kinds)
        + "<arg type='o' direction='out'/></method>" for name, kinds in METHODS[interface].items())
    return Gio.DBusNodeInfo.new_for_xml(
        f"<node><interface name='{PORTAL}{interface}'>{methods}<property name='version' type='u' "
        "access='read'/></interface></node>").interfaces[0]


class Portal:
    def __init__(self, bus_address: str, folder: Path | None = None, seed: int = 0) -> None:
        """Without a folder, it cancels every chooser."""
        self._folder, self._random = folder, random.Random(seed)
        self.asked: list[tuple[Any, ...]] = []  # each call's method and arguments
        self.prompt = True  # or else it waits for reply(), as for a person's choice
        self._replies: list[tuple[Any, ...]] = []
        context = GLib.MainContext()
        context.push_thread_default()
        flags = Gio.DBusConnectionFlags
        self._connection = Gio.DBusConnection.new_for_address_sync(
            bus_address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION, None, None)
        for interface in METHODS:
            self._connection.register_object(
                "/org/freedesktop/portal/desktop", _describe(interface), self._answer,
                lambda *_: GLib.Variant("u", VERSION), None)
        context.pop_thread_default()
        self._connection.call_sync(
            "org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus", "RequestName",
            GLib.Variant("(su)", (PORTAL + "Desktop", 0)), None, Gio.DBusCallFlags.NONE, -1, None)
        # In a thread, because GTK makes some of its calls with the window standing still.
        self._loop = GLib.MainLoop(context)
        threading.Thread(target=self._loop.run, daemon=True).start()

    def close(self) -> None:
        self._loop.quit()
        self._connection.close_sync(None)

    def _choose(self, method: str, options: dict[str, Any]) -> list[Path]:
        if not self._folder or method not in METHODS["FileChooser"] or self._random.random() < 0.2:
            return []
        if method == "SaveFile":
            suffix = Path(options.get("current_name", "")).suffix
            name = self._random.choice(["saved", "作业 & <b>", "saved", "no such folder/lost"])
            return [self._folder / (name + suffix)]
        if options.get("directory"):
            return [self._folder]
        return self._random.sample(sorted(self._folder.iterdir()), self._random.choice([1, 1, 3]))

    def _answer(self, _connection: Gio.DBusConnection, sender: str, _path: str, _interface: str,
                method: str, arguments: GLib.Variant, call: Gio.DBusMethodInvocation) -> None:
        options = arguments.unpack()[-1]
        request = "/".join(["/org/freedesktop/portal/desktop/request",
                            sender[1:].replace(".", "_"), options.get("handle_token", "t")])
        uris = [path.as_uri() for path in self._choose(method, options)]
        call.return_value(GLib.Variant("(o)", (request,)))
        response = GLib.Variant(
            "(ua{sv})", (ACCEPTED if uris else CANCELLED, {"uris": GLib.Variant("as", uris)}))
        self._replies.append((sender, request, PORTAL + "Request", "Response", response))
        self.asked.append((method, *arguments.unpack()))
        if self.prompt:
            self.reply()

    def reply(self) -> None:
        """To all that is still unanswered."""
        while self._replies:
            self._connection.emit_signal(*self._replies.pop(0))
