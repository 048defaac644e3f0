"""The window's speed, on a private 1366×768 desktop that draws in software.

    bench_window.py BENCH-WINDOW SCHEMA-FOLDER
"""
import statistics
import subprocess
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "window"))
from program import Program  # noqa: E402

STARTS = 41
GAS_TARGET = 3.0
MAZE_TARGET = 2.0
START_TARGET = 1.5


def run(program: Program, mode: str) -> list[str]:
    return subprocess.run([program.path, mode], env=program.env, stdout=subprocess.PIPE, text=True,
                          check=True, timeout=600).stdout.split()


def time_start(program: Program, mode: str) -> tuple[float, float]:
    """CPU time and time on the clock up to the first frame, in ms."""
    began = time.monotonic() * 1000
    cpu, ended = map(float, run(program, mode))
    return cpu, ended - began


def report(what: str, figure: float, yardstick: float, target: float | None) -> bool:
    ratio = figure / yardstick
    met = target is None or ratio <= target
    verdict = "" if target is None else f" (target {target:g}×: {'met' if met else 'MISSED'})"
    print(f"{what}: {figure:.1f} ms against {yardstick:.1f} ms, {ratio:.2f}×{verdict}")
    return met


def measure(program: Program) -> bool:
    starts = [(time_start(program, "carom"), time_start(program, "blank")) for _ in range(STARTS)]
    cpu, clock = ([statistics.median(pair[side][kind] for pair in starts) for side in (0, 1)]
                  for kind in (0, 1))
    words = run(program, "frames")
    frames = dict(zip(words[::2], map(float, words[1::2])))
    return all([
        report("A frame of 2,000 discs in each panel, against empty tables",
               frames["gas"], frames["empty-table"], GAS_TARGET),
        report("A frame of a 1000×1000 maze, against a 2×2 one",
               frames["large-maze"], frames["least-maze"], MAZE_TARGET),
        report("Start-up in CPU time, against a blank libadwaita window",
               cpu[0], cpu[1], START_TARGET),
        report("The same on the clock", clock[0], clock[1], None),
    ])


def main() -> int:
    program = Program(path=Path(sys.argv[1]).resolve(), screen_reader=True,
                      env={"GSETTINGS_SCHEMA_DIR": str(Path(sys.argv[2]).resolve())})
    try:
        return 0 if measure(program) else 1
    finally:
        program.desktop.close()


if __name__ == "__main__":
    sys.exit(main())
