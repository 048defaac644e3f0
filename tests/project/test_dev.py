"""`./dev` on machines that are not this one, played by stand-ins for the system's commands."""
import os
import shutil
import subprocess

import cli


class Dev(cli.CliTest):
    def setUp(self):
        super().setUp()
        shutil.copy(cli.SOURCE / "dev", self.folder)
        (self.folder / "bin").mkdir()
        (self.folder / "build/src").mkdir(parents=True)
        for name in ("bash", "dirname", "env", "cat"):
            (self.folder / "bin" / name).symlink_to(shutil.which(name))
        for name in ("bin/meson", "bin/ninja", "build/src/carom", "build/src/carom-cli"):
            self.stand_in(name)

    def stand_in(self, name, then=""):
        self.script(name, f'echo "${{0##*/}} $*" >>calls; {then}')

    def script(self, name, text):
        (self.folder / self.write(name, f"#!/bin/sh\n{text}\n")).chmod(0o755)

    def debian(self, missing="none"):
        self.stand_in("bin/apt-get")
        self.stand_in("bin/sudo", 'exec "$@"')
        self.script("bin/dpkg-query", f"case $4 in {missing}) exit 1;; xvfb) exit 1;; "
                                      "*) printf =installed;; esac")

    def dev(self, *words, status=0, **env):
        done = subprocess.run(["./dev", *words], cwd=self.folder, capture_output=True, text=True,
                              env={"PATH": str(self.folder / "bin"), **env})
        self.assertEqual(done.returncode, status, done.stderr)
        calls = self.folder / "calls"
        return done.stderr, calls.read_text().splitlines() if calls.exists() else []

    def test_it_installs_just_what_running_lacks(self):
        self.debian(missing="libgif-dev|meson")
        said, calls = self.dev("run", "a b.carom", DISPLAY=":0")
        self.assertIn("packages: meson libgif-dev\n", said)
        update, install = [call for call in calls if call.startswith("apt-get")]
        self.assertRegex(update, " update$")
        self.assertRegex(install, " install meson libgif-dev$")
        self.assertEqual(any(call.startswith("sudo") for call in calls), os.geteuid() != 0)
        self.assertEqual(calls[-1], "carom a b.carom")

    def test_it_leaves_apt_alone_when_nothing_is_missing(self):
        self.debian()
        calls = self.dev("run", WAYLAND_DISPLAY="wayland-0")[1]
        self.assertEqual([call.split()[0] for call in calls], ["meson", "ninja", "carom"])

    def test_without_a_display_it_compares_and_says_why(self):
        self.debian()
        said, calls = self.dev("run", "--lang", "zh_CN")
        self.assertIn("no display", said)
        self.assertEqual(calls[-1], "carom-cli compare moving-target --lang zh_CN")

    def test_on_another_system_it_names_the_packages_and_stops(self):
        said, calls = self.dev("run", status=1)
        self.assertIn("libgtk-4-dev", said)
        self.assertEqual(calls, [])

    def test_an_unknown_command_shows_the_usage(self):
        self.assertIn("Usage: ./dev", self.dev("rnu", status=2)[0])
