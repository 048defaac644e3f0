"""Lessons are found and opened by pointer and by keys, and lead on to one another."""
import re

from driver import WindowTest


class Gallery(WindowTest):
    def test_a_chosen_lesson_leads_on_to_the_next(self):
        app = self.start(size=(1024, 700))
        app.click("Lessons")
        app.find("Head-On Collisions")
        box = app.box("Who is hit harder?", role="button")
        self.assertLessEqual(box.x + box.width, 1024)
        app.click("Light hits heavy", role="button")
        app.gone("Head-On Collisions")
        app.find("3/35")
        app.key("alt+Right")
        app.find("Who is hit harder?", role="label")

    def test_arrows_cross_topics_and_typing_searches(self):
        app = self.start()
        app.key("ctrl+l")
        app.find("Head-On Collisions")
        app.key("Down", "Right", "Down", "Return")
        app.find("6/35")

        app.key("ctrl+l")
        app.find("Head-On Collisions")
        app.key("Down")
        app.type("two exits")
        app.gone("Head-On Collisions")
        app.wait_text("Search Lessons", "two exits")
        app.key("Return")
        app.find("34/35")

    def test_a_search_in_another_language(self):
        app = self.start(language="zh_CN")
        app.key("ctrl+l")
        app.fill("搜索课例", "no such thing at all zzz")
        app.find("没有找到课例")
        app.fill("搜索课例", "牛頓擺", then=None)
        app.find("牛顿摆", role="button")
        app.gone("速度交换")
        app.key("Escape")
        app.gone("搜索课例")
        app.find("运动的目标球", role="label")


class Clicker(WindowTest):
    def test_lessons_reach_their_answers_in_few_beats(self):
        app = self.start("--present", "trading-places", "walled-in", "moving-target",
                         size=(1024, 768))
        app.key("Next")
        app.find(re.compile("^t = 1.000 s"))
        app.key("Next", "Next")
        app.find(re.compile("^Only the target"))
        app.find(re.compile("^t = 1.800 s"))

        app.key("Next")
        app.find("Walled in", role="label")
        app.key("Next")
        app.find("Step 17")
        app.key("Next", "Next")
        app.find(re.compile("^Only after it has entered"))

        app.key("Next")
        app.find("A moving target", role="label")
        app.key("Next")
        app.find(re.compile("^t = 0.500 s"))
        app.key("Next", "Next")
        app.find(re.compile("^Only the impulse method"))
        app.find(re.compile("^t = 0.500 s"))
