"""The window tests' driver, for the unpacked zip under wine."""
import re
import shutil
import time
from pathlib import Path
from typing import Any

import wine
from desktop import wait_until
from driver import Driver
from screen import Surface
from widgets import Probe

SCREENSHOTS = wine.PACKAGES / "screenshots"
DRAFTS = wine.USER / "AppData" / "Local" / "carom" / "drafts"
# What wine lacks: names for its monitors, transparent windows (their shadows come out black), and
# a way to count the clipboard's formats.
EXCUSED = re.compile("Failed to get device node property|DwmEnableBlurBehindWindow|"
                     "Initial call to GetUpdatedClipboardFormats")


class WineDriver(Driver):
    def __init__(self, **options: Any) -> None:
        """Starts Windows with no settings or drafts of Carom's. Call start() next."""
        super().__init__(start=False, path=wine.STICK / "bin" / "carom.exe", **options)
        self.wine = wine.Session(DISPLAY=self.desktop.env["DISPLAY"])
        self.wine.run("reg", "delete", r"HKCU\Software\GSettings", "/f", status=None)
        if not options.get("first_start"):
            self.wine.run("reg", "add", r"HKCU\Software\GSettings\org\carom\Carom",
                          "/v", "sources", "/d", "['', '']", "/f")
        self.home = wine.USER / "Documents" / "高一 物理"
        for folder in (DRAFTS, self.home):
            shutil.rmtree(folder, ignore_errors=True)
        self.home.mkdir()

    def launch(self, *arguments: object) -> None:
        if self._probe:
            self._probe.close()
        self._probe = Probe()
        env = {**self.wine.env, "GTK_A11Y": "test", "CAROM_PROBE": "0",
               "GIO_EXTRA_MODULES": wine.name_of(wine.BUILD / "tests" / "windows")}
        with self._log.open("ab") as log, self._probe.far_end as far_end:
            self.process = self.desktop.spawn(wine.WINE, str(self.path), *map(str, arguments),
                                              env=env, cwd=self.home, stdin=far_end,
                                              stdout=far_end, stderr=log)
        wait_until(lambda: self.windows() and self.screen.surfaces(), "a window")

    @property
    def log(self) -> str:
        return "".join(line for line in super().log.splitlines(True) if not EXCUSED.search(line))

    def fill_screen(self) -> None:
        """It stays as it opens: wine does not tell GTK what the window manager maximizes."""
        self.settle()

    def catch_up(self) -> None:
        """Input passes through wine's server, which answers no question."""
        self.screen.await_manager()
        time.sleep(0.1)

    def choose_file(self, path: str | Path) -> None:
        """Answers the chooser of Windows, which the probe cannot see into."""
        def find_chooser() -> list[Surface]:
            return [surface for surface in self.screen.surfaces()
                    if surface.kind != "popover"][len(self.windows()):]
        self.wait(find_chooser, "the file chooser")
        self.set_clipboard(wine.name_of(self.home / path))

        def accepted() -> bool:
            self.key("End", "shift+Home", "ctrl+v", "Return")
            time.sleep(1)
            return not find_chooser()
        self.wait(accepted, "the file chooser to accept")

    def wait_for_title(self, title: str) -> None:
        """Of any window, also of a program that the driver did not start."""
        try:
            wait_until(lambda: title in self.screen.titles(), f"a window named {title}")
        except AssertionError as error:
            raise AssertionError(f"{error}; there is {self.screen.titles()}") from None

    def keep_screenshot(self, name: str) -> None:
        SCREENSHOTS.mkdir(exist_ok=True)
        self.screenshot(SCREENSHOTS / f"{name}.png")

    def close(self) -> None:
        try:
            self.wine.close()
        finally:
            self.process = None
            super().close()
