"""A teacher writes a question without learning the syntax of fields, and edits a lesson."""
import json
import re

from driver import WindowTest


def holding(words):
    return re.compile(".*" + re.escape(words).replace(r"\ ", r"\s").replace("/", "/\u2060?") + ".*",
                      re.DOTALL)


class Texts(WindowTest):
    def test_link_insert_and_preview(self):
        app = self.start()
        app.choose("New", "Straight Track")
        app.fill("Mass", "500 g")
        app.key("F2")
        app.fill("Question", "0.5 kg at ", then=None)
        app.click("Link “0.5 kg” to Mass · Ball 1")
        app.key("End")
        app.click("Insert Value into Question")
        app.fill("Search the Values", "velocity ball 2 first collision")
        # 2 × 0.5 × 2 / 1.5
        app.find(holding("500 g at ≈1.33 m/s"), role="label")
        app.type(" {v3}")
        app.find("{v3}: There is no ball 3.")
        app.click("Done")
        app.click("Check Texts")
        app.find("In the question, {v3}: There is no ball 3.")
        app.click("Cancel")
        app.key("ctrl+s")
        app.choose_file("a.carom")
        app.find("a.carom")
        saved = json.loads((app.home / "a.carom").read_text())
        self.assertEqual(saved["question"], "{m1} at {v2'} {v3}")

    def test_an_edited_lesson_keeps_no_wrong_answer(self):
        app = self.start("light-hits-heavy")
        app.fill("Mass", "2")
        app.find(holding("2 kg at 2 m/s hits 3 kg"), role="label")
        app.gone("Check Texts")
        app.fill("Mass", "9")
        app.find("Check Texts")
        app.key("F5")
        app.click("Answer")
        app.find(holding("Body 1: 1 m/s. Body 2: 3 m/s."), role="label")
        app.key("Escape")
        app.choose("Export", "Worksheet…")
        app.click("The Answer Is Still Right")
        app.click("Cancel")
        app.gone("Check Texts")
        app.key("ctrl+z")
        app.find("Check Texts")

    def test_a_reports_conclusion_is_saved_with_its_scene(self):
        app = self.start(start=False)
        path = app.home / "a.carom"
        path.write_text(json.dumps({"kind": "collision", "balls": [], "student": "Ann", "trials": [
            {"balls": [{"ball": 1, "mass": 1, "before": [1, 0], "after": [-1, 0]}]}]}))
        app.start(path)
        app.choose("Export", "Lab Report…")
        app.fill("Conclusion", "It stays.", then=None)
        app.click("Cancel")
        app.gone("Conclusion")
        app.key("ctrl+s")
        app.wait(lambda: "conclusion" in path.read_text(), "the file to be saved")
        saved = json.loads(path.read_text())
        self.assertEqual((saved["student"], saved["conclusion"]), ("Ann", "It stays."))
