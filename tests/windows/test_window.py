"""The real window, from a folder with Chinese and spaces in its name. Look at the screenshots that
this leaves in build/windows/screenshots."""
import json
import os
import re
import subprocess
import time
import unittest
from pathlib import Path

import wine
from wine_driver import DRAFTS, WineDriver

SCENE = {"kind": "collision", "title": "两个球",
         "balls": [{"x": 1, "y": 1, "vx": 1}, {"x": 2, "y": 1}]}


def retitle(app, title):
    app.key("F2")
    app.fill("Title", title, then=None)
    app.click("Done")
    app.gone("Done")
    app.find(title, role="label")


def read_title(path):
    return json.loads(path.read_bytes())["title"]


def read_cpu_seconds(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def wait_for_rest(app):
    def rests():
        before = read_cpu_seconds(app.process)
        time.sleep(3)
        return read_cpu_seconds(app.process) == before
    app.wait(rests, "three seconds with no CPU time")


class LargeScreen(unittest.TestCase):
    def test_a_window_that_is_not_maximized_rests(self):
        with WineDriver(size=(1920, 1080)) as app:
            app.start()
            app.click("Next Collision")
            wait_for_rest(app)
            self.assertEqual(app.windows()[0].box[2:], (1366, 768))


class Window(unittest.TestCase):
    def setUp(self):
        self.app = WineDriver()
        self.addCleanup(self.app.close)
        self.scene = self.app.home / "第一课 a.carom"
        self.scene.write_text(json.dumps(SCENE))

    def assert_dialog_is_centred(self):
        window, dialog = map(self.app.box, self.app.windows())
        for middle, wanted in zip(dialog.at(), window.at()):
            self.assertAlmostEqual(middle, wanted, delta=30)

    def test_open_edit_save_and_recover(self):
        app = self.app
        app.start(wine.name_of(self.scene))
        app.find("两个球", role="label")
        retitle(app, "动量 one")
        app.key("ctrl+s")
        app.wait(lambda: read_title(self.scene) == "动量 one", "the saved file")
        app.key("ctrl+shift+s")
        app.choose_file("副本 b")
        app.wait((app.home / "副本 b.carom").exists, "the copy")

        retitle(app, "two")
        app.wait(lambda: [read_title(path) for path in DRAFTS.glob("*/scene.carom")] == ["two"],
                 "the draft")
        app.restart()
        app.find("Recover")
        app.keep_screenshot("recovery")
        self.assert_dialog_is_centred()
        app.click("Recover")
        app.find("• 副本 b.carom")
        app.key("ctrl+s")
        app.wait(lambda: not any(DRAFTS.iterdir()), "the draft to go")
        self.assertEqual(read_title(app.home / "副本 b.carom"), "two")

        app.key("ctrl+o")
        app.choose_file(self.scene.name)
        app.find("动量 one", role="label")
        app.key("ctrl+q")
        app.wait_for_exit()

    def test_languages_are_switched_and_remembered(self):
        app = self.app
        app.start()
        app.keep_screenshot("collisions-en")
        close = app.box("Close")
        self.assertLessEqual(close.x + close.width, app.size[0])
        app.choose("Language", "简体中文")
        app.click("下一次碰撞")
        app.keep_screenshot("collisions-zh_CN")
        app.click("主菜单")
        app.keep_screenshot("menu")
        app.click(re.compile("^关于"))
        app.find(re.compile("^法律信息"))  # from libadwaita's catalogue
        app.keep_screenshot("about")
        app.restart()
        app.choose("语言", "繁體中文")
        app.click("迷宮")
        app.keep_screenshot("maze-zh_TW")
        app.key("F1")
        app.wait(lambda: len(app.windows()) == 2, "the guide")
        app.keep_screenshot("guide")

    def test_the_code_editor_has_its_language_and_styles(self):
        """GtkSourceView warns of a file that it lacks."""
        app = self.app
        app.start("slope-to-impulse")
        app.click("Next Collision")
        app.click("Next Collision")
        app.find("Your code")
        app.keep_screenshot("code")

    def test_exports(self):
        app = self.app
        app.start()
        app.choose("Export", "Picture…")
        app.keep_screenshot("export")
        self.assert_dialog_is_centred()
        app.click("Save…")
        app.choose_file("图 1.png")
        app.find("Exported “图 1.png”")
        self.assertEqual(subprocess.check_output(["identify", "-format", "%w",
                                                  app.home / "图 1.png"]), b"1920")

        app.choose("Export", "Copy Picture")
        app.find("Picture copied")

    def test_printing_with_no_printer_loses_nothing(self):
        app = self.app
        app.start()
        app.key("ctrl+p")
        app.find("Print…").act()
        app.wait_for_title("Print")  # where Windows says that there is none
        app.catch_up()
        app.screen.key("Escape")
        app.catch_up()
        app.click("Maze")
        app.find("Generate")

    def test_presenting_keeps_the_screen_awake_and_a_paused_window_rests(self):
        app = self.app
        app.start("trading-places")
        app.click("Step Forward")
        app.key("space")
        app.find("Pause")
        app.key("space", "Home")
        app.find(re.compile("^t = 0.000 s"))
        wait_for_rest(app)

        self.assertIs(app.probe.ask("keeps-awake"), False)
        app.key("F5")
        app.gone("Save")
        self.assertIs(app.probe.ask("keeps-awake"), True)
        app.key("Next")
        app.find(re.compile("^t = 1.000 s"))
        app.keep_screenshot("presenting")
        app.key("Escape")
        app.find("Save")
        self.assertIs(app.probe.ask("keeps-awake"), False)

    def test_the_program_at_the_top_of_the_zip_opens_a_scene(self):
        app = self.app
        app.desktop.spawn(wine.WINE, str(wine.STICK / "Carom.exe"), self.scene.name,
                          env=app.wine.env, cwd=app.home)
        app.wait_for_title("第一课 a.carom – Carom")
