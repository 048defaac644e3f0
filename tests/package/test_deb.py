"""Installs $CAROM_DEB on this machine, runs it and removes it; see `./dev test-package`."""
import os
import subprocess
from pathlib import Path

import cli
from driver import Driver


def dpkg(*words):
    return subprocess.check_output(["dpkg", *words], text=True)


class Package(cli.CliTest):
    program = Path("/usr/bin/carom-cli")

    def test_it_runs_without_the_checkout_and_leaves_nothing(self):
        self.assertFalse(self.program.exists(), "Carom is installed here: remove it first")
        try:
            dpkg("--install", os.environ["CAROM_DEB"])
            files = [path for path in map(Path, dpkg("--listfiles", "carom").splitlines())
                     if path.is_file()]
            self.assertIn(self.program, files)
            for path in files:
                self.assertFalse(bytes(cli.SOURCE / "_")[:-1] in path.read_bytes(),
                                 f"{path} names the checkout")
            self.assertIn("动量", self.cli("run", "moving-target", "--lang", "zh_CN").stdout)
            with Driver(path=Path("/usr/bin/carom"), language="zh_TW") as app:
                app.find("播放")
            self.assertIn("org.carom.Carom.desktop", subprocess.check_output(
                ["gio", "mime", "application/x-carom"], text=True))
        finally:
            dpkg("--purge", "carom")
        self.assertEqual([path for path in files if path.exists()], [])
