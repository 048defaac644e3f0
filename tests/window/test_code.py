"""The code editor under real keys, and the table of a class's programs."""
import csv
import json
import re

from driver import WindowTest
from monkey_inputs import TOP

LESSON = json.loads((TOP / "data/lessons/clinging-balls.carom").read_bytes())
CLINGING = LESSON["panels"][0]["code"]
RIGHT = CLINGING.replace("  double j", "  if (u <= 0) return;\n  double j")


class Code(WindowTest):
    def test_bare_keys_type_and_undo_takes_a_line_back(self):
        app = self.start("clinging-balls")
        app.click("Your code")
        app.key("ctrl+Home", "Down", "Down", "Down", "End", "Return")
        app.type("if (u <= 0) return;")
        app.key("Left", "Home", "Right")
        app.wait_text("Your code", RIGHT)
        app.gone("Show me: Already parting")
        app.find("t = 0.000 s")
        app.key("F8")
        app.find("t = 0.000 s, line 12")
        app.key("Escape")
        while app.describe_action("win.undo")[1]:
            app.key("ctrl+z")
        app.click("Loop")
        app.wait_text("Your code", CLINGING)
        app.click("Your code")
        app.key("ctrl+y")
        app.wait(lambda: app.text("Your code") != CLINGING, "the redone typing")

    def test_a_class_is_marked_and_a_program_opened(self):
        app = self.start("conserved-but-wrong")
        (app.home / "class").mkdir()
        for name, text in {"1 ann.java": RIGHT, "2 张三.c": CLINGING, "10 cy.txt": "?"}.items():
            (app.home / "class" / name).write_text(text)
        app.click("Mark a Class…")
        app.choose_file("class")
        app.find(re.compile("1 of 3"))
        app.click("Export CSV…")
        app.choose_file("marks")
        app.find("Exported “marks.csv”")
        rows = list(csv.reader((app.home / "marks.csv").read_text()[1:].splitlines()))
        self.assertEqual([row[:2] for row in rows[1:]], [
            ["1 ann.java", "Right"], ["2 张三.c", "Wrong"], ["10 cy.txt", "Unreadable"]])
        app.click("2 张三.c")
        app.click("Run It in the Lab")
        app.gone("Export CSV…")
        app.wait_text("Your code", CLINGING)
