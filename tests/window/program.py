"""The life of `carom` on a private desktop: its settings, its start, its end and its complaints.

    program.py PROGRAM [ARGUMENT…]      runs any program there, such as build/tests/test-app
"""
import os
import re
import subprocess
import sys
from pathlib import Path

from bus import Address, Bus, Call
from desktop import HERE, PATIENCE, Desktop, wait_until
from screen import Screen
from screen_reader import REGISTRY, children_of
from widgets import Probe, Widget

APP_ID = "org.carom.Carom"
BUILD = Path(os.environ.get("CAROM_BUILD", HERE.parents[1] / "build")).resolve()
COMPLAINT = re.compile(r"-(WARNING|CRITICAL|ERROR) \*\*|Sanitizer|runtime error:|Bail out!")
# GTK says this of itself when clicks come quickly.
EXCUSED = "Broken accounting of active state"
# GLib abandons its first table of 2048 quarks on purpose, under a stack too short to suppress.
QUARK_TABLE = re.compile(r"==\d+==ERROR: LeakSanitizer.*\nDirect leak of 16384 .*\n(?: +#.*\n)+"
                         r"SUMMARY: \w+: 16384 byte\(s\) leaked in 1 allocation.*\n")
FRAME_SECONDS = 0.02


class Program:
    def __init__(self, *, size: tuple[int, int] = (1366, 768), scale: int = 1,
                 language: str = "en", dark: bool = False, high_contrast: bool = False,
                 font: str = "Cantarell 11", animations: bool = False, screen_reader: bool = False,
                 first_start: bool = False, env: dict[str, str] | None = None,
                 path: Path = BUILD / "src" / "carom") -> None:
        """`size` is in logical pixels. `language`, `dark` and the rest are the system's choices."""
        self.path, self.scale, self.size = path, scale, size
        self.desktop = Desktop(size[0] * scale, size[1] * scale)
        self.home = self.desktop.home
        self.bus = Bus(self.desktop.bus_address)
        self.screen = Screen(self.desktop.env["DISPLAY"])
        self.process: subprocess.Popen[bytes] | None = None
        self._probe: Probe | None = None
        self._log = self.desktop.folder / "log"
        self._log.touch()
        self.env = {
            **self.desktop.env, "GDK_BACKEND": "x11", "GSK_RENDERER": "cairo",
            # For the program alone: Openbox reads freed memory, and would crash under this.
            "G_SLICE": os.environ.get("G_SLICE", ""),
            "GDK_DISABLE": "gl,vulkan", "GDK_DEBUG": "gl-disable", "GDK_SCALE": str(scale),
            "GSETTINGS_BACKEND": "keyfile", "GIO_USE_VFS": "local", "ADW_DISABLE_PORTAL": "1",
            "GTK_A11Y": "atspi" if screen_reader else "test",
            "ADW_DEBUG_COLOR_SCHEME": "prefer-dark" if dark else "default",
            "ADW_DEBUG_HIGH_CONTRAST": str(int(high_contrast)),
            # A leak is judged by its report in the log.
            "LSAN_OPTIONS": self.desktop.env.get("LSAN_OPTIONS", "") + ":exitcode=0",
            "LANG": "C.UTF-8" if language == "en" else f"{language}.UTF-8", **(env or {})}
        settings = self.home / ".config" / "gtk-4.0"
        settings.mkdir(parents=True)
        (settings / "settings.ini").write_text(
            f"[Settings]\ngtk-font-name={font}\ngtk-enable-animations={int(animations)}\n"
            "gtk-cursor-blink=0\ngtk-decoration-layout=:close\ngtk-print-backends=file\n")
        # Under this window manager, GTK would keep a frame around a window that fills the screen.
        (settings / "gtk.css").write_text("window.solid-csd.maximized { padding: 0; border: none; "
                                          "box-shadow: none; }\n")
        if not first_start:
            kept = self.home / ".config" / "glib-2.0" / "settings"
            kept.mkdir(parents=True)
            (kept / "keyfile").write_text("[org/carom/Carom]\nsources=['', '']\n")
        if screen_reader:
            self.desktop.spawn("/usr/libexec/at-spi2-registryd")
            wait_until(lambda: self.bus.ask(children_of(REGISTRY)) is not None, "AT-SPI")

    def launch(self, *arguments: object) -> None:
        """Starts it in the home folder, and waits until its first window is on the screen."""
        if self._probe:
            self._probe.close()
        self._probe = Probe()
        with self._log.open("ab") as log, self._probe.far_end as far_end:
            env = {**self.env, "GIO_EXTRA_MODULES": str(BUILD / "tests" / "window"),
                   "CAROM_PROBE": str(far_end.fileno())}
            self.process = self.desktop.spawn(str(self.path), *map(str, arguments), env=env,
                                              cwd=self.home, stdout=log, stderr=log,
                                              pass_fds=[far_end.fileno()])
        self._leader = wait_until(lambda: self.screen.find_leader(self.check().pid), "a window")

    @property
    def probe(self) -> Probe:
        assert self._probe, "the program is not started"
        return self._probe

    def is_running(self) -> bool:
        return self.process is not None and self.process.poll() is None

    def catch_up(self) -> None:
        """Waits until it has handled the input, and the window manager's answers to that."""
        self.screen.await_program(self._leader, self.is_running)
        self.screen.await_manager()
        self.screen.await_program(self._leader, self.is_running)

    def is_at_rest(self, seconds: float = 0.1) -> bool:
        """Whether it runs no task and has nothing to do for so long. It gets a few frames first."""
        return self.probe.ask("rest", round(seconds * 1000)) is not False

    def settle(self, seconds: float = FRAME_SECONDS) -> None:
        """Lets it handle the input and draw the outcome, however busy the machine is. It also runs
        the timers that are due within `seconds`."""
        self.catch_up()
        if self.is_at_rest(seconds):
            # It may have asked the window manager for something meanwhile.
            self.catch_up()
            self.is_at_rest(FRAME_SECONDS)
        self.check_log()

    @property
    def log(self) -> str:
        """Without the excused lines, which would crowd a fault out of its report."""
        lines = self._log.read_text(errors="replace").splitlines(keepends=True)
        return QUARK_TABLE.sub("", "".join(line for line in lines
                                           if EXCUSED not in line and line.strip()))

    def check_log(self) -> None:
        log = self.log
        if COMPLAINT.search(log):
            raise AssertionError(f"the program complained:\n{log[:6000]}")

    def check(self) -> subprocess.Popen[bytes]:
        """Fails if the program has complained or ended."""
        self.check_log()
        assert self.process, "the program is not started"
        status = self.process.poll()
        assert status is None, f"the program ended with status {status}:\n{self.log[-6000:]}"
        return self.process

    def windows(self) -> list[Widget]:
        """The oldest first, each with the widgets that it shows or can scroll to."""
        windows = self.probe.windows()
        self.check()
        return windows

    def wait_for_exit(self) -> None:
        """After a command to quit: it must end well, and under LeakSanitizer with no leak."""
        assert self.process
        status, self.process = self.process.wait(PATIENCE), None
        self.check_log()
        assert status == 0, f"the program ended with status {status}:\n{self.log[-6000:]}"

    def run_tests(self, path: Path, *arguments: str) -> int:
        """Runs a test program that has a window of its own, and returns its status."""
        with self._log.open("ab") as log:
            env = {**self.env, "CAROM_PATIENCE": f"{PATIENCE:.0f}"}
            status = subprocess.call([path, *arguments], cwd=self.home, env=env, stderr=log)
        sys.stderr.write(self.log)
        return status or int(bool(COMPLAINT.search(self.log)))

    def kill(self) -> None:
        """As a power cut would. The home folder stays, for the next start."""
        process, self.process = self.check(), None
        process.kill()
        process.wait()

    def close(self) -> None:
        try:
            if self.process:
                self.kill()
        finally:
            if self._probe:
                self._probe.close()
            self.bus.close()
            self.screen.close()
            self.desktop.close()

    def _action_groups(self, prefix: str) -> list[Address]:
        path = "/" + APP_ID.replace(".", "/")
        if prefix == "app":
            return [(APP_ID, path)]
        listing = self.bus.ask(Call((APP_ID, path + "/window"),
                                    "org.freedesktop.DBus.Introspectable", "Introspect"))
        numbers = sorted(map(int, re.findall(r'<node name="(\d+)"', listing or "")), reverse=True)
        return [(APP_ID, f"{path}/window/{number}") for number in numbers]

    def describe_action(self, action: str) -> tuple[Address, bool, list[object]]:
        """Where "app.NAME" or "win.NAME" lives, whether it is enabled, and its state if any."""
        prefix, name = action.split(".", 1)
        for group in self._action_groups(prefix):
            found = self.bus.ask(Call(group, "org.gtk.Actions", "Describe", "s", (name,)))
            if found:
                return group, bool(found[0]), found[2]
        self.check()
        raise AssertionError(f"there is no action {action}")


def main() -> int:
    program = Program()
    try:
        return program.run_tests(Path(sys.argv[1]).resolve(), *sys.argv[2:])
    finally:
        program.close()


if __name__ == "__main__":
    sys.exit(main())
