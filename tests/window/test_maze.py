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
    def open(self, rows, *solvers, title="", **options):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.path = Path(folder.name) / "maze.carom"
        self.path.write_text(json.dumps({
            "format": "carom", "version": 1, "kind": "maze", "rows": rows.split("/"),
            "panels": [{"solver": solver} for solver in solvers], "title": title}))
        self.app = self.start(self.path, **options)
        return self.app

    def cell(self, row, column):
        return self.app.place(GRID, "cell", row, column)

    def expect_saved(self, rows):
        self.app.key("ctrl+s")
        self.app.wait(lambda: "/".join(json.loads(self.path.read_text())["rows"]) == rows, rows)

    def expect_top(self, frame, name="Call stack"):
        self.app.wait_text(name, saying(frame), role="list")


class Stepping(MazeTest):
    def test_the_stack_the_cells_and_the_tree_are_pointed_at(self):
        app = self.open(POST, "dfs-erase")
        app.key(*["Right"] * 20)
        app.find("Step 20")
        stack = app.find("Call stack", role="list")
        app.sweep(stack, lambda: "search((8, 1), 14) trying →" in stack.description, clicking=False)

        app.click("To Cell")
        app.click(self.cell(5, 4))
        self.expect_top("search((5, 4), 8)")
        app.click("Step Out")
        app.wait_text(GRID, saying("go back to (4, 4)"))
        app.key("F8")
        app.wait_text(GRID, saying("(7, 7) is a goal"))
        app.click(self.cell(8, 8))
        app.find("This search never enters (8, 8).")

        app.click("Playing")
        app.click("Count from 1", role="switch")
        app.key("Home")
        app.find("Step 0")
        app.key("End")
        app.find(saying("(8, 8) is a goal"), role="label")
        app.click("Tree")
        app.click("Search tree", at=(0.02, 0.5))
        app.key("Down", "Down", "Return")
        app.find("Step 2")

    def test_a_found_path_is_clicked(self):
        app = self.open("S.G/.../...", "dfs-all")
        app.click("Paths")
        app.key("End")
        app.sweep("Paths found", lambda: "(0, 2) is a goal" in app.find(GRID).description)
        app.wait_text("Paths found", re.compile(r"Path \d+ \d moves"))

    def test_your_turn(self):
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

    def test_a_lesson_is_pointed_at_until_a_tool_is_chosen(self):
        app = self.open(ROOM, "dfs", title="A room")
        app.drag(self.cell(2, 0), self.cell(2, 1))
        app.click(self.cell(1, 1))
        app.click("Terrain")
        app.fill("Cost", "7")
        app.drag(self.cell(3, 1), self.cell(3, 3))
        self.expect_saved("S..../...../...../.777./....G")

    def test_the_order_is_dragged_or_typed(self):
        app = self.open(ROOM, "dfs")
        order = "Order of the moves"
        app.drag(app.point(order, at=(0.62, 0.5)), app.point(order, at=(0.1, 0.5)))
        app.wait_text(order, saying("right, down, up, left"))
        app.key("Right", "Right", "shift+Right")
        app.wait_text(order, saying("right, down, left, up"))
        app.key("ctrl+z", "ctrl+z")
        app.wait_text(order, saying("down, up, right, left"))

    def test_keyboard(self):
        app = self.open(ROOM, "dfs")
        app.click("Show Code")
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


class SmallScreen(MazeTest):
    def expect_on_screen(self, name, **where):
        box = self.app.box(name, **where)
        self.assertLessEqual(box.x + box.width, 1024, name)
        self.assertLessEqual(box.y + box.height, 700, name)

    def test_everything_fits_and_presenting_does_not_paint(self):
        app = self.open(POST, "dfs-erase", "astar", size=(1024, 700))
        app.key("End")
        self.expect_on_screen("Add a Goal")
        app.click("Show Code")
        self.expect_on_screen("Add a Goal")
        self.expect_on_screen("Play")
        app.click("Close This Panel", index=1)
        self.expect_on_screen("Add a Goal")
        app.key("F5")
        app.gone("Generate")
        self.expect_on_screen("Call stack", role="list")
        app.click("Adjust")
        self.expect_on_screen("Add a Goal")
        app.click(self.cell(4, 4))
        self.expect_saved(POST)
