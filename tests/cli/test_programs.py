"""Programs that state their own ends, order and marks. Each of programs.txt is a test."""
import json
import re
import unittest
from pathlib import Path

import cli

ROWS = ["1111111", "1000001", "1010101", "1000001", "1010001", "1111111"]
LISTS = str([[int(digit) for digit in row] for row in ROWS])
BRACES = LISTS.replace("[", "{").replace("]", "}")


class Program(cli.CliTest):
    def __init__(self, method="runTest", heading="", text=""):
        super().__init__(method)
        self.words, self.text = heading.split(), text

    def id(self):
        return f"programs.txt: {self.words[0]}"

    __str__ = id

    def runTest(self):
        name, start, goal, order, solver = self.words
        self.write(name, self.text.replace("[MAZE]", LISTS).replace("{MAZE}", BRACES))
        done = self.cli("solve", name, "--format", "json")
        found = json.loads(done.stdout)
        for role, wanted, cell in (("start", start, found["path"][0]),
                                   ("goal", goal, found["path"][-1])):
            line = re.search(rf"The {role} is at .*, from line (\d+)", done.stderr)
            self.assertEqual(f"{cell[0]},{cell[1]}@{line[1] if line else '-'}", wanted, done.stderr)
        self.assertEqual((found["order"], found["solver"]), (order, solver), done.stderr)


class Messages(cli.CliTest):
    def test_two_readings_are_listed(self):
        self.write("a.py", f"maze = {LISTS}\nsx, sy = 1, 3\nex, ey = 3, 4\n")
        said = self.cli("solve", "a.py", status=1).stderr
        for part in ("line 2", "Start (1, 3), goal (3, 4)", "Start (3, 1), goal (4, 3)", "--start"):
            self.assertIn(part, said)
        found = self.json("solve", "a.py", "--start", "3,1", "--goal", "4,3")
        self.assertEqual(found["path"][-1], [4, 3])

    def test_what_is_not_plain_is_said_and_flags_outweigh_the_program(self):
        self.write("a.c", f"int m[6][7] = {BRACES};\nvoid dfs(int r, int c) {{ dfs(r, c + 1); }}")
        said = self.cli("solve", "a.c").stderr
        self.assertIn("order is not plain", said)
        self.assertIn("not plain whether the program erases", said)
        said = self.cli("solve", "a.c", "--order", "LRUD", "--solver", "bfs").stderr
        self.assertNotIn("plain", said)

    def test_files_that_are_not_text_are_named(self):
        for content, cause in ((b"\x89PNG\r\n\x1a\n\0\0", "picture"),
                               (b"\xff\xd8\xff\xe0\0\x10JFIF", "picture"),
                               (b'<?xml version="1.0"?>\n<svg/>', "picture"),
                               (b"PK\3\4\0\0xl/workbook.xml", "copy the maze’s cells"),
                               (b"\xd0\xcf\x11\xe0\0", "copy the maze’s cells"),
                               (b"%PDF-1.4\n", "document"),
                               ("S.G".encode("utf-16"), "utf-8")):
            said = self.cli("solve", self.write("file", content), status=1).stderr
            self.assertIn(cause, said.lower())


def load_tests(loader, tests, pattern):
    parts = re.split(r"^=== (.*)\n", Path(__file__).with_name("programs.txt").read_text("utf-8"),
                     flags=re.M)
    return unittest.TestSuite([loader.loadTestsFromTestCase(Messages),
                               *map(Program, ["runTest"] * len(parts), parts[1::2], parts[2::2])])
