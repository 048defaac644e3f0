"""`run`, `compare` and `generate gas`: their options, and their text, JSON and CSV."""
import csv
import io
import json
import math

import cli


def scene(*balls, **more):
    return {"kind": "collision", "balls": [{"radius": 0.25, **ball} for ball in balls], **more}


STRIKER = {"x": 0.6, "y": 1.2, "vx": 2}
OBLIQUE = scene(STRIKER, {"x": 2, "y": 2, "vy": -1})
WEDGED = scene({"x": 1, "y": 0.25, "vy": 1}, table={"height": 0.5})


class Run(cli.CliTest):
    def table(self, *words):
        return list(csv.DictReader(io.StringIO(self.cli(*words, "--format", "csv").stdout)))

    def test_events_and_samples(self):
        result = self.json("run", self.write("a.carom", OBLIQUE), "--until", 1.25, "--events",
                           "--every", 0.1)
        self.assert_holds(result["events"], [
            {"time": 0.5, "kind": "bounce", "impulse": 2.2, "energy_lost": 0, "balls": [
                {"ball": 1, "before": [2, 0], "after": [0.24, -1.32]},
                {"ball": 2, "position": [2, 1.5], "after": [1.76, 0.32]}]},
            {"time": 0.5 + 0.95 / 1.32, "kind": "bottom-wall", "impulse": 2.64}])
        self.assertEqual([sample["time"] for sample in result["samples"]],
                         [tenths / 10 for tenths in range(13)])
        self.assert_holds(result, {"time": 1.25, "start": {"momentum": [2, -1], "energy": 2.5}})

    def test_sampling_changes_no_bit(self):
        name = self.write("a.carom", {**OBLIQUE, "drag": {"law": "sqrt", "strength": 0.1}})
        self.assertEqual(self.json("run", name)["balls"],
                         self.json("run", name, "--every", 0.07)["balls"])

    def test_until_defaults_to_the_timeline(self):
        self.assertEqual(self.json("run", self.write("a.carom", OBLIQUE))["time"], 10)
        name = self.write("b.carom", {**OBLIQUE, "view": {"length": 3}})
        self.assertEqual(self.json("run", name)["time"], 3)

    def test_second_panel(self):
        name = self.write("a.carom", {**OBLIQUE, "panels": [{}, {"stick": True}]})
        self.assert_holds(self.json("run", name, "--panel", 2, "--until", 1, "--events"),
                          {"events": [{"kind": "stick", "energy_lost": 1.25}]})

    def test_csv(self):
        name = self.write("a.carom", scene({**STRIKER, "label": "=1+1", "mass": 3},
                                           {"x": 2.1, "y": 1.2, "label": "红球"}, restitution=0))
        rows = self.table("run", name, "--until", 1, "--every", 0.25)
        self.assertEqual(len(rows), 10)
        self.assertEqual(rows[1]["label"], "红球")
        self.assertFalse(rows[0]["label"].startswith("="))
        self.assertEqual(self.table("run", name, "--until", 1), rows[-2:])
        self.assertAlmostEqual(float(rows[-2]["px (kg m/s)"]), 4.5)
        first, second = self.table("run", name, "--until", 1, "--events")
        self.assertAlmostEqual(float(first["energy lost (J)"]), 1.5)
        self.assertAlmostEqual(float(second["impulse x (N s)"]), 1.5)

    def test_csv_is_never_translated(self):
        words = ("run", self.write("a.carom", OBLIQUE), "--events", "--format", "csv")
        self.assertEqual(self.cli(*words).stdout, self.cli(*words, "--lang", "zh_TW").stdout)

    def test_text(self):
        name = self.write("a.carom", OBLIQUE)
        text = self.cli("run", name, "--until", 1, "--events", "--method", "slope").stdout
        self.assertIn("Ball 2: (0.000, −1.000) m/s → (1.280, 0.9600) m/s", text)
        self.assertRegex(text, r"Formula +\(0.000, 1.000\) kg·m/s, −0.5000 J")
        self.assertIn("冲量：I = ", self.cli("run", name, "--working", "--lang", "zh_CN").stdout)

    def test_early_ends_say_why(self):
        head_on = self.write("a.carom", scene(STRIKER, {"x": 2.1, "y": 1.2}))
        self.assertIn("Projection", self.cli("run", head_on, "--method", "slope").stdout)
        self.assertEqual(len(self.json("run", head_on, "--method", "slope", "--every", 0.2)
                             ["samples"]), 3)
        self.assertIn("jammed", self.cli("run", self.write("b.carom", WEDGED), status=3).stdout)

    def test_wrong_usage(self):
        name = self.write("a.carom", OBLIQUE)
        for words, said in [(["--method", "magic"], "simultaneous"), (["--panel", 2], "--panel"),
                            (["--stepping", "fine"], "frames"), (["--until", -1], "--until"),
                            (["--every", 0], "--every"), (["--until", "soon"], "--until"),
                            (["--working", "--format", "json"], "--events"),
                            (["--events", "--every", 1, "--format", "csv"], "one table")]:
            with self.subTest(words):
                done = self.cli("run", name, *words, status=2)
                self.assertIn(said, done.stderr)
                self.assertEqual(done.stdout, "")

    def test_maze_is_refused(self):
        name = self.write("m.carom", {"kind": "maze", "rows": ["S.G"]})
        for command in ("run", "compare"):
            self.assertIn("solve", self.cli(command, name, status=1).stderr)

    def test_compare(self):
        name = self.write("a.carom", {**OBLIQUE, "restitution": 0.5})
        text = self.cli("compare", name).stdout
        self.assertIn("part at t = 0.500 s: the slope formula assumes ball 2 is at rest; ", text)
        self.assertIn("Momentum is not conserved", text.split("Impulse method")[0])
        self.assertIn("Momentum is conserved", text.split("Impulse method")[1])
        self.assertEqual(self.table("compare", name)[0]["causes"], "restitution target-moving")
        self.assertIn("agree", self.cli("compare", name, "--until", 0).stdout)


class Gas(cli.CliTest):
    def test_seed_decides(self):
        first, again, other = (self.cli("generate", "gas", "--seed", seed).stdout
                               for seed in (4, 4, 5))
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)

    def test_settings(self):
        self.cli("generate", "gas", "--count", 300, "--radius", "10 cm", "--speed", 2, "--mass",
                 0.5, "-o", "gas.carom")
        balls = json.loads((self.folder / "gas.carom").read_text())["balls"]
        self.assertEqual(len(balls), 300)
        for ball in balls:
            self.assertEqual(ball["radius"], 0.1)
            self.assertAlmostEqual(math.hypot(ball["vx"], ball["vy"]), 2)
        self.assertAlmostEqual(self.json("run", "gas.carom", "--until", 2)["energy"], 300)

    def test_no_room(self):
        self.cli("generate", "gas", "--radius", 1, "--width", 5, "-o", "gas.carom", status=1)
        self.assertFalse((self.folder / "gas.carom").exists())
        self.assertIn("--count", self.cli("generate", "gas", "--count", 0, status=2).stderr)
