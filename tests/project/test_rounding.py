"""Results are the same to the bit on every system.

IEEE 754 fixes how arithmetic, sqrt, floor, fmod, remainder and their like round. It does not fix
the functions below, so only code that draws or follows the pointer may call them.
"""
import re
import unittest

import cli

INEXACT = re.compile(r"\b(?:__builtin_)?(?:a?(?:sin|cos|tan)h?|sincos|atan2|hypot|cbrt|pow|fma"
                     r"|erfc?|exp(?:2|10|m1)?|log(?:2|10|1p)?|[lt]gamma)[fl]?(?=\s*\()"
                     r"|\blong double\b")
NOT_CODE = re.compile(r'/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n])*\'', re.S)
DRAWING = ("render", "app")


def find_inexact(source):
    return INEXACT.findall(NOT_CODE.sub(" ", source))


class Rounding(unittest.TestCase):
    def test_nothing_that_reaches_a_result_depends_on_the_c_library(self):
        sources = [path for path in (cli.SOURCE / "src").glob("*/**/*.[ch]")
                   if path.relative_to(cli.SOURCE).parts[1] not in DRAWING]
        self.assertIn(cli.SOURCE / "src/physics/engine.c", sources)
        self.assertEqual([f"{path.relative_to(cli.SOURCE)}: {name}" for path in sources
                          for name in find_inexact(path.read_text(encoding="utf-8"))], [])

    def test_calls_are_found_and_words_are_not(self):
        source = 'x = powf (a, fma(b, c, d)); /* cos(x) */ f(\'"\', sin(y), "tan(z)", fmax(1, 2));'
        self.assertEqual(find_inexact(source), ["powf", "fma", "sin"])

    def test_the_compiler_may_not_fuse_or_reorder(self):
        commands = (cli.BUILD / "compile_commands.json").read_text(encoding="utf-8")
        self.assertIn("-ffp-contract=off", commands)
        self.assertNotRegex(commands, "-ffast-math|-Ofast|-fassociative-math")
