"""The lessons with forces and pairs, solved as a textbook solves each, for any of their numbers.

Each gives the values of its fields, and by unit all that its working may arrive at.
"""
import math
from collections.abc import Callable
from dataclasses import dataclass, field

from theory import Scene


@dataclass
class Solution:
    fields: dict[str, float] = field(default_factory=dict)
    results: dict[str, list[float]] = field(
        default_factory=lambda: {"m/s": [], "kg·m/s": [], "N·s": [], "J": []})

    def change(self, masses: list[float], before: list[float], after: list[float]) -> float:
        """Returns the kinetic energy lost."""
        lost = sum(m * (v * v - w * w) / 2 for m, v, w in zip(masses, before, after))
        self.results["m/s"] += [*before, *after, after[-1] - after[0]]
        self.results["kg·m/s"].append(sum(m * v for m, v in zip(masses, before)))
        self.results["N·s"] += [m * (w - v) for m, v, w in zip(masses, before, after)]
        self.results["J"].append(abs(lost))
        return lost

    def part(self, m1: float, m2: float, v1: float, v2: float, speed: float) -> tuple[float, float]:
        """The velocities with which two bodies part at this relative speed."""
        centre = (m1 * v1 + m2 * v2) / (m1 + m2)
        after = centre - speed * m2 / (m1 + m2), centre + speed * m1 / (m1 + m2)
        self.change([m1, m2], [v1, v2], list(after))
        return after

    def bounce(self, mass: float, speed: float, e: float) -> None:
        """On the floor, and up to the top, a few times over."""
        for _ in range(4):
            self.change([mass], [-speed], [e * speed])
            speed *= e
            self.change([mass], [speed], [0])


def get_masses(scene: Scene) -> list[float]:
    return [ball["mass"] for ball in scene["balls"]]


def get_drop(scene: Scene) -> tuple[float, float]:
    """The height of the lowest ball, and the speed with which it lands."""
    height = scene["balls"][0]["x"] - scene["balls"][0]["radius"]
    return height, math.sqrt(2 * scene["gravity"] * height)


def bounce_then_stick(scene: Scene, out: Solution) -> dict[str, float]:
    (m1, m2, m3), v = get_masses(scene), scene["balls"][0]["vx"]
    v1, v2 = out.part(m1, m2, v, 0, v)
    v3, _ = out.part(m2, m3, v2, 0, 0)
    return {"v1'": v1, "v2'": v2, "p2'": m2 * v2, "v3''": v3,
            "Ek' - Ek''": m2 * v2 ** 2 / 2 - (m2 + m3) * v3 ** 2 / 2}


def equal_and_opposite(scene: Scene, out: Solution) -> dict[str, float]:
    (m1, m2), v, tau = get_masses(scene), scene["balls"][0]["vx"], scene["contact_time"]
    impulse = m2 * out.part(m1, m2, v, 0, v)[1]
    return {"tau": tau, "J": impulse, "Fmean": impulse / tau, "Fmean / m1": impulse / tau / m1,
            "Fmean / m2": impulse / tau / m2}


def rocket_in_bursts(scene: Scene, out: Solution) -> dict[str, float]:
    m1, m2, m3 = get_masses(scene)
    u, second_u = (pair["release"]["speed"] for pair in scene["pairs"])
    assert u == second_u, "the question gives one speed for both"
    _, first = out.part(m1, m2 + m3, 0, 0, u)
    _, second = out.part(m2, m3, first, first, u)
    return {"u": u, "v3'": first, "v3''": second, "v3'' - v3'": second - first, "p''": 0}


