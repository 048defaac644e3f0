"""A private desktop: an X server, a window manager, a session bus and a home folder.

Nothing here touches the desktop of whoever runs the tests, and any number can run at once.
"""
import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any, Callable, TypeVar

T = TypeVar("T")

# Generous, because it is only ever spent by a test that fails.
PATIENCE = float(os.environ.get("CAROM_PATIENCE", 120))
HERE = Path(__file__).resolve().parent
INHERITED = ("PATH", "ASAN_OPTIONS", "LSAN_OPTIONS", "UBSAN_OPTIONS", "XDG_DATA_DIRS")


def wait_until(condition: Callable[[], T | None], what: str = "the condition",
               timeout: float = PATIENCE) -> T:
    """Returns the first true value of `condition`, or fails the test."""
    deadline = time.monotonic() + timeout
    pause = 0.03
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"waited {timeout:g} s in vain for {what}")
        time.sleep(pause)
        pause = min(pause * 1.5, 0.5)
    return result


def end(process: subprocess.Popen[bytes]) -> None:
    process.terminate()
    try:
        process.wait(5)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()


class Desktop:
    def __init__(self, width: int, height: int) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="carom-test-"))
        self.home = self.folder / "home"
        self.home.mkdir()
        (self.folder / "run").mkdir(mode=0o700)
        self.env = {name: os.environ[name] for name in INHERITED if name in os.environ}
        self.env.update(HOME=str(self.home), XDG_RUNTIME_DIR=str(self.folder / "run"),
                        LANG="C.UTF-8")
        self._processes: list[subprocess.Popen[bytes]] = []
        try:
            self._start(width, height)
        except BaseException:
            self.close()
            raise

    def _start(self, width: int, height: int) -> None:
        self.env["DISPLAY"] = ":" + self._serve(
            "Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-dpi", "96",
            "-screen", "0", f"{width}x{height}x24")
        self.bus_address = self._serve(
            "dbus-daemon", "--nofork", "--print-address", f"--config-file={HERE / 'bus.conf'}",
            f"--address=unix:path={self.folder / 'run' / 'bus'}")
        self.env.update(DBUS_SESSION_BUS_ADDRESS=self.bus_address,
                        DBUS_SYSTEM_BUS_ADDRESS=self.bus_address,
                        AT_SPI_BUS_ADDRESS=self.bus_address)
        ready = self.folder / "ready"
        self.spawn("openbox", "--config-file", str(HERE / "openbox.xml"),
                   "--startup", f"touch '{ready}'")
        wait_until(ready.exists, "the window manager")

    def _serve(self, *command: str) -> str:
        """Starts a server that prints its address once it is ready."""
        output = self.spawn(*command, stdout=subprocess.PIPE).stdout
        assert output
        address = output.readline().decode().strip()
        if not address:
            raise RuntimeError(f"{command[0]} did not start")
        return address

    def spawn(self, *command: str, **options: Any) -> subprocess.Popen[bytes]:
        """Starts a process that ends with the desktop, or with this one if that is killed."""
        quiet = subprocess.DEVNULL
        options = {"env": self.env, "stdin": quiet, "stdout": quiet, "stderr": quiet, **options}
        process = subprocess.Popen(["setpriv", "--pdeathsig", "TERM", *command], **options)
        self._processes.append(process)
        return process

    def run(self, *command: object, check: bool = True) -> bytes:
        done = subprocess.run([str(word) for word in command], env=self.env, capture_output=True,
                              stdin=subprocess.DEVNULL, timeout=PATIENCE)
        if check and done.returncode:
            raise AssertionError(f"{command} failed: {done.stderr.decode(errors='replace')}")
        return done.stdout

    def close(self) -> None:
        while self._processes:
            process = self._processes.pop()
            end(process)
            if process.stdout:
                process.stdout.close()
        shutil.rmtree(self.folder, ignore_errors=True)
