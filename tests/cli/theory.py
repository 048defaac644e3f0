"""What a textbook says of a scene, worked out without Carom: collisions without drag, and searches.

Vectors are complex numbers, and balls count from 0.
"""
import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any

Scene = dict[str, Any]
Cell = tuple[int, int]
TOUCH = 1e-7
# The lessons' faulty programs, each known by a piece of its text.
PROGRAMS = {"k = dx / dy": "slope", "b.vx = vx;": "swap", "nx = b.x - a.x,": "long normal"}
WAYS = {"D": (1, 0), "U": (-1, 0), "R": (0, 1), "L": (0, -1)}


@dataclass
class Ball:
    mass: float
    radius: float
    place: complex
    velocity: complex
    spring: float = 0


@dataclass
class Rule:
    method: str
    restitution: float
    stick: bool


def dot(a: complex, b: complex) -> float:
    return (a * b.conjugate()).real


def get_balls(scene: Scene) -> list[Ball]:
    return [Ball(ball["mass"], ball["radius"], complex(ball["x"], ball["y"]),
                 complex(ball["vx"], ball["vy"]), ball.get("spring", 0)) for ball in scene["balls"]]


def get_rule(scene: Scene, panel: int) -> Rule:
    own = scene["panels"][panel]
    stick = own.get("stick", scene.get("stick", False))
    method = next((name for mark, name in PROGRAMS.items() if mark in own.get("code", "")),
                  own["method"])
    return Rule(method, 0 if stick else own.get("restitution", scene["restitution"]), stick)


def get_normal(a: Ball, b: Ball) -> complex:
    return (b.place - a.place) / abs(b.place - a.place)


def get_closing(a: Ball, b: Ball) -> float:
    return dot(a.velocity - b.velocity, get_normal(a, b))


def hit(a: Ball, b: Ball, rule: Rule) -> None:
    normal, closing = get_normal(a, b), get_closing(a, b)
    if rule.method in ("slope", "projection"):
        if dot(b.velocity, -normal) > dot(a.velocity, normal):
            a, b = b, a
        b.velocity = dot(a.velocity, normal) * normal
        a.velocity -= b.velocity
    elif rule.method == "swap":
        a.velocity, b.velocity = b.velocity, a.velocity
    elif rule.stick:
        a.velocity = b.velocity = (a.mass * a.velocity + b.mass * b.velocity) / (a.mass + b.mass)
    else:
        reduced = a.mass * b.mass / (a.mass + b.mass)
        parting = math.sqrt((rule.restitution * closing) ** 2 + 2 * (a.spring + b.spring) / reduced)
        if rule.method == "long normal":
            normal *= abs(b.place - a.place) ** 2
        a.velocity -= reduced * (closing + parting) * normal / a.mass
        b.velocity += reduced * (closing + parting) * normal / b.mass
        a.spring = b.spring = 0


def list_closing(balls: list[Ball]) -> list[tuple[Ball, Ball]]:
    return [(a, b) for a, b in combinations(balls, 2)
            if abs(b.place - a.place) <= (a.radius + b.radius) * (1 + TOUCH)
            and (get_closing(a, b) > 1e-12 or a.spring + b.spring > 0)]


def hit_all(balls: list[Ball], rule: Rule) -> None:
    """Every contact of one instant. Together, they take 1 + e times the stopping impulses."""
    while pairs := list_closing(balls):
        if rule.method != "simultaneous" or len(pairs) == 1:
            hit(*pairs[0], rule)
            continue
        before = [ball.velocity for ball in balls]
        for _ in range(200):
            for a, b in pairs:
                hit(a, b, Rule("impulse", 0, False))
        for ball, old in zip(balls, before):
            ball.velocity += rule.restitution * (ball.velocity - old)


def hit_wall(ball: Ball, normal: complex, restitution: float) -> None:
    ball.velocity -= (1 + restitution) * dot(ball.velocity, normal) * normal