def slide(scene: Scene, out: Solution) -> dict[str, float]:
    """A bullet in a block, or a block on a plank, which both end at a common velocity."""
    (m1, m2), v, (pair,) = get_masses(scene), scene["balls"][0]["vx"], scene["pairs"]
    force = pair.get("resistance") or pair["mu"] * m1 * scene["gravity"]
    common, _ = out.part(m1, m2, v, 0, 0)
    left = (m1 + m2) * common ** 2 / 2
    heat = m1 * v * v / 2 - left
    return {"f": force, "mu_pair": pair.get("mu", 0), "v1'": common, "v2'": common, "Ek'": left,
            "Q'": heat, "d'": heat / force, "t'": m2 * common / force,
            "s2'": m2 * common ** 2 / 2 / force}


def bouncing_ball(scene: Scene, out: Solution) -> dict[str, float]:
    (mass,), (height, speed), e = get_masses(scene), get_drop(scene), scene["table"]["restitution"]
    out.bounce(mass, speed, e)
    return {"h1": height, "before_wall(v1)": -speed, "wall(v1)": e * speed,
            "wall(p1) - before_wall(p1)": mass * (1 + e) * speed, "turn(h1)": e * e * height,
            "rest(t)": speed / scene["gravity"] * (1 + e) / (1 - e)}


def egg_and_pillow(scene: Scene, out: Solution) -> dict[str, float]:
    (mass,), (height, speed) = get_masses(scene), get_drop(scene)
    out.change([mass], [-speed], [0])
    fields = {"h1": height, "wall(J)": mass * speed}
    for form, panel in zip(("{}", "second({})"), scene["panels"], strict=True):
        mean = mass * speed / panel["contact_time"]
        fields |= {form.format("tau"): panel["contact_time"], form.format("wall(Fmean)"): mean,
                   form.format("wall(Fcontact)"): mean + mass * scene["gravity"]}
    return fields


def spring_bumper(scene: Scene, out: Solution) -> dict[str, float]:
    (m1, m2), v, k = get_masses(scene), scene["balls"][0]["vx"], scene["pairs"][0]["stiffness"]
    common, _ = out.part(m1, m2, v, 0, 0)
    stored = m1 * v * v / 2 - (m1 + m2) * common ** 2 / 2
    v1, v2 = out.part(m1, m2, v, 0, v)
    return {"k": k, "common(v1)": common, "common(Ep)": stored, "v1'": v1, "v2'": v2,
            "common(compression)": math.sqrt(2 * stored / k)}


def steady_push(scene: Scene, out: Solution) -> dict[str, float]:
    time, (force,) = scene["view"]["length"], {ball["force"] for ball in scene["balls"]}
    fields = {"F1": force, "end(t)": time}
    for n, mass in enumerate(get_masses(scene), 1):
        out.change([mass], [0], [force * time / mass])
        fields |= {f"end(p{n})": force * time, f"end(v{n})": force * time / mass}
    return fields


def tennis_on_basketball(scene: Scene, out: Solution) -> dict[str, float]:
    (m1, m2), (height, speed) = get_masses(scene), get_drop(scene)
    out.change([m1], [-speed], [speed])
    v1, v2 = out.part(m1, m2, speed, -speed, 2 * speed)
    out.bounce(m1, abs(v1), 1)
    out.bounce(m2, v2, 1)
    return {"h1": height, "abs(before(v2))": speed, "v1'": v1, "v2'": v2,
            "v2'^2 / (2 * g)": v2 * v2 / (2 * scene["gravity"])}


LESSONS: dict[str, Callable[[Scene, Solution], dict[str, float]]] = {
    "block-on-plank": slide, "bounce-then-stick": bounce_then_stick, "bouncing-ball": bouncing_ball,
    "bullet-in-block": slide, "egg-and-pillow": egg_and_pillow,
    "equal-and-opposite": equal_and_opposite, "rocket-in-bursts": rocket_in_bursts,
    "spring-bumper": spring_bumper, "steady-push": steady_push,
    "tennis-on-basketball": tennis_on_basketball}


def solve(lesson: str, scene: Scene) -> Solution | None:
    if lesson not in LESSONS:
        return None
    solution = Solution()
    solution.fields = LESSONS[lesson](scene, solution) | {"g": scene.get("gravity", 9.8)}
    return solution
