"""Makes a test of each case in cases/*.json. A case is an object with these keys:

name       what it shows
command    the words after `carom-cli`, with {} for the input file; `--format json` is added
scene      the input, as JSON; or else
text       the input as text, saved in `encoding` (UTF-8)
file       the input's name (input.carom)
files      more inputs, each text under its name; the command says {name}
expect     what the JSON printed must hold, with numbers within `tolerance` (1e-9)
exit       the exit status (0)
says       words that standard error must hold, in any letter case, beside the file's name
"""
import json
import unittest
from pathlib import Path

import cli

KEYS = {"name", "command", "scene", "text", "encoding", "file", "files", "expect", "tolerance",
        "exit", "says"}


class Case(cli.CliTest):
    def __init__(self, method="runTest", source="", case=None):
        super().__init__(method)
        self.source, self.case = source, case

    def id(self):
        return f"cases/{self.source}: {self.case['name']}"

    __str__ = id

    def runTest(self):
        case = self.case
        self.assertLessEqual(set(case), KEYS)
        self.assertTrue({"expect", "exit", "says"} & set(case), "the case checks nothing")
        name = case.get("file", "input.carom")
        if "text" in case:
            self.write(name, case["text"].encode(case.get("encoding", "utf-8")))
        elif "scene" in case:
            self.write(name, case["scene"])
        names = {"{}": name} | {f"{{{other}}}": self.write(other, text)
                                for other, text in case.get("files", {}).items()}
        words = [names.get(word, word) for word in case["command"].split()]
        done = self.cli(*words, "--format", "json", status=case.get("exit", 0))
        for word in case.get("says", []):
            self.assertIn(word.casefold(), done.stderr.replace(name, "").casefold())
        if "expect" in case:
            self.assert_holds(json.loads(done.stdout), case["expect"], case.get("tolerance", 1e-9))


def load_tests(loader, tests, pattern):
    return unittest.TestSuite(
        Case(source=path.name, case=case)
        for path in sorted(Path(__file__).parent.glob("cases/*.json"))
        for case in json.loads(path.read_text(encoding="utf-8")))
