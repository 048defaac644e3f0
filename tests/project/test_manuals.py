"""The man pages name every command and flag that --help lists, and no other flag."""
import re
import subprocess

import cli


def read_sections(name):
    page = (cli.SOURCE / "data/man" / name).read_text(encoding="utf-8").replace("\\-", "-")
    parts = re.split(r"^\.S[SH] (.*)\n", page, flags=re.M)
    return dict(zip(parts[1::2], parts[2::2]))


def list_flags(text):
    return set(re.findall(r"(?<![\w-])--[a-z][a-z-]*", text))


class Manuals(cli.CliTest):
    def test_the_command_line(self):
        sections = read_sections("carom-cli.1")
        guide = (cli.SOURCE / "docs/command-line.md").read_text(encoding="utf-8")
        common = list_flags(sections["COMMON OPTIONS"]) - {"--version"}
        for command in self.list_commands():
            with self.subTest(command):
                named = list_flags(sections[command]) | common
                if "MAZE OPTIONS" in sections[command]:
                    named |= list_flags(sections["MAZE OPTIONS"])
                self.assertEqual(named, list_flags(self.cli(*command.split(), "--help").stdout))
                self.assertIn(f"| `{command}", guide)

    def test_the_lessons(self):
        """The manual leaves their ids to this command."""
        table = self.cli("list", "lessons", "--format=csv").stdout
        listed = re.findall(r"(?m)^([a-z0-9-]+),", table)
        self.assertCountEqual(listed[1:],
                              [path.stem for path in cli.SOURCE.glob("data/lessons/*.carom")])

    def test_the_window(self):
        usage = subprocess.run([cli.BUILD / "src/carom", "--help"], capture_output=True, text=True,
                               check=True).stdout
        self.assertEqual(list_flags(read_sections("carom.1")["OPTIONS"]),
                         {flag for flag in list_flags(usage) if not flag.startswith("--help-")})
