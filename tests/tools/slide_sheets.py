"""Lays the lessons' question and answer slides out on contact sheets: ./dev slides"""
import argparse
import os
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

TESTS = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(TESTS / "window"))
from program import Program  # noqa: E402

COLUMNS, ROWS, SHEET_WIDTH = 4, 4, 2400


def take_slides(build: Path, folder: Path, names: str) -> bool:
    """Prints what is wrong with them, and returns whether nothing is."""
    program = Program()
    try:
        done = subprocess.run(
            [build / "tests" / "test-app", "-p", "/slides"], cwd=program.home, text=True,
            env={**program.env, "CAROM_SLIDES": str(folder), "CAROM_SLIDES_OF": names},
            stdout=subprocess.PIPE)
    finally:
        program.close()
    for line in done.stdout.splitlines():
        if line.startswith(("# FAULT", "Bail out! ")):
            print(line.removeprefix("# FAULT "))
    return done.returncode == 0


def make_sheets(slides: Path, folder: Path) -> None:
    """A series of sheets for each language and size, with each answer beside its question."""
    series: dict[str, list[Path]] = defaultdict(list)
    for question in sorted(slides.glob("*.question.png")):
        _, language, size, _, _ = question.name.split(".")
        answer = question.with_name(question.name.replace(".question.", ".answer."))
        series[f"{language}-{size}"] += [question, answer]
    for name, pictures in series.items():
        for number, first in enumerate(range(0, len(pictures), COLUMNS * ROWS), 1):
            subprocess.run(["montage", "-label", "%t", *pictures[first:first + COLUMNS * ROWS],
                            "-scale", f"{SHEET_WIDTH // COLUMNS - 8}x", "-tile", f"{COLUMNS}x",
                            "-geometry", "+4+4", "-background", "#999",
                            folder / f"{name}-{number}.jpg"], check=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="?", default="",
                        help="a regular expression for names such as gas.en.1024x768")
    options = parser.parse_args()
    slides = options.folder.resolve() / "slides"
    slides.mkdir(parents=True, exist_ok=True)
    build = Path(os.environ.get("CAROM_BUILD", TESTS.parent / "build")).resolve()
    passed = take_slides(build, slides, options.names)
    make_sheets(slides, options.folder)
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
