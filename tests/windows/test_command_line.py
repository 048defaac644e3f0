"""carom-cli.exe from the zip: every case, the bytes of Linux, Chinese, and wildcards."""
import glob
import json
import os
import pty
import re
import select
import shlex
import subprocess
import unittest

import cli
import test_cases
import wine

PROGRAM = wine.STICK / "bin/carom-cli.exe"
MAZE = "S..\n.#.\n..G\n"
ROUTE = "(0, 0) (0, 1) (0, 2) (1, 2) (2, 2)\n"


class WineCliTest(wine.WineTest, cli.CliTest):
    program = wine.PREFIX / "carom-cli"

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        words = ["env", "-i", *map("=".join, cls.wine.env.items()), wine.WINE, str(PROGRAM)]
        out, err = (shlex.quote(f"{cls.program}.{name}") for name in ("out", "err"))
        cls.program.write_text(f'#!/bin/sh\n{shlex.join(words)} "$@" >{out} 2>{err}\n'
                               f'status=$?\ncat {out}\ncat {err} >&2\nexit $status\n')
        cls.program.chmod(0o755)


class Case(WineCliTest, test_cases.Case):
    pass


class CommandLine(WineCliTest):
    def assert_alike(self, *words, stdin=b""):
        """Where a shell would expand a word, Linux gets the names."""
        expanded = [name for word in words
                    for name in sorted(glob.glob(word, root_dir=self.folder)) or [word]]
        linux, windows = (
            subprocess.run(command, cwd=self.folder, input=stdin, capture_output=True,
                           env={"LANG": "C.UTF-8", "PATH": os.defpath}, timeout=cli.PATIENCE)
            for command in ([cli.CliTest.program, *expanded], [self.program, *words]))
        self.assertTrue(linux.stdout or linux.stderr)
        self.assertEqual((windows.returncode, windows.stderr.decode()),
                         (linux.returncode, linux.stderr.decode()), words)
        self.assertEqual(windows.stdout.splitlines(True), linux.stdout.splitlines(True), words)

    def test_every_lesson_gives_the_bytes_of_linux(self):
        for path in sorted((cli.SOURCE / "data/lessons").glob("*.carom")):
            command = "solve" if json.loads(path.read_bytes())["kind"] == "maze" else "run"
            with self.subTest(path.stem):
                self.assert_alike(command, path.stem, "--format", "json")
                self.assert_alike("show", path.stem, "--lang", "zh_CN")

    def test_text_tables_and_generated_scenes_are_the_bytes_of_linux(self):
        for words in ("run moving-target --lang zh_TW", "run heavy-hits-light --format csv",
                      "compare moving-target", "solve post-maze --lang zh_CN",
                      "generate gas --seed 7", "generate maze --seed 7", "list lessons",
                      "run --lang zh_CN", "run no-such-file", "run ."):
            with self.subTest(words):
                self.assert_alike(*words.split())

    def test_standard_input_is_read_as_it_is(self):
        self.assert_alike("solve", "-", stdin=MAZE.replace("\n", "\r\n").encode("utf-16"))

    def test_chinese_names_are_read_and_written(self):
        self.write("迷宫 一.txt", MAZE)
        self.cli("convert", "迷宫 一.txt", "-o", "第一课 😀.carom")
        self.assert_alike("solve", "第一课 😀.carom", "--lang", "zh_CN")
        self.assertNotIn(b"\r", (self.folder / "第一课 😀.carom").read_bytes())
        self.assertIn("“跑”", self.cli("跑", status=2).stderr)
        self.assertIn("帮助", self.cli("run", "--help", "--lang", "zh_CN").stdout)

    def test_it_expands_wildcards_in_names_of_files_alone(self):
        self.write("maze.in", MAZE)
        for name in ("张三.txt", "Zoe.txt", "amy.txt", "一班/李四/out.txt", "一班/王五/out.txt"):
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            self.write(name, ROUTE)
        for answers in ("*.txt", "一班/*/out.txt", "一班", "*.none"):
            self.assert_alike("check", "maze.in", answers, "--format", "csv")
        self.assertIn("张三.txt", self.cli("check", "maze.in", "??.TXT", "--format", "csv").stdout)
        self.assertIn("“*.txt”", self.cli("solve", "maze.in", "--format", "*.txt", status=2).stderr)

    def test_a_result_does_not_replace_its_input_in_another_letter_case(self):
        self.write("maze.txt", MAZE)
        self.cli("solve", "maze.txt", "-o", "MAZE.TXT", status=2)
        self.assertEqual((self.folder / "maze.txt").read_text(), MAZE)

    def test_pictures_and_worksheets_are_written_with_chinese_letters(self):
        for name, start in (("图.png", b"\x89PNG"), ("图.gif", b"GIF89a"), ("图.svg", b"<?xml")):
            self.cli("render", "moving-target", "--width", 320, "--lang", "zh_CN", "-o", name)
            self.assertTrue((self.folder / name).read_bytes().startswith(start))
        self.cli("worksheet", "heavy-hits-light", "--lang", "zh_CN", "-o", "作业.pdf")
        self.assertIn("动量", subprocess.check_output(["pdftotext", self.folder / "作业.pdf", "-"],
                                                    text=True))
        fonts = subprocess.check_output(["pdffonts", self.folder / "作业.pdf"], text=True)
        self.assertRegex(fonts, "(?s)(?=.*Cantarell)(?=.*CJK)")

    def read_console(self, *words):
        near, far = pty.openpty()
        self.addCleanup(os.close, near)
        self.addCleanup(os.close, far)
        process = subprocess.Popen([wine.WINE, PROGRAM, *words], env=self.wine.env, stdin=far,
                                   stdout=far, stderr=far, start_new_session=True)
        shown = b""
        while (ready := select.select([near], [], [], 2)[0]) or process.poll() is None:
            shown += os.read(near, 4096) if ready else b""
        return re.sub(r"\x1b\[[0-9;?]*[A-Za-z]|\s", "", shown.decode())

    def test_a_console_shows_chinese(self):
        self.assertIn("动量", self.read_console("run", "moving-target", "--lang", "zh_CN"))
        self.assertIn("帮助", self.read_console("run", "--help", "--lang", "zh_CN"))
        self.assertTrue(self.read_console("跑").startswith("“跑”isnotacommand"))


class SystemLanguage(cli.CliTest):
    def test_it_follows_the_display_language_and_not_the_formats(self):
        """Wine takes both from Linux's locales, whose variables Windows does not have."""
        for name in ("zh_TW", "en_US"):
            subprocess.run(["localedef", "-i", name, "-f", "UTF-8", self.folder / f"{name}.UTF-8"],
                           check=True)
        session = wine.Session(LOCPATH=str(self.folder), LANG="en_US.UTF-8",
                               LC_MESSAGES="zh_TW.UTF-8")
        self.addCleanup(session.close)
        done = session.run("cmd", "/c", "set LANG=&set LC_MESSAGES=&carom-cli run moving-target",
                           cwd=PROGRAM.parent)
        self.assertIn("動量", done.stdout.decode())


def load_tests(loader, tests, pattern):
    suite = unittest.TestSuite(Case(source=case.source, case=case.case)
                               for case in test_cases.load_tests(loader, tests, pattern))
    suite.addTests(map(loader.loadTestsFromTestCase, (CommandLine, SystemLanguage)))
    return suite
