"""What `meson install` lays out is valid, and works wherever it is moved."""
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import cli
from driver import Driver

APP_ID = "org.carom.Carom"


class MovedTree(cli.CliTest):
    @classmethod
    def setUpClass(cls):
        scratch = Path(cls.enterClassContext(tempfile.TemporaryDirectory(prefix="carom-test-")))
        subprocess.run(["meson", "install", "-C", cli.BUILD, "--no-rebuild", "--quiet",
                        "--destdir", scratch / "staged"], check=True)
        cls.tree = next(scratch.rglob("bin/carom")).parents[1].rename(scratch / "物理 课 tools")
        cls.share = cls.tree / "share"
        cls.program = cls.tree / "bin/carom-cli"

    def tool(self, *command, **env):
        done = subprocess.run(command, capture_output=True, text=True, env={**os.environ, **env})
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done.stdout + done.stderr

    def test_the_command_line_has_its_lessons_and_languages(self):
        self.assertTrue(self.json("compare", "moving-target")["diverges"])
        self.assertIn("动量", self.cli("run", "moving-target", "--lang", "zh_CN").stdout)
        self.assertIn("動量", self.cli("run", "moving-target", env={"LANG": "zh_TW.UTF-8"}).stdout)

    def test_the_window_opens_in_chinese(self):
        with Driver(path=self.tree / "bin/carom", language="zh_CN") as app:
            app.find("播放")

    def test_the_program_alone_has_its_settings_and_guide(self):
        alone = self.folder / "bin/carom"
        alone.parent.mkdir()
        shutil.copy(self.tree / "bin/carom", alone)
        self.assertRegex(self.tool(alone, "--version"), r"^carom \d")
        with Driver(path=alone) as app:
            app.activate("app.style", "dark")
            app.key("F1")
            self.assertGreater(app.find("The gallery of lessons").box.height, 200)
            app.restart()
            self.assertEqual(app.describe_action("app.style")[2], ["dark"])

    def test_the_desktop_file_is_valid_and_translated(self):
        path = self.share / "applications" / f"{APP_ID}.desktop"
        self.assertNotRegex(self.tool("desktop-file-validate", path), "warning|error")
        for line in ("Comment[zh_CN]=", "Comment[zh_TW]=", f"Icon={APP_ID}\n"):
            self.assertIn(line, path.read_text(encoding="utf-8"))
        self.assertTrue((self.share / f"icons/hicolor/scalable/apps/{APP_ID}.svg").is_file())

    def test_the_appstream_data_is_valid_and_current(self):
        path = self.share / "metainfo" / f"{APP_ID}.metainfo.xml"
        # The project has no home page, which later versions of the validator ask for.
        report = subprocess.run(["appstreamcli", "validate", "--no-net", "--no-color", path],
                                capture_output=True, text=True, env={**os.environ, "LC_ALL": "C"})
        self.assertIn("Validation", report.stdout, report.stderr)
        self.assertEqual([line for line in report.stdout.splitlines() if line[:2] in ("E:", "W:")
                          and "url-homepage-missing" not in line], [])
        text = path.read_text(encoding="utf-8")
        self.assertRegex(text, '<summary xml:lang="zh[-_]')
        self.assertIn(f'<release version="{self.cli("--version").stdout.split()[-1]}"', text)

    def test_a_scene_file_has_our_type(self):
        self.tool("update-mime-database", self.share / "mime", XDG_DATA_HOME=str(self.share))
        scene = self.folder / self.write("第一课.carom", {"kind": "maze", "rows": ["SG"]})
        self.assertIn("application/x-carom",
                      self.tool("gio", "info", "-a", "standard::content-type", scene,
                                XDG_DATA_HOME=str(self.share), GIO_USE_VFS="local"))

    def test_the_man_pages_are_well_formed(self):
        for name in ("carom.1", "carom-cli.1"):
            self.assertEqual(self.tool("groff", "-man", "-ww", "-z", "-Tutf8",
                                       self.share / "man/man1" / name), "")
