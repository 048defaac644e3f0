"""Marking a class: the folder, the table, the route and the export."""
import csv
import json
import re

from driver import WindowTest

SCENE = {"kind": "maze", "rows": ["S...", ".##.", ".#.G"]}
CLASS = {"1 <b>ann.txt": "RRRDD", "2 张三.txt": "(1,1) (2,1) (3,1) (1,2) (1,3) (1,4) (2,4) (3,4)",
         "10 cy.c": "#include <stdio.h>\n"}


class Marking(WindowTest):
    def mark(self, files):
        app = self.start(start=False)
        (app.home / "set.carom").write_text(json.dumps(SCENE))
        (app.home / "class").mkdir()
        for name, text in files.items():
            (app.home / "class" / name).write_text(text)
        app.start("set.carom")
        app.click("Check Output…")
        app.click("Mark a Class…")
        app.choose_file("class")
        return app

    def test_a_class_is_marked_for_the_chosen_task_and_exported(self):
        app = self.mark(CLASS)
        app.find(re.compile("Right answers: 2 of 3"))
        app.choose("Task", "Any path")
        app.find(re.compile("Right answers: 1 of 3"))
        app.find("1 <b>ann.txt")
        app.click("2 张三.txt")
        app.find("Step 4, on line 1, is wrong: (1, 2).")
        app.find("A cell is (row, column), counted from 1.")
        app.click("Export CSV…")
        app.choose_file("marks")
        app.find("Exported “marks.csv”")
        text = (app.home / "marks.csv").read_text()
        self.assertEqual(text[0], "\ufeff")
        rows = list(csv.reader(text[1:].splitlines()))
        self.assertEqual([row[:2] for row in rows[1:]], [
            ["1 <b>ann.txt", "Right"], ["2 张三.txt", "Wrong"], ["10 cy.c", "Unreadable"]])
        self.assertIn("No pop", rows[2][2])
        app.key("Escape")
        app.gone("Export CSV…")
        app.key("ctrl+s")
        app.wait(lambda: json.loads((app.home / "set.carom").read_text()).get("task") == "path")

    def test_an_empty_folder_is_told(self):
        self.mark({}).find("The folder holds no answers.")
