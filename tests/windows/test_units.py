"""The unit tests, with the pinned hashes among them, on the libraries and fonts of the zip."""
import json
import subprocess
import unittest

import wine


class Unit(wine.WineTest):
    def __init__(self, method="runTest", test=None):
        super().__init__(method)
        self.test = test

    def id(self):
        return f"unit/{self.test['name']}"

    __str__ = id

    def runTest(self):
        for folder in (wine.BUILD / "tests", wine.BUILD / "tests/fuzz"):
            if not (folder / "fonts").is_symlink():
                (folder / "fonts").symlink_to(wine.STICK / "bin/fonts")
        done = self.wine.run(*self.test["cmd"], cwd=wine.BUILD, **self.test["env"] | {
            "WINEPATH": wine.name_of(wine.STICK / "bin"), "PANGOCAIRO_BACKEND": "fc"})
        self.assertRegex(done.stdout, rb"(?m)^ok 1 ")


def load_tests(loader, tests, pattern):
    listing = subprocess.check_output(["meson", "introspect", "--tests", wine.BUILD])
    return unittest.TestSuite(Unit(test=test) for test in json.loads(listing))
