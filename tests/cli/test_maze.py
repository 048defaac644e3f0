"""solve, check, convert and generate maze."""
import csv
import io
import json

import cli

FORK = {"kind": "maze", "rows": ["S..", ".#.", ".#G"]}
SOLVERS = ["dfs-erase", "dfs", "dfs-all", "dfs-unmarked", "dfs-stack", "bfs", "stack", "flood",
           "dijkstra", "astar", "greedy", "dfs-no-return", "dfs-no-bounds", "bfs-late-mark"]


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text)))


class Solve(cli.CliTest):
    def test_text(self):
        text = self.cli("solve", self.write("m.carom", FORK), "--trace").stdout
        for part in ("   4  back (2, 0)\n", "Soo\n.#o\n.#G\n", "is a shortest one",
                     "Cells entered: 6. Backtracks: 2.", "(0, 0) (0, 1) (0, 2) (1, 2) (2, 2)\n"):
            self.assertIn(part, text)
        text = self.cli("solve", "m.carom", "--solver", "bfs", "--lang", "zh_CN").stdout
        self.assertIn("广度优先", text)

    def test_csv(self):
        name = self.write("m.carom", FORK)
        trace = rows_of(self.cli("solve", name, "--trace", "--format", "csv").stdout)
        self.assertEqual(len(trace), 9)
        self.assertEqual(trace[3], {"step": "4", "event": "back", "row": "2", "column": "0",
                                    "depth": "3", "size": "2"})
        summary, = rows_of(self.cli("solve", name, "--format", "csv").stdout)
        self.assert_holds(summary, {"status": "found", "entered": "6", "moves": "4"})
        cut, = rows_of(self.cli("solve", name, "--format=csv", "--max-steps=3", status=3).stdout)
        self.assert_holds(cut, {"status": "budget", "entered": "3", "moves": ""})

    def test_flags_replace_the_first_panel(self):
        name = self.write("m.carom", {**FORK, "panels": [{"solver": "bfs", "order": "LRUD"}]})
        self.assert_holds(self.json("solve", name), {"solver": "bfs", "order": "LRUD"})
        result = self.json("solve", name, "--order", "rdlu", "--start", "（2，0）", "--goal", "0 1")
        self.assert_holds(result, {"order": "RDLU", "path": [[2, 0], [1, 0], [0, 0], [0, 1]]})

    def test_wrong_usage(self):
        name = self.write("m.carom", FORK)
        for flag, value, part in (("--solver", "prim", "astar"), ("--order", "DD", "once"),
                                  ("--start", "1", "row and a column"), ("--max-steps", "0", "0"),
                                  ("--maze", "x", "--maze")):
            self.assertIn(part, self.cli("solve", name, flag, value, status=2).stderr)

    def test_bad_input(self):
        name = self.write("m.carom", FORK)
        self.assertIn("outside", self.cli("solve", name, "--start", "3,0", status=1).stderr)
        self.assertIn("not a maze", self.cli("solve", "moving-target", status=1).stderr)
        self.assertIn("gone.txt", self.cli("solve", "gone.txt", status=1).stderr)
        self.assertIn("--wall", self.cli("solve", "-", stdin="S~~\n=~=\n=~G\n", status=1).stderr)
        two = "a = [[0, 0, 1], [1, 0, 0]]\nb = [[0, 1, 1], [0, 0, 0]]\n"
        self.assertIn("--maze", self.cli("solve", "-", stdin=two, status=1).stderr)


class Check(cli.CliTest):
    def setUp(self):
        super().setUp()
        self.names = [self.write("m.carom", FORK),
                      self.write("ann.txt", "（1，1）（1，2）（1，3）（2，3）（3，3）"),
                      self.write("=bo.txt", "0 0\n1 0\n1 1\n")]

    def test_text(self):
        text = self.cli("check", *self.names).stdout
        for part in ("ann.txt: Right", "counted from 1", "=bo.txt: Step 3, on line 3",
                     "(1, 1) is a wall", "1 of 2"):
            self.assertIn(part, text)

    def test_json(self):
        self.assert_holds(self.json("check", *self.names), {"answers": [
            {"file": "ann.txt", "status": "right", "reading": "path", "counted_from": 1},
            {"status": "wrong", "step": 3, "line": 3, "given": [1, 1], "expected": [2, 0]}]})

    def test_an_unreadable_answer_does_not_stop_the_others(self):
        done = self.cli("check", self.names[0], self.write("cy.txt", "no idea"), *self.names[1:],
                        "--format", "csv", status=1)
        self.assertIn("cy.txt", done.stderr)
        rows = rows_of(done.stdout)
        self.assertEqual([row["status"] for row in rows], ["unreadable", "right", "wrong"])
        self.assertEqual(rows[2]["expected_row"], "2")

    def test_own_trace_is_right(self):
        for solver in SOLVERS:
            trace = self.json("solve", "post-maze", "--solver", solver, "--trace")["trace"]
            result = self.json("check", "post-maze", "-", "--solver", solver,
                               stdin="".join(f"{kind} {r} {c}\n" for kind, r, c in trace))
            self.assertEqual(result["answers"][0]["status"], "right", solver)


class Convert(cli.CliTest):
    def test_every_form_reads_back(self):
        name = self.write("m.carom", FORK)
        for other in ("m.txt", "m.c", "M.JAVA", "m.py"):
            self.cli("convert", name, "-o", other)
            self.assertNotIn("kind", (self.folder / other).read_text())
            self.assertEqual(json.loads(self.cli("convert", other).stdout)["rows"], FORK["rows"])

    def test_costs_and_moves_are_written(self):
        scene = {"kind": "maze", "moves": "octile", "rows": ["S9.", "2#G"], "goal_costs": [4],
                 "order": "N,NE,E,SE,S,SW,W,NW"}
        name = self.write("m.carom", scene)
        self.assert_holds(json.loads(self.cli("convert", name).stdout), scene)
        for other in ("m.c", "m.java", "m.py"):
            self.cli("convert", name, "-o", other)
            self.assert_holds(json.loads(self.cli("convert", other).stdout),
                              {"rows": scene["rows"], "goal_costs": [4]})
        self.cli("convert", name, "-o", "m.txt")
        self.assertEqual(json.loads(self.cli("convert", "m.txt", "--costs").stdout)["rows"],
                         scene["rows"])

    def test_refusals(self):
        self.assertIn("python", self.cli("convert", "post-maze", "--to", "go", status=2).stderr)
        self.assertIn("--to", self.cli("convert", "post-maze", "--program", status=2).stderr)
        self.assertIn("no/m.c", self.cli("convert", "post-maze", "-o", "no/m.c", status=1).stderr)
        self.assertIn("prim", self.cli("generate", "maze", "--generator=x", status=2).stderr)
        self.assertIn("--rows", self.cli("generate", "maze", "--rows=2049", status=2).stderr)

    def test_generate(self):
        words = ["generate", "maze", "--generator=prim", "--rows=7", "--columns=11", "--seed=7"]
        self.cli(*words, "--loops", "20%", "-o", "m.carom")
        rows = json.loads((self.folder / "m.carom").read_text())["rows"]
        self.assertEqual((len(rows), len(rows[0])), (7, 11))
        self.assertEqual(self.cli(*words, "--loops", "0.2", "--to", "text").stdout.split(), rows)
        self.assertNotEqual(self.cli(*words, "--to", "text").stdout.split(), rows)
