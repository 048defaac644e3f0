"""Every listing, inside the least program that can run it, prints what its solver finds. All the
programs of a language are compiled and run in one go."""
import re
import shutil
import subprocess
import sys
import unittest

import cli

LOOPS = {"kind": "maze", "rows": ["..3#G", ".#.2.", "9.S#.", "#.45.", "G#.#G"],
         "goal_costs": [1, 2, 6]}
SMALL = {"kind": "maze", "rows": ["S.#", "..G"]}
STRAIGHT = {"kind": "maze", "rows": ["S..", "##.", "##G"]}
WALLED = {"kind": "maze", "rows": ["#####", "#S..#", "#.#.#", "#..G#", "#####"]}
MAZES = {"dfs-all": SMALL, "dfs-unmarked": STRAIGHT, "dfs-no-bounds": WALLED}
MOVES = [["--order", "RDUL"], ["--moves", "eight"],
         ["--moves", "octile", "--order", "E,S,N,SW,W,NW,SE,NE"]]
END = "END"


class Listings(cli.CliTest):
    def run_words(self, *words, check=True):
        done = subprocess.run(words, cwd=self.folder, capture_output=True, text=True,
                              timeout=cli.PATIENCE)
        self.assertFalse(check and done.returncode, done.stderr)
        return done

    def list_programs(self, language, solvers=""):
        """The source of each, and the flags that gave it."""
        ids = [row["id"] for row in self.json("list", "solvers")["solvers"]]
        self.assertGreaterEqual(len(ids), 14)
        runs = [[self.write(f"{solver}.carom", MAZES.get(solver, LOOPS)), "--solver", solver,
                 *moves] for solver in ids if solver.startswith(solvers) for moves in MOVES]
        return [self.cli("convert", *run, "--program", "--to", language).stdout
                for run in runs], runs

    def compare(self, output, runs):
        for text, run in zip(output.split(END + "\n")[:-1], runs, strict=True):
            with self.subTest(run):
                expected = self.json("solve", *run)
                if "sizes" in expected:
                    self.assertEqual([int(number) for number in re.findall(r"\d+", text)],
                                     [expected["regions"], *expected["sizes"]])
                    continue
                paths = [[[int(r), int(c)] for r, c in re.findall(r"(\d+), (\d+)", line)]
                         for line in text.splitlines()]
                self.assertEqual(paths[0] if paths else None, expected.get("path"))
                self.assertEqual(len(paths), expected.get("paths", "path" in expected))

    def test_c(self):
        sources, runs = self.list_programs("c")
        # C has no namespaces, so the preprocessor gives each program's names a number.
        names = ("ROWS COLS SPARE INF maze Cell cell NONE parent path visited dist region DR DC "
                 "wall goal show corner cost todo head tail stack top search fill scan main "
                 "DIAGONAL w h key waiting take put take_least").split()
        text = "#include <stdbool.h>\n#include <stdio.h>\n#include <stdlib.h>\n"
        for i, source in enumerate(sources):
            text += "".join(f"#define {name} {name}{i}\n" for name in names) + source
            text += "".join(f"#undef {name}\n" for name in names)
        calls = "".join(f'main{i}(); puts("{END}");' for i in range(len(sources)))
        self.write("all.c", f"{text}int main(void) {{ {calls} }}\n")
        self.run_words("cc", "-std=c99", "-Wall", "-Werror", "all.c", "-o", "all")
        self.compare(self.run_words("./all").stdout, runs)

    @unittest.skipUnless(shutil.which("c++"), "there is no C++ compiler")
    def test_cpp(self):
        sources, runs = self.list_programs("cpp")
        text = "".join(re.findall(r"#include.*\n", sources[0]))
        for i, source in enumerate(sources):
            text += f"namespace p{i} {{\n{re.sub('#include.*', '', source)}}}\n"
        calls = "".join(f'p{i}::main(); puts("{END}");' for i in range(len(sources)))
        self.write("all.cpp", f"{text}int main() {{ {calls} }}\n")
        self.run_words("c++", "-std=c++11", "-Wall", "-Werror", "all.cpp", "-o", "all")
        self.compare(self.run_words("./all").stdout, runs)

    def test_python(self):
        sources, runs = self.list_programs("python")
        self.write("all.py", f"for source in {sources!r}:\n exec(source, {{}})\n print({END!r})\n")
        self.compare(self.run_words(sys.executable, "all.py").stdout, runs)

    @unittest.skipUnless(shutil.which("javac"), "there is no Java compiler")
    def test_java(self):
        loops, calls = self.list_programs("java"), self.list_programs("four-calls", "dfs")
        self.assertIn("if (search(r, c+1, d+1)) return true;", calls[0][0])
        sources, runs = loops[0] + calls[0], loops[1] + calls[1]
        body = "".join(f'Maze{i}.main(args); System.out.println("{END}");'
                       for i in range(len(sources)))
        text = "import java.util.*;\n"
        text += f"class All {{ public static void main(String[] args) {{ {body} }} }}\n"
        for i, source in enumerate(sources):
            text += source.split("public ", 1)[1].replace("Maze", f"Maze{i}")
        self.compare(self.run_words("java", self.write("All.java", text)).stdout, runs)

    def test_the_faulty_programs_really_fail(self):
        for lesson, flags, error in (("post-maze", ["--solver", "dfs-unmarked"], "RecursionError"),
                                     (self.write("m.carom", SMALL), ["--solver", "dfs-no-bounds"],
                                      "IndexError")):
            self.cli("convert", lesson, *flags, "--program", "-o", "m.py")
            self.assertIn(error, self.run_words(sys.executable, "m.py", check=False).stderr)
