"""What the monkey types, presses and pastes. An entry that is repeated comes up more often."""
import json
import random
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]

GOOD_VALUES = "0 1 2 3 5 12 40 0.05 0.25 0.5 0.9 1.5 -1 -2.5 1/3 1,5 45 90 200".split()
ODD_VALUES = ["", " ", "-0", "1e-9", "1e-320", "1e6", "1e308", "-1e308", "1e999", "nan", "inf",
              "1/0", "1000", "100000", "4294967296", "9" * 40, "0.000001", "675 g", "3 cm", "two",
              "%s%n", "<b>&", '"\\', "1,1 1,2 2,2", "(0, 0) -> (99999, -1)"]
WORDS = ["１．５", "−３", "动量守恒吗？", "a\nb\n\nc", "\u202eabc", "e\u0301" * 30, "W" * 2000,
         "a long question " * 60, "visit (1, 1)\nvisit (1, 2)\n", '{"x": 1, "y": 1, "vx": 3}']
# Typed into the code editor: pieces that compile, pieces that do not, and some that stop a run.
CODE = ["{", "}", ";", "(", "/*", "//", "a.vx = 0;", "b.vy += 1 / 2;", "b.x += 1e9;", "return;",
        "while (true) {}", "a.vx = 1 / 0.0;", "double q = sqrt(-1);", "collide(b, a);", "e = 2;",
        "void other(Ball a, Ball b) { a.vx = b.vx; }", "PVector w = new PVector(a.vx, a.vy);"]
CODE_KEYS = """Return Up Down Down Home End End BackSpace Delete shift+End shift+Down ctrl+x ctrl+z
    ctrl+z ctrl+y F8 F8 shift+F8 Tab""".split()

# These keep the scene that is open, and the focus away from the header bar.
SCENE_KEYS = """space space Next Next Next Prior Home End shift+Right shift+Right shift+Left Return
    Delete BackSpace Insert Escape Escape Menu ctrl+Left ctrl+Right ctrl+Up ctrl+Down ctrl+d ctrl+a
    ctrl+shift+Left ctrl+shift+Right ctrl+shift+Up ctrl+shift+Down ctrl+z ctrl+z ctrl+y ctrl+plus
    ctrl+minus ctrl+0 alt+Up alt+Down F2 F8 shift+F8 F9 r""".split()
KEYS = SCENE_KEYS + """Tab Tab Tab shift+Tab ctrl+Tab Left Right Right Right Up Down alt+1 alt+2
    alt+Left alt+Right F5 F11 ctrl+c ctrl+shift+c ctrl+v ctrl+s ctrl+o ctrl+p""".split()
# These start an animation, most of them a toast.
TELLING_KEYS = "ctrl+v ctrl+c ctrl+shift+c ctrl+shift+c Next Next F5 F9 Escape".split()
POPOVER_KEYS = "Down Down Up Right Left Tab Return space Escape".split()
MODIFIERS = [None] * 7 + ["shift", "ctrl", "alt"]
MODELS = "track comparison maze bumper bullet plank recoil bounce-stick push drop slope".split()
SOLVERS = """dfs dfs-erase dfs-all dfs-stack bfs stack flood dijkstra astar greedy dfs-unmarked
    dfs-no-return dfs-no-bounds bfs-late-mark""".split()
PAIR_RULES: list[dict[str, object]] = [
    {"restitution": 0.5}, {"stick": True}, {"stiffness": 200, "length": 0.4}, {"resistance": 30},
    {"stiffness": 1e6, "length": 1, "attached": True}, {"mu": 0.3},
    {"release": {"time": 0.5, "speed": 2}}]


def list_samples() -> list[Path]:
    return sorted(path for folder in ("data/lessons/*.carom", "tests/fuzz/seeds/scene/*",
                                      "tests/fuzz/seeds/maze/*") for path in TOP.glob(folder))


def pick_lesson(dice: random.Random) -> str:
    return dice.choice(sorted(TOP.glob("data/lessons/*.carom"))).stem


