"""The maze lab, driven with pointer and keys."""

import json
import re
import tempfile
from pathlib import Path

from driver import WindowTest

POST = ("##########/#S.##...##/##.##.#.##/##..#.#.##/###...#.##/#.##.##.##/#....##.##/"
        "#.#####G##/#....##..#/##########")
ROOM = "S..../...../...../...../....G"
GRID = "Maze grid"


def saying(words):
    return re.compile(re.escape(words))


class MazeTest(WindowTest):
    def open(self, rows, *solvers, **options):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.path = Path(folder.name) / "maze.carom"
        self.path.write_text(json.dumps({
            "format": "carom", "version": 1, "kind": "maze", "rows": rows.split("/"),
            "panels": [{"solver": solver} for solver in solvers]}))
        self.app = self.start(self.path, **options)
        return self.app

    def cell(self, row, column):
        return self.app.place(GRID, "cell", row, column)

    def expect_saved(self, rows):
        self.app.key("ctrl+s")
        self.app.wait(lambda: "/".join(json.loads(self.path.read_text())["rows"]) == rows, rows)

    def expect_lit(self, line):
        self.app.wait_text("Lines of code", saying(line))

    def expect_top(self, frame, name="Call stack"):
        self.app.wait_text(name, saying(frame), role="list")


class Stepping(MazeTest):
    def test_one_moment_four_ways(self):
        app = self.open(POST, "dfs-erase")
        app.key(*["Right"] * 20)
        app.find("Step 20")
        app.wait_text(GRID, saying("go back to (8, 1)"))
        self.expect_lit("erase the mark")
        self.expect_top("search((8, 2), 15) returns failure")
        app.hover("Call stack", role="list", at=(0.5, 0.16))
        self.expect_top("search((8, 1), 14) trying →")
        app.choose("Language of the code", "C")
        self.expect_lit("mark[r][c] = 0;")

        app.click("Line by Line")
        app.click("Step Forward")
        self.expect_lit("return false;")
        app.click("Line by Line")

        app.click("To Cell")
        app.click(self.cell(5, 4))
        self.expect_top("search((5, 4), 8)")
        app.click("Step Out")
        app.wait_text(GRID, saying("go back to (4, 4)"))
        app.key("F8")
        app.wait_text(GRID, saying("(7, 7) is a goal"))
        app.click(self.cell(8, 8))
        app.find("This search never enters (8, 8).")

        app.click("Count from 1", role="switch")
        app.find(saying("(8, 8) is a goal"), role="label")
        app.click("Tree")
        app.click("Search tree", at=(0.02, 0.5))
        app.key("Down", "Down", "Return")
        app.find("Step 2")

    def test_race_and_paths(self):
        app = self.open("S.G/.../...", "dfs")
        app.click("+ Compare")
        app.key("End")
        app.find(saying("Its path of 6 moves"))
        app.find(saying("Its path of 2 moves"))
        figures = [label.name for label in app.find_all(role="label", within="Figures of the race")]
        self.assertEqual(figures[4:9], ["Depth-first", "6", "0", "7", "6"])
        app.choose("Order of this panel", "↓ → ↑ ←")
        app.key("End")
        app.click("Code", index=1)
        app.find("Queue", role="list")
        app.click("Close This Panel", index=1)
        app.gone("Second maze grid")
        app.find("↓ → ↑ ←", within=app.find("Order", role="combo box"))

        app.choose("Solver", "Depth-first, all paths")
        app.click("Paths")
        app.key("End")
        app.click("Paths found", at=(0.5, 0.03))
        app.wait_text("Paths found", "Path 1 6 moves")
        app.wait_text(GRID, saying("(0, 2) is a goal"))

    def test_the_trap_is_taught(self):
        app = self.open("S.....#G/" + "/".join(["......##"] * 5), "dfs-erase")
        app.key("End")
        app.click("Keep Marks")
        app.key("End")
        app.find("Step 72")
        app.gone("Keep Marks")


class Practising(MazeTest):
    def test_your_turn_and_checking(self):
        app = self.open(POST, "dfs")
        app.key("Right", "Right")
        app.click("Your Turn")
        app.click(self.cell(1, 3))
        app.find("Not (1, 3). Try again.")
        app.find(saying("wall"), within="What just happened")
        app.click(self.cell(2, 2))
        app.find("Right: (2, 2). Which cell comes next?")
        app.find("Step 3")
        app.key("ctrl+Down", "Return")
        app.find("Step 4")
        app.click("Your Turn")

        app.click("Check Output…")
        app.find("Your program’s output")
        app.type("1,1 1,2 2,2 3,2 3,3 4,3 4,4 5,4 4,5")
        app.click("Check")
        app.find("Step 8")
        app.find(saying("(6, 4)"), within="What just happened")
        app.set_clipboard("visit (1, 1)\nvisit (1, 2)\nvisit (1, 3)\n")
        app.click("Step Forward")
        app.key("ctrl+v")
        app.find("Step 2")
        app.find(saying("(1, 3)"), within="What just happened")
        self.expect_saved(POST)


