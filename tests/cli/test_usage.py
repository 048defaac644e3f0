"""What every command shares: help, languages, and the exit statuses 0 to 3."""
import subprocess

import cli

MAZE = {"kind": "maze", "rows": ["S....", "####.", "G...."]}
BALL = {"kind": "collision", "balls": [{"x": 1, "y": 1, "vx": 0.5}]}


class Usage(cli.CliTest):
    def test_wrong_usage_is_2_and_names_the_fault(self):
        self.write("a.carom", BALL)
        for words, named in [
            ("", "--help"), ("rnu a.carom", "rnu"), ("run", "SCENE"),
            ("run a.carom b.carom", "--help"), ("run a.carom --fast", "--fast"),
            ("run a.carom --until", "--until"), ("run a.carom --until soon", "--until"),
            ("run a.carom --until=-1", "--until"), ("run a.carom --method magic", "impulse"),
            ("run a.carom --format xml", "json"), ("run a.carom --lang fr", "zh_CN"),
            ("list colours", "solvers"),
        ]:
            with self.subTest(words):
                done = self.cli(*words.split(), status=2)
                self.assertIn(named, done.stderr)
                self.assertEqual(done.stdout, "")

    def test_ids_take_either_letter_case(self):
        result = self.json("run", "moving-target", "--method", "Impulse", "--stepping", "FRAMES")
        self.assertEqual((result["method"], result["stepping"]), ("impulse", "frames"))
        self.assertEqual(self.json("solve", "post-maze", "--solver", "BFS")["solver"], "bfs")

    def test_lists_are_alike_in_every_format(self):
        for key, known in (("methods", "impulse"), ("solvers", "bfs"), ("lessons", "post-maze")):
            ids = [row["id"] for row in self.json("list", key, "--lang", "zh_CN")[key]]
            self.assertIn(known, ids)
            table = self.cli("list", key, "--format", "csv", "--lang", "zh_CN").stdout
            self.assertEqual([row.split(",")[0] for row in table.splitlines()], ["id", *ids])
            self.assertNotRegex(table, "[\u4e00-\u9fff]")
            text = self.cli("list", key).stdout
            self.assertEqual([line.split()[0] for line in text.splitlines()[::2]], ids)

    def test_bad_input_is_1_and_names_the_file(self):
        (self.folder / "folder").mkdir()
        for name in ("missing.carom", "folder", self.write("空 的.carom", ""),
                     self.write("cut.carom", '{"kind": "coll'), self.write("maze.carom", MAZE)):
            with self.subTest(name):
                done = self.cli("run", name, status=1)
                self.assertIn(name, done.stderr)
                self.assertEqual(done.stdout, "")

    def test_a_spent_budget_is_3_with_the_result_so_far(self):
        result = self.json("solve", self.write("a.carom", MAZE), "--max-steps", 3, status=3)
        self.assert_holds(result, {"status": "budget", "entered": 3})

    def test_output_that_cannot_be_written_is_1(self):
        with open("/dev/full", "wb") as full:
            done = subprocess.run([self.program, "list", "methods"], stdout=full,
                                  stderr=subprocess.PIPE)
        self.assertEqual(done.returncode, 1)
        self.assertTrue(done.stderr)

    def test_a_result_goes_to_a_file_whose_suffix_fits(self):
        ball = self.write("a.carom", {**BALL, "balls": [{"x": 1, "y": 1, "label": "红球"}]})
        answer = self.write("答案.txt", "(0, 0) (0, 1)")
        for words in (["run", ball], ["solve", "post-maze", "--trace"],
                      ["check", "one-corridor", answer]):
            for name, form, mark in (("a.CSV", "csv", "\ufeff"), ("a.json", "json", ""),
                                     ("a.txt", "text", ""), ("plain", "text", "")):
                with self.subTest(words=words, name=name):
                    self.assertEqual(self.cli(*words, "-o", name).stdout, "")
                    self.assertEqual((self.folder / name).read_text("utf-8"),
                                     mark + self.cli(*words, "--format", form).stdout)

    def test_a_refused_result_spoils_no_file(self):
        old = self.write("old.txt", "S.G")
        for status, named, words in (
                (2, ".csv", "solve post-maze -o old.txt --format csv"),
                (2, ".json", "run moving-target -o a.png"),
                (2, "reads", "solve old.txt -o ./old.txt"),
                (2, ".carom", "generate maze -o a.png"),
                (1, "missing.carom", "run missing.carom -o old.txt"),
                (1, "nowhere/a.csv", "run moving-target -o nowhere/a.csv")):
            self.assertIn(named, self.cli(*words.split(), status=status).stderr)
        self.assertEqual([(path.name, path.read_text()) for path in self.folder.iterdir()],
                         [(old, "S.G")])

    def test_every_command_has_help_in_every_language(self):
        for command in self.list_commands():
            with self.subTest(command):
                texts = {self.cli(*command.split(), "--help", "--lang", language).stdout
                         for language in ("en", "zh_CN", "zh_TW")}
                self.assertEqual(len(texts), 3)
                self.assertTrue(all(command in text for text in texts))

    def test_text_follows_the_locale_and_json_does_not(self):
        words = ("run", self.write("a.carom", BALL), "--until", 1)
        self.assertIn("动量", self.cli(*words, env={"LANG": "zh_CN.UTF-8"}).stdout)
        self.assertIn("動量", self.cli(*words, "--lang", "zh_TW", env={"LC_ALL": "C"}).stdout)
        for form in ("json", "csv"):
            self.assertEqual(self.cli(*words, "--format", form, "--lang", "zh_CN").stdout,
                             self.cli(*words, "--format", form).stdout)
