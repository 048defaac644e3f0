"""Runs the class of programs in students/, and marks what they print."""
import json
import shutil
import subprocess
import sys
import unittest

import cli
from test_marking import ROWS

STUDENTS = cli.SOURCE / "tests/cli/students"

# What each was set, and its status, with its bug or what else it is right for.
VERDICTS = {
    "--task path": {
        "c_path": "right", "c_no_pop": "wrong no-pop", "c_wrong_length": "wrong",
        "c_depths": "right", "c_twos_and_threes": "right", "c_dead_ends_drawn": "wrong no-pop",
        "java_compass": "right", "java_stack_for_queue": "right", "python_path": "right",
        "python_no_pop": "wrong no-pop", "python_no_return": "wrong no-return",
        "python_swapped": "wrong swapped-axes", "python_crash": "wrong"},
    "--task shortest": {
        "c_path": "wrong", "java_objects": "right", "java_stack_for_queue": "wrong",
        "java_backward": "right", "java_stars": "right", "python_words": "right",
        "python_all_paths": "right"},
    "--task length": {"c_length": "right", "c_length_by_dfs": "wrong", "python_words": "right"},
    "--task all-paths": {
        "c_all_paths": "right", "c_no_erase": "wrong", "python_all_paths": "right"},
    "--task distances": {
        "c_distances": "right", "c_distances_cut_short": "wrong", "c_depths": "wrong",
        "python_distances": "right", "python_distance_list": "right"},
    "--task order --solver dfs": {
        "c_textbook_stack": "right", "c_no_return": "wrong no-return", "c_no_pop": "right",
        "java_dfs": "right", "java_clockwise": "other-order", "java_no_mark": "wrong no-mark",
        # In this maze the first enters just the cells of a recursion in the reverse order.
        "java_stack": "other-order", "java_stack_reversed": "other-variant stack",
        "java_bfs": "wrong",
        "python_reversed_stack": "other-order", "python_swapped": "wrong swapped-axes"},
    "--task order --solver bfs": {
        "java_bfs": "right", "java_late_mark": "wrong late-mark",
        "python_early_goal_test": "other-variant early-goal-test"},
    "--solver dfs": {
        "c_path": "right", "c_no_pop": "wrong no-pop", "c_depths": "right", "java_dfs": "right",
        "java_objects": "right", "python_no_pop": "wrong no-pop", "python_all_paths": "right"},
}


class Students(cli.CliTest):
    maxDiff = None

    def mark(self, language, source, *commands):
        for command in commands:
            subprocess.run(command, cwd=self.folder, check=True, timeout=cli.PATIENCE)
        maze = self.write("m.carom", {"kind": "maze", "rows": ROWS})
        marked = set()
        for options, verdicts in VERDICTS.items():
            own = {name: verdict for name, verdict in verdicts.items() if name.startswith(language)}
            if own:
                answers = self.json("check", maze, *own, *options.split())["answers"]
                with self.subTest(options):
                    self.assertEqual({answer["file"]: " ".join(
                        answer[key] for key in ("status", "bug", "variant") if key in answer)
                        for answer in answers}, own, json.dumps(answers, indent=1))
            marked |= set(own)
        self.assertEqual(marked, {path.name for path in self.folder.glob(language + "*")})
        self.assertIn("source code", self.cli("check", maze, source, status=1).stderr)

    def test_c(self):
        source = STUDENTS / "students.c"
        self.mark("c_", source, ["cc", source, "-o", "students"], ["./students"])

    @unittest.skipUnless(shutil.which("javac"), "there is no Java compiler")
    def test_java(self):
        source = STUDENTS / "Students.java"
        self.mark("java_", source, ["java", "-Xss256k", source])

    def test_python(self):
        source = STUDENTS / "students.py"
        self.mark("python_", source, [sys.executable, source])
