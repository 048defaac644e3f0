"""Runs `carom-cli` for the tests, in a scratch folder and in English unless they say otherwise."""
import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("CAROM_BUILD", SOURCE / "build")).resolve()
# Only there to end a hang: sanitizers on a busy machine are slow.
PATIENCE = 300
COMPLAINT = re.compile(r"-(WARNING|CRITICAL|ERROR) \*\*|Sanitizer|runtime error:")


class CliTest(unittest.TestCase):
    program = BUILD / "src" / "carom-cli"

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="carom-test-")))

    def write(self, name: str, content: object) -> str:
        """Bytes and text as they are, anything else as JSON. Returns the name."""
        if not isinstance(content, (bytes, str)):
            content = json.dumps(content, ensure_ascii=False)
        (self.folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    def cli(self, *words: object, status: int = 0, stdin: str = "",
            env: dict[str, str] | None = None) -> subprocess.CompletedProcess[str]:
        """Fails on another exit status, a GLib warning or a sanitizer's report."""
        inherited = {name: value for name, value in os.environ.items()
                     if not name.startswith(("LANG", "LC_"))}
        done = subprocess.run([self.program, *map(str, words)], input=stdin, capture_output=True,
                              cwd=self.folder, encoding="utf-8", errors="replace", timeout=PATIENCE,
                              env={**inherited, "LANG": "C.UTF-8", **(env or {})})
        self.assertNotRegex(done.stderr, COMPLAINT)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def json(self, *words: object, **options: Any) -> Any:
        return json.loads(self.cli(*words, "--format", "json", **options).stdout,
                          parse_constant=lambda word: self.fail(f"{word} is not JSON"))

    def list_commands(self) -> list[str]:
        commands = re.findall(r"^  ([a-z]+(?: [a-z]+(?![\w|]))?)", self.cli("--help").stdout, re.M)
        self.assertIn("run", commands)
        return commands

    def assert_holds(self, actual: Any, expected: Any, tolerance: float = 1e-9,
                     path: str = "$") -> None:
        """`actual` may have more keys than `expected`, but its lists are just as long."""
        if isinstance(expected, dict):
            self.assertIsInstance(actual, dict, path)
            for key, value in expected.items():
                self.assert_holds(actual.get(key), value, tolerance, f"{path}.{key}")
        elif isinstance(expected, list):
            self.assertIsInstance(actual, list, path)
            self.assertEqual(len(actual), len(expected), f"the length of {path}")
            for index, value in enumerate(expected):
                self.assert_holds(actual[index], value, tolerance, f"{path}[{index}]")
        elif type(expected) in (int, float):
            self.assertIn(type(actual), (int, float), path)
            self.assertAlmostEqual(actual, expected, delta=tolerance, msg=path)
        else:
            self.assertEqual((type(actual), actual), (type(expected), expected), path)
