"""Wine, with a Windows folder of the tests' own in build/windows/wine, and the packages to test.

Only one test at a time can use it. Output goes to files: any program may start wine's desktop,
which would keep a pipe open.
"""
import os
import shutil
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path

from cli import PATIENCE, SOURCE

PACKAGES = SOURCE / "build" / "windows"
BUILD = PACKAGES / "build"
PREFIX = PACKAGES / "wine"
DRIVE = PREFIX / "drive_c"
USER = DRIVE / "users" / "teacher"
# Where the zip is unpacked.
STICK = DRIVE / "物理 课 tools"
WINE = "/usr/lib/wine/wine64"
SERVER = "/usr/lib/wine/wineserver64"
# No offers to download Mono and Gecko, and no entries in the menus of whoever runs the tests.
ENVIRONMENT = {"WINEPREFIX": str(PREFIX), "WINEDEBUG": "-all", "LANG": "C.UTF-8",
               "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=", "USER": USER.name,
               "HOME": str(PREFIX / "home"), "PATH": os.defpath}
HAN_FONT = Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc")
US_LAYOUT = r"HKLM\System\CurrentControlSet\Control\Keyboard Layouts\00000409"


def find_package(suffix: str) -> Path:
    return next(PACKAGES.glob("carom-*-windows" + suffix))


def name_of(path: Path) -> str:
    """As a Windows program spells it."""
    name = f"C:/{path.relative_to(DRIVE)}" if path.is_relative_to(DRIVE) else f"Z:{path}"
    return name.replace("/", "\\")


class Session:
    """Windows from start-up to shutdown, which ends every program in it."""

    def __init__(self, **env: str) -> None:
        self.env = {**ENVIRONMENT, **env}
        (PREFIX / "home").mkdir(parents=True, exist_ok=True)
        self._run_unheard(SERVER, f"--persistent={PATIENCE}")
        try:
            self._boot()
        except BaseException:
            self.close()
            raise

    def _run_unheard(self, *command: str) -> None:
        subprocess.run(command, env=self.env, check=True, stdin=subprocess.DEVNULL,
                       stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

    def _boot(self) -> None:
        self._run_unheard(WINE, "wineboot")
        keyboard = DRIVE / "windows" / "system32" / "kbdus.dll"
        if not keyboard.exists():
            for link in [path for path in USER.iterdir() if path.is_symlink()]:
                link.unlink()
                link.mkdir()
            self.run("winecfg", "-v", "win10")
            shutil.copy(HAN_FONT, DRIVE / "windows" / "Fonts")
            self.run("reg", "add", r"HKCU\Software\Wine\Fonts\Replacements", "/v", "Tahoma",
                     "/d", "DejaVu Sans", "/f")
            self.run("reg", "add", US_LAYOUT, "/v", "Layout File", "/d", keyboard.name, "/f")
            shutil.copy(BUILD / "tests" / "windows" / "kbdus.layout", keyboard)
        shutil.rmtree(STICK, ignore_errors=True)
        with zipfile.ZipFile(find_package(".zip")) as package:
            package.extractall(STICK)

    def run(self, *command: object, status: int | None = 0, cwd: Path = DRIVE,
            **env: str) -> subprocess.CompletedProcess[bytes]:
        """Fails on another exit status, unless `status` is None."""
        with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
            done = subprocess.run([WINE, *map(str, command)], env={**self.env, **env}, cwd=cwd,
                                  stdin=subprocess.DEVNULL, stdout=out, stderr=err,
                                  timeout=PATIENCE * 3)
            out.seek(0)
            err.seek(0)
            done.stdout, done.stderr = out.read(), err.read()
        if status not in (None, done.returncode):
            raise AssertionError(f"{command} ended with {done.returncode}:\n"
                                 + (done.stdout + done.stderr).decode(errors="replace")[-4000:])
        return done

    def read_registry(self, key: str, name: str | None = None) -> str | None:
        done = self.run("reg", "query", key, *(["/v", name] if name else ["/ve"]), status=None)
        _, found, value = done.stdout.decode(errors="replace").partition("REG_SZ")
        return value.strip() if found else None

    def close(self) -> None:
        self._run_unheard(SERVER, "--kill")
        self._run_unheard(SERVER, "--wait")


class WineTest(unittest.TestCase):
    """Its tests share a session with no screen."""
    wine: Session

    @classmethod
    def setUpClass(cls) -> None:
        cls.wine = Session()
        cls.addClassCleanup(cls.wine.close)
