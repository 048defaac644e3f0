"""Lessons are found and opened by pointer and by keys, and lead on to one another."""
from driver import WindowTest


class Gallery(WindowTest):
    def test_a_chosen_lesson_leads_on_to_the_next(self):
        app = self.start(size=(1024, 700))
        app.click("Lessons")
        app.find("The Search for a Conserved Quantity")
        box = app.box("Who is hit harder?", role="button")
        self.assertLessEqual(box.x + box.width, 1024)
        app.click("Light hits heavy", role="button")
        app.gone("The Search for a Conserved Quantity")
        app.find("3/35")
        app.key("alt+Right")
        app.find("Who is hit harder?", role="label")

    def test_arrows_cross_topics_and_typing_searches(self):
        app = self.start()
        app.key("ctrl+l")
        app.find("The Search for a Conserved Quantity")
        app.key("Down", "Right", "Down", "Return")
        app.find("6/35")

        app.key("ctrl+l")
        app.find("The Search for a Conserved Quantity")
        app.key("Down")
        app.type("two exits")
        app.gone("The Search for a Conserved Quantity")
        app.wait_text("Search Lessons", "two exits")
        app.key("Return")
        app.find("34/35")

    def test_escape_closes_it_during_a_search(self):
        app = self.start(language="zh_CN")
        app.key("ctrl+l")
        app.fill("搜索课例", "牛頓擺", then=None)
        app.find("牛顿摆", role="button")
        app.key("Escape")
        app.gone("搜索课例")
        app.find("运动的目标球", role="label")