def list_waits(balls: list[Ball], table: Scene) -> Iterator[tuple[float, Ball, complex]]:
    """The time to each meeting, with a wall's normal or else 0."""
    for a, b in combinations(balls, 2):
        gap, speed = b.place - a.place, b.velocity - a.velocity
        reach = a.radius + b.radius
        square = dot(gap, speed) ** 2 - abs(speed) ** 2 * (abs(gap) ** 2 - reach ** 2)
        if dot(gap, speed) < -1e-12 and square > 0:
            yield max(0, (-dot(gap, speed) - math.sqrt(square)) / abs(speed) ** 2), a, 0
    for ball in balls if table["walls"] else []:
        for normal, place in ((-1, 0), (-1j, 0), (1, table["width"]), (1j, table["height"])):
            if (speed_to := dot(ball.velocity, normal)) > 0:
                yield (place - dot(ball.place, normal) - ball.radius) / speed_to, ball, normal


@dataclass
class Instant:
    time: float
    at_wall: bool
    before: list[Ball]
    after: list[Ball]


def run(scene: Scene, panel: int) -> Iterator[Instant]:
    balls, time = get_balls(scene), 0.0
    while waits := list(list_waits(balls, scene["table"])) + [
            (0, a, 0) for a, _ in list_closing(balls)]:
        wait, struck, normal = min(waits, key=lambda meeting: meeting[0])
        time += wait
        for ball in balls:
            ball.place += wait * ball.velocity
        before = [replace(ball) for ball in balls]
        if normal:
            hit_wall(struck, normal, scene["table"].get("restitution", 1))
        else:
            hit_all(balls, get_rule(scene, panel))
        yield Instant(time, bool(normal), before, [replace(ball) for ball in balls])


def search(rows: list[str], solver: str, order: str) -> Iterator[Cell]:
    """The cells in order of entry, goals too. Diagonals cost the same as other moves."""
    tiles = {(row, column): tile for row, line in enumerate(rows)
             for column, tile in enumerate(line) if tile != "#"}
    start = next(cell for cell, tile in tiles.items() if tile == "S")
    goals = [] if solver == "flood" else [cell for cell, tile in tiles.items() if tile == "G"]
    ways = ([((point[0] == "S") - (point[0] == "N"), (point[-1] == "E") - (point[-1] == "W"))
             for point in order.split(",")] if "," in order else [WAYS[way] for way in order])
    marked: set[Cell] = set()

    def descend(cell: Cell) -> Iterator[Cell | None]:
        """Gives None for a look outside the grid."""
        if not (0 <= cell[0] < len(rows) and 0 <= cell[1] < len(rows[0])):
            yield None
        elif cell in goals:
            yield cell
        elif cell in tiles and (cell not in marked or solver == "dfs-unmarked"):
            marked.add(cell)
            yield cell
            for row, column in ways:
                yield from descend((cell[0] + row, cell[1] + column))
            if solver in ("dfs-erase", "dfs-all"):
                marked.remove(cell)

    def spread(first: Cell) -> Iterator[Cell]:
        waiting, costs = [first], {first: 0}

        def rank(cell: Cell) -> tuple[int, int]:
            h = min((abs(cell[0] - row) + abs(cell[1] - column) for row, column in goals),
                    default=0)
            return {"dijkstra": (costs[cell], 0), "astar": (costs[cell] + h, h),
                    "greedy": (h, 0)}.get(solver, (0, 0))

        while waiting:
            cell = waiting[-1] if solver == "stack" else min(waiting, key=rank)
            waiting.remove(cell)
            marked.add(cell)
            yield cell
            for other in ((cell[0] + row, cell[1] + column) for row, column in ways):
                if other not in tiles or other in marked:
                    continue
                cost = costs[cell] + (int(tiles[other]) if tiles[other].isdigit() else 1)
                if other in waiting and solver in ("dijkstra", "astar") and cost < costs[other]:
                    waiting.remove(other)
                if other not in waiting or solver == "bfs-late-mark":
                    costs[other] = cost
                    waiting.append(other)

    cells = (descend(start) if solver.startswith("dfs") else spread(start) if solver != "flood"
             else (cell for first in tiles if first not in marked for cell in spread(first)))
    for cell in cells:
        if cell:
            yield cell
        if (cell in goals and solver not in ("dfs-all", "dfs-no-return")
                or not cell and solver == "dfs-no-bounds"):
            return
