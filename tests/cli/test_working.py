"""Does the sums of every line of working as a student would, and holds them to its result."""
import json
import math
import random
import re

import cli

NUMBERS_ONLY = re.compile(r"[-−+×/·√²(),. 0-9]+")
UNIT = re.compile(r" (m/s|m/s²|kg·m/s|N·s|N|J|kg|m|s)$")


def work_out(text):
    """Vectors become complex numbers."""
    text = text.replace("−", "-").replace("×", "*").replace("²", "**2")
    text = re.sub(r"\((-?[\d.]+), (-?[\d.]+)\)", r"complex(\1, \2)", text)
    text = re.sub(r"\) (?=complex)", ") * ", text)
    text = re.sub(r"^(.*) · (.*)$", r"((\1) * (\2).conjugate()).real", text)
    return eval(text.replace("√", "sqrt"), {"sqrt": math.sqrt})


def draw_scene(draw, track):
    balls = [{"x": 0.5 + place, "y": 1 if track else draw.choice([0.9, 1, 1.2]), "radius": 0.25,
              "vx": draw.randint(-3, 3), "vy": 0 if track else draw.randint(-1, 1) / 2,
              "mass": draw.randint(1, 4), "spring": draw.choice([0, 0, 0, 2])}
             for place in draw.sample(range(4), 4)]
    return {"kind": "collision", "balls": balls, "restitution": draw.choice([1, 1, 0.5]),
            "stick": draw.random() < 0.2,
            "table": {"track": track, "restitution": draw.choice([1, 0.8])}}


class Working(cli.CliTest):
    def check(self, *words):
        """Returns how many lines had sums in them."""
        checked = 0
        for line in self.cli("run", *words, "--working").stdout.splitlines():
            steps = re.split(r" ([=≈]) ", UNIT.sub("", line))
            if len(steps) < 5 or not all(map(NUMBERS_ONLY.fullmatch, (steps[-3], steps[-1]))):
                continue
            if steps[-3].endswith("/ 0"):
                continue
            # Half a unit of the fourth digit, in each part of a vector.
            tolerance = 1e-8 if steps[-2] == "=" else 7.1e-4
            result = work_out(steps[-1])
            self.assertAlmostEqual(work_out(steps[-3]), result, msg=line,
                                   delta=tolerance * max(1, abs(result)))
            checked += 1
        return checked

    def test_every_line_adds_up(self):
        draw = random.Random(4)
        for method in ("slope", "projection", "impulse", "simultaneous"):
            checked = 0
            for turn in range(12):
                name = self.write("a.carom", draw_scene(draw, track=turn % 2 == 1))
                checked += self.check(name, "--method", method, "--until", 2, "--stepping",
                                      "frames" if turn % 3 == 0 else "exact")
            self.assertGreater(checked, 100, method)

    def test_stages_add_up(self):
        cases = json.loads((cli.SOURCE / "tests/cli/cases/forces.json").read_text("utf-8"))
        checked = sum(self.check(self.write("a.carom", case["scene"]), "--until", 2)
                      for case in cases if "exit" not in case)
        self.assertGreater(checked, 150)

    def test_group_adds_up(self):
        places = [(1, 1), (1.9330127018922193, 1.25), (1.9330127018922193, 0.75)]
        balls = [{"x": x, "y": y, "radius": 0.25, "vx": int(x == 1), "mass": 2} for x, y in places]
        name = self.write("a.carom", {"kind": "collision", "balls": balls, "restitution": 0.5})
        self.assertEqual(self.check(name, "--method", "simultaneous", "--until", 1), 4)

    def test_track_gives_the_textbook_form_first(self):
        balls = [{"x": 1, "y": 1, "vx": 2}, {"x": 2, "y": 1, "vx": -1, "mass": 3}]
        name = self.write("a.carom", {"kind": "collision", "balls": balls, "restitution": 0.5,
                                      "table": {"track": True, "walls": False}})
        self.assertEqual(self.cli("run", name, "--working").stdout.splitlines()[3:6], [
            "Momentum balance: m₁v₁ + m₂v₂ = m₁v₁′ + m₂v₂′",
            "Right is positive: p = 1 × 2 + 3 × (−1) = −1 kg·m/s",
            "Restitution: v₂′ − v₁′ = e (v₁ − v₂) = 0.5 × (2 − (−1)) = 1.5 m/s"])

    def test_what_the_formula_never_used(self):
        balls = [{"x": 1, "y": 1, "vx": 2}, {"x": 2, "y": 1.1, "vx": -1, "mass": 3}]
        name = self.write("a.carom", {"kind": "collision", "balls": balls, "restitution": 0.5})
        self.assertIn("Never used: v₂ = (−1, 0) m/s\n  m₁ = 1 kg, m₂ = 3 kg\n  e = 0.5\n",
                      self.cli("run", name, "--working", "--method", "slope").stdout)
