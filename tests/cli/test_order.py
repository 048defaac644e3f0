"""Balls that meet at once, and what only the guard against endless collisions has done."""
import re
import subprocess

import cli

ORDER = "another order would give another result"
THREE = [{"x": 1, "y": 1, "vx": 1}, {"x": 2, "y": 1}, {"x": 3, "y": 1, "vx": -1}]


def track(balls, restitution, *panels, **table):
    return {"kind": "collision", "balls": balls, "restitution": restitution, "panels": panels,
            "table": {"width": 12, "height": 2, "track": True, "walls": False, **table}}


class Order(cli.CliTest):
    def says_so(self, scene):
        """Holds the working and the verdict to each other."""
        name = self.write("a.carom", {**scene, "panels": scene["panels"] * 2})
        working = self.cli("run", name, "--working").stdout
        verdict = self.cli("compare", name).stdout.splitlines()[-1]
        self.assertEqual(ORDER in working.lower(), ORDER in verdict)
        return ORDER in verdict

    def changes_when_renumbered(self, scene):
        forward, backward = (
            self.json("run", self.write("b.carom", {**scene, "balls": balls}))["balls"]
            for balls in (scene["balls"], scene["balls"][::-1]))
        return any(abs(a["vx"] - b["vx"]) > 1e-4 for a, b in zip(forward, backward[::-1]))

    def test_it_is_said_just_where_the_numbers_decide(self):
        cradle = [{"x": 1, "y": 1, "vx": 1}] + [{"x": x, "y": 1, "radius": 0.25}
                                                for x in (2, 2.5, 3)]
        heavy = [{**THREE[0], "mass": 3}, *THREE[1:]]
        for balls, e, panel, matters in [
                (THREE, 0.5, {"method": "impulse"}, True),
                (THREE, 0.5, {"method": "impulse", "stepping": "frames"}, True),
                (heavy, 1, {"method": "impulse"}, True),
                (THREE, 0.5, {"method": "simultaneous"}, False),
                (THREE, 1, {"method": "impulse"}, False),
                (THREE, 0, {"method": "impulse"}, False),
                (THREE, 1, {"method": "impulse", "stick": True}, False),
                (THREE[:2], 0.5, {"method": "impulse"}, False),
                (cradle, 1, {"method": "impulse"}, False)]:
            with self.subTest(balls=balls, e=e, panel=panel):
                scene = track(balls, e, panel)
                self.assertEqual(self.changes_when_renumbered(scene), matters)
                self.assertEqual(self.says_so(scene), matters)

    def test_the_key_says_so_and_the_sheet_does_not(self):
        self.cli("worksheet", self.write("a.carom", track(THREE, 0.5, {})), "-o", "a.pdf")
        text = subprocess.check_output(["pdftotext", self.folder / "a.pdf", "-"], text=True)
        sheet, key = re.sub(r"[ \n]+", " ", text).lower().split("\f", 1)
        self.assertIn(ORDER, key)
        self.assertNotIn(ORDER, sheet)

    def test_two_balls_show_the_impulse_method_under_either_id(self):
        texts = {self.cli("run", self.write("a.carom", track(THREE[:2], 0.5, {"method": method})),
                          "--working").stdout for method in ("impulse", "simultaneous")}
        self.assertEqual([text.splitlines()[0] for text in texts], ["Impulse method"])


class Guard(cli.CliTest):
    def test_carts_with_no_restitution_agree_with_stuck_ones(self):
        for method in ("impulse", "simultaneous"):
            for count in (3, 4, 6):
                with self.subTest(method=method, count=count):
                    carts = [{"x": 1 + i, "y": 1, "vx": 0 if i else 2} for i in range(count)]
                    name = self.write("a.carom", track(carts, 0, {"method": method},
                                                       {"method": method, "stick": True}))
                    self.assertFalse(self.json("compare", name)["diverges"])

    def test_the_hit_is_worked_out(self):
        """Two carts at 1 m/s reach a third: the endless hits end with 2 kg·m/s over 3 kg."""
        carts = [{"x": 1, "y": 1, "vx": 2}, {"x": 2, "y": 1}, {"x": 3, "y": 1}]
        name = self.write("a.carom", track(carts, 0, {}, {"stick": True}))
        text = self.cli("compare", name).stdout
        for cart in "₁₂₃":
            self.assertIn(f"→ v{cart}′ ≈ 0.6667 m/s", text)
        self.assertNotIn("×10⁻", text)

    def test_a_real_difference_is_still_found(self):
        """At a wall the stuck carts bounce as one, and the loose ones run into each other."""
        carts = [{"x": 9, "y": 1, "vx": 2}, {"x": 10, "y": 1}, {"x": 11, "y": 1}]
        name = self.write("a.carom", track(carts, 0, {}, {"stick": True}, walls=True))
        self.assertEqual(self.json("compare", name)["causes"], ["restitution"])

    def test_its_speed_is_not_a_moving_target(self):
        """A train of balls piles up at a dead wall, so that every target is at rest."""
        train = [{"x": 11.75, "y": 1}] + [{"x": 11 - 0.51 * i, "y": 1, "vx": 1} for i in range(8)]
        for mass, causes in ((1, None), (2, ["unequal-masses"])):
            scene = track([*train, {"x": 1, "y": 1, "vx": 1, "mass": mass}], 1,
                          {"method": "projection"}, {"method": "impulse"}, walls=True)
            scene["table"]["restitution"] = 0
            self.assertEqual(self.json("compare", self.write("a.carom", scene)).get("causes"),
                             causes)
