"""The preview of a maze in someone else's form."""
import re

from driver import WindowTest

TWO_ARRAYS = """a = [[0, 0, 1], [1, 0, 0]]
rat = [[1, 1, 0, 0],
       [0, 1, 0, 0],
       [0, 1, 1, 1]]
"""


class Import(WindowTest):
    def paste(self, text):
        app = self.start()
        app.set_clipboard(text)
        app.activate("win.paste")
        return app

    def test_array_and_walls_are_chosen(self):
        app = self.paste(TWO_ARRAYS)
        app.find(re.compile("several arrays"))
        app.choose("Array to Read", "Array 2, at line 2: 3 × 4")
        app.find(re.compile("whether the walls are the 1s or the 0s"))
        app.find(re.compile("3 × 4 .* with “0” for a wall"))  # The other reading has no path.
        app.click("Swap Walls and Open Cells")
        app.find(re.compile("3 × 4 .* with “1” for a wall"))
        app.click("Swap Walls and Open Cells")
        app.find(re.compile("3 × 4 .* with “0” for a wall"))
        app.click("Use This Maze")
        app.gone("Use This Maze")
        app.activate("win.copy")
        app.wait(lambda: re.search(r'"S\.##",\s+"#\.##",\s+"#\.\.G"', app.clipboard()))

    def test_legend_mends_two_starts(self):
        app = self.paste("#####\n#S.A#\n#####\n")
        app.find(re.compile("only one start"))
        app.choose("Meaning of “A”", "Goal")
        app.find(re.compile(r"The goal is at \(1, 3\)"))

    def test_ends_are_placed_and_enter_accepts(self):
        app = self.paste("..#\n...\n#..\n")
        app.click("The maze as it was read")
        app.find(re.compile(r"start is at \(1, 1\)"))
        app.key("ctrl+Up")
        app.find(re.compile(r"start is at \(0, 1\)"))
        app.click("Place Goal")
        app.key("ctrl+Left")
        app.find(re.compile(r"goal is at \(2, 1\)"))
        app.click("Cancel")
        app.activate("win.paste")
        app.box("Use This Maze")
        app.key("Return")
        app.find("Maze grid")

    def test_broken_maze_is_refused(self):
        self.paste("1111\n101\n1111\n").find(re.compile("At line 2"))
