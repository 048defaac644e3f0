#!/usr/bin/python3
"""Runs the test_*.py files of one folder side by side, and reports in TAP for Meson.

    tests/run.py window                 all of tests/window
    tests/run.py window -k maze         those whose id holds "maze"; it may be a regular expression

The programs are taken from $CAROM_BUILD, or else from build/.
"""
import argparse
import multiprocessing
import os
import re
import sys
import time
import unittest
from collections.abc import Iterator
from pathlib import Path

TESTS = Path(__file__).resolve().parent
# Every folder may use the helpers of these two.
sys.path += [str(TESTS / "cli"), str(TESTS / "window")]


def flatten(suite: unittest.TestSuite) -> Iterator[unittest.TestCase]:
    for item in suite:
        if isinstance(item, unittest.TestSuite):
            yield from flatten(item)
        else:
            yield item


class TapResult(unittest.TestResult):
    """A line for each test, without its number; and one for a class whose set-up fails."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[str] = []
        self._started = 0.0

    def report_faults(self) -> bool:
        faults, self.errors, self.failures = self.errors + self.failures, [], []
        for test, trace in faults:
            self.lines.append(f"not ok - {test.id().replace('#', '')}\n# "
                              + trace.rstrip().replace("\n", "\n# "))
        return bool(faults)

    def startTest(self, test: unittest.TestCase) -> None:
        self.report_faults()
        self._started = time.monotonic()

    def stopTest(self, test: unittest.TestCase) -> None:
        skip = "".join(f" # SKIP {why}" for skipped, why in self.skipped if skipped is test)
        if not self.report_faults():
            self.lines.append(f"ok - {test.id().replace('#', '')} "
                              f"({time.monotonic() - self._started:.1f} s){skip}")


def load_classes(folder: Path, word: str) -> list[list[unittest.TestCase]]:
    # First, because another folder may have a test file of the same name.
    sys.path.insert(0, str(folder))
    classes: dict[type, list[unittest.TestCase]] = {}
    for test in flatten(unittest.TestLoader().discover(str(folder))):
        if re.search(word, test.id()):
            classes.setdefault(type(test), []).append(test)
    return sorted(classes.values(), key=len, reverse=True)


def run_class(job: tuple[Path, str, int]) -> list[str]:
    folder, word, index = job
    result = TapResult()
    unittest.TestSuite(load_classes(folder, word)[index]).run(result)
    result.report_faults()
    return result.lines


def main() -> int:
    parser = argparse.ArgumentParser(description="Runs a folder of Python tests.")
    parser.add_argument("folder", help="cli, project, window, package or windows")
    parser.add_argument("-k", default="", metavar="WORD", help="only tests whose id holds it")
    parser.add_argument("-j", type=int, default=(os.cpu_count() or 1) * 3 // 2,
                        help="how many at once; more than the cores, since tests also wait")
    options = parser.parse_args()
    folder = TESTS / options.folder
    jobs = [(folder, options.k, index) for index in range(len(load_classes(folder, options.k)))]
    lines = []
    # GLib's threads do not survive a fork.
    with multiprocessing.get_context("spawn").Pool(options.j) as pool:
        for result in pool.imap_unordered(run_class, jobs):
            print(*result, sep="\n", flush=True)
            lines += result
    print(f"1..{len(lines)}")
    return int(any(line.startswith("not ok") for line in lines))


if __name__ == "__main__":
    sys.exit(main())