def make_value(dice: random.Random) -> str:
    return dice.choice(GOOD_VALUES if dice.random() < 0.65 else ODD_VALUES)


def _make_collision(dice: random.Random) -> str:
    unit = dice.choice([1, 1, 1, 0.01, 100])
    balls = [{"x": unit * (0.3 + index % 8 * 0.45), "y": unit * (0.3 + index // 8 * 0.45),
              "radius": unit * dice.choice([0.01, 0.1, 0.225]), "mass": dice.choice([1, 2, 1000]),
              "vx": unit * dice.choice([0, 1, -2, 50]), "vy": unit * dice.choice([0, 0, 1])}
             for index in range(dice.choice([0, 1, 2, 3, 30]))]
    methods = ["slope", "projection", "impulse", "simultaneous", "none"]
    return json.dumps({
        "kind": "collision", "title": dice.choice(WORDS), "question": dice.choice(WORDS),
        "answer": dice.choice(WORDS), "balls": balls, "restitution": dice.choice([0, 0.5, 1]),
        "table": {"width": 4 * unit, "height": 2 * unit, "walls": dice.random() < 0.7},
        "view": {"predict": dice.random() < 0.3},
        "panels": [{"method": dice.choice(methods), "stepping": dice.choice(["exact", "frames"])}
                   for _ in range(dice.randint(1, 2))]})


def _make_track(dice: random.Random) -> str:
    count = dice.choice([2, 2, 3, 16])
    balls = [{"x": 1 + index, "y": 1, "vx": dice.choice([0, 0, 0, 3, -1, 400]),
              "radius": dice.choice([0.02, 0.15, 0.5]), "mass": dice.choice([0.01, 1, 3]),
              "force": dice.choice([0, 0, 0, 5]), "mu": dice.choice([0, 0, 0.2])}
             for index in range(count)]
    pairs = [dict(dice.choice(PAIR_RULES), balls=[first, first + 1])
             for first in range(1, count) if dice.random() < 0.7]
    return json.dumps({
        "kind": "collision", "balls": balls, "pairs": pairs,
        "restitution": dice.choice([0, 0.5, 1]), "contact_time": dice.choice([0, 0.01]),
        "table": {"track": True, "width": count + 1, "slope": dice.choice([0, 0, 30, -90])},
        "view": {"tab": dice.choice(["working", "graphs"]), "look_inside": dice.random() < 0.5,
                 "second_graph": dice.choice(["none", "force", "bars", "histogram"])},
        "panels": [{"method": "simultaneous"}] * dice.randint(1, 2)})


def _make_maze(dice: random.Random) -> str:
    height, width = (dice.choice([2, 3, 8, 20, 150]) for _ in range(2))
    symbols = dice.choice(["...#", "....29#"])
    cells = "S" + "".join(dice.choices(symbols, k=height * width - 2)) + "G"
    rows = [cells[start:start + width] for start in range(0, len(cells), width)]
    if dice.random() < 0.5:
        return "\n".join(rows)
    return json.dumps({
        "kind": "maze", "rows": rows, "moves": dice.choice(["four", "eight", "octile"]),
        "panels": [{"solver": dice.choice(SOLVERS)} for _ in range(dice.randint(1, 2))]})


def _make_program(dice: random.Random) -> str:
    return "".join(f"void hit{number}(Ball a, Ball b) {{\n  {dice.choice(CODE)}\n"
                   "  double t = a.vx;  a.vx = b.vx;  b.vx = t;\n}\n"
                   for number in range(dice.choice([1, 1, 1, 2, 12])))


def _read_sample(dice: random.Random) -> str:
    return dice.choice(list_samples()).read_text(errors="replace")


def make_paste(dice: random.Random) -> str:
    """A scene, a maze or a program, now and then with a piece missing."""
    text = dice.choice([_make_collision, _make_track, _make_maze, _make_program,
                        _read_sample])(dice)
    if dice.random() < 0.15:
        cut = dice.randrange(len(text))
        return text[:cut] + text[cut + 3:]
    return text
