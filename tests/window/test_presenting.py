"""A clicker walks a folder of scenes, and the language changes under the work."""
import json
import re
import time

from driver import WindowTest

HIT = {"kind": "collision", "title": "Hit", "question": "Who moves?", "answer": "The second.",
       "table": {"walls": False},
       "balls": [{"x": 1, "y": 1, "vx": 2, "radius": 0.25}, {"x": 2, "y": 1, "radius": 0.25}]}
WALK = {"kind": "maze", "title": "Walk", "rows": ["SG"]}


class Presenting(WindowTest):
    def test_a_clicker_walks_the_beats(self):
        app = self.start(start=False, size=(1024, 768))
        (app.home / "class").mkdir()
        for name, scene in (("2", HIT), ("10", WALK), ("11", HIT)):
            (app.home / "class" / f"{name}.carom").write_text(json.dumps(scene))
        app.start("--present", "class")
        app.find("Who moves?")
        app.gone("Save")

        app.key("Next")
        app.find(re.compile("^t = 0.250 s"))
        app.key("Next")
        self.assertEqual(app.find_all("The second."), [])
        app.key("Next")
        app.find("The second.")
        app.key("Prior")
        app.gone("The second.")
        app.key("Next", "Next")
        app.find("Walk", role="label")
        app.key("Next", "Next")
        app.find("Step 2")
        app.key("Next")
        app.find("Who moves?")
        self.assertEqual(app.find_all("The second."), [])
        app.key("Next")
        app.find(re.compile("^t = 0.250 s"))
        app.key("Next", "Next", "Next")
        app.find("That was the last scene.")
        app.key("Escape")
        app.find("Save")
        app.find("3/3")

    def test_a_teachers_own_scene(self):
        """Saved on its collision log; the balls would meet again after bouncing off the walls."""
        app = self.start(start=False, size=(1024, 768))
        scene = {**HIT, "table": {"walls": True}, "drag": {"law": "constant", "strength": 0.01},
                 "view": {"tab": "values", "values": "collisions"}}
        (app.home / "own.carom").write_text(json.dumps(scene))
        app.start("--present", "own.carom")
        app.find("Ledger", role="button")
        self.assertEqual(app.find_all("Values table"), [])
        app.key("Next")
        app.wait_text("Table of panel 1", re.compile("Just before"))
        app.key("Next")
        app.wait_text("Table of panel 1", re.compile("Just after"))
        app.key("Next")
        app.find("The second.")
        app.find("Pause")


class Language(WindowTest):
    def test_it_follows_the_system_the_flag_and_the_menu(self):
        app = self.start(language="zh_TW")
        app.find("儲存")
        app.restart("--lang", "zh_CN")
        app.find("保存")

        app.key("F2")
        app.fill("标题", "Mine", then=None)
        app.click("完成")
        app.gone("完成")
        app.click("下一次碰撞")
        app.choose("语言", "English")
        app.find("• Not saved yet")
        app.find(re.compile("^t = 0.500 s"))
        app.choose("Language", "简体中文")
        app.find("Mine", role="label")
        app.key("ctrl+z")
        app.find("运动的目标球", role="label")
        app.restart()
        app.find("保存")


class Transport(WindowTest):
    def test_space_plays_and_a_paused_window_rests(self):
        app = self.start()
        app.click("Step Forward")
        app.key("space")
        app.find("Pause")
        app.key("space", "Home")
        app.find(re.compile("^t = 0.000 s"))

        def rests():
            before = app.probe.ask("cpu-seconds")
            time.sleep(1)
            return app.probe.ask("cpu-seconds") - before < 0.002
        app.wait(rests, "a second with no CPU time")