class Editing(MazeTest):
    def test_pointer(self):
        app = self.open(ROOM, "dfs")
        app.key("Right", "Right")
        beyond = app.point("Pseudocode")
        app.drag(self.cell(1, 1), self.cell(1, 4), (beyond[0] + 100, self.cell(1, 4)[1]))
        app.find("Step 0")
        self.expect_saved("S..../.####/...../...../....G")
        app.drag(self.cell(3, 0), self.cell(3, 3), release=False)
        app.key("Escape")
        app.release()
        app.drag(self.cell(0, 0), self.cell(1, 1), self.cell(1, 2))
        app.click("Goal")
        app.click(self.cell(1, 4))
        app.click("Add a Goal")
        app.click(self.cell(4, 0))
        app.click(self.cell(1, 1), button=3)
        self.expect_saved("...../..S#G/...../...../G....")
        app.key(*["ctrl+z"] * 5)
        self.expect_saved(ROOM)

    def test_keyboard(self):
        app = self.open(ROOM, "dfs")
        app.click("Code")
        app.key("Tab", "ctrl+Down")
        app.wait_text(GRID, saying("(1, 0) is open."))
        app.key("Return", "ctrl+shift+Right", "ctrl+shift+Right", "Delete")
        app.key("Tab", "ctrl+Right", "Tab", "ctrl+Up")
        app.wait_text(GRID, saying("(3, 4) is a goal."))
        self.expect_saved(".S.../##.../...../....G/.....")
        app.key("ctrl+plus")
        app.find("Whole Maze")
        app.key("ctrl+0")
        app.gone("Whole Maze")
        app.key("d")
        app.find("Whole Maze")
        app.key("a")
        app.gone("Whole Maze")
        app.scroll(self.cell(2, 2), -2)
        app.find("Whole Maze")

    def test_sidebar(self):
        app = self.open("S#./..G", "dfs")
        app.click("Invert")
        app.fill("Columns", "4")
        self.expect_saved("S.#./##G.")
        app.choose("Copy As", "Characters")
        app.wait(lambda: app.clipboard().split() == ["S.#.", "##G."], "the copied maze")
        app.choose("Copy As", "Python List")
        app.key("ctrl+v")
        app.click("Cancel")  # It is offered as a maze, though its ends are written as pairs.
        app.click("Clear")
        self.expect_saved("S.../..G.")

        def generate(button):
            before = self.path.read_text()
            app.click(button)
            app.wait(lambda: app.key("ctrl+s") or self.path.read_text() != before, "a new maze")
            return self.path.read_text()
        app.fill("Rows", "11")
        app.fill("Columns", "11")
        self.expect_saved("/".join(row.ljust(11, ".") for row in ["S", "..G"] + [""] * 9))
        first = generate("Generate")
        generate("Next Seed")
        app.fill("Seed", "1")
        self.assertEqual(generate("Generate"), first)


class Keeping(MazeTest):
    def test_generator_survives_a_change_of_language_and_end_still_runs(self):
        app = self.open(POST, "dfs")
        app.choose("Method", re.compile("Prim"))
        app.fill("Seed", "77")
        app.click("Next Seed")
        app.click("Count from 1", role="switch")
        app.key("End")
        app.find(saying("is a goal, reached"), role="label")
        app.choose("English", "简体中文")
        app.wait_text(re.compile("种子"), "78", role="text box")
        app.find(re.compile("Prim"))

    def test_play_pauses_at_a_turning_point(self):
        app = self.open("S.G/.##/.##", "dfs")
        app.click("Pause at turning points", role="switch")
        app.click("Play")
        app.find(re.compile("^Step [1-9]"))
        app.find("Play")
        self.assertEqual(app.find_all(saying("is a goal, reached"), role="label"), [])

    def begins_with_a_whole_line(self):
        top = self.app.find("Lines of code").box.y
        numbers = self.app.find_all(re.compile(r"^\d+$"), within="Lines of code")
        boxes = [number.box for number in numbers]
        return boxes[0].y < top and not any(box.y < top < box.y + box.height for box in boxes)

    def test_the_listing_has_room_for_all_its_lines(self):
        app = self.open(POST, "dfs-all")
        app.click("Paths")
        app.key("End")
        self.expect_lit("erase the mark")
        app.wait(self.begins_with_a_whole_line, "the listing to begin with a whole line")
        app.key("Home")
        app.choose("Solver", "Depth-first, erasing marks")
        app.click("Step Forward")
        view = app.box("Lines of code")
        first, last = app.box("search(cell, depth):"), app.box("return failure")
        self.assertGreaterEqual(first.y, view.y)
        self.assertLessEqual(last.y + last.height, view.y + view.height)


class SmallScreen(MazeTest):
    def expect_on_screen(self, name, **where):
        box = self.app.box(name, **where)
        self.assertLessEqual(box.x + box.width, 1024, name)
        self.assertLessEqual(box.y + box.height, 700, name)

    def test_everything_fits_and_presenting_does_not_paint(self):
        app = self.open(POST, "dfs-erase", "astar", size=(1024, 700))
        app.key("End")
        self.expect_on_screen("Add a Goal")
        app.click("Code")
        self.expect_on_screen("Add a Goal")
        self.expect_on_screen("Play")
        app.click("Close This Panel", index=1)
        self.expect_on_screen("Add a Goal")
        app.key("F5")
        app.gone("Generate")
        self.expect_on_screen("Call stack", role="list")
        self.expect_on_screen("Add a Goal")
        app.click(self.cell(4, 4))
        app.find("Step 7")
