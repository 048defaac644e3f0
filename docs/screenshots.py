"""Takes the guide's screenshots again, from the real window: ./dev screenshots"""
import subprocess
import sys
from pathlib import Path

DOCS = Path(__file__).resolve().parent
sys.path.insert(0, str(DOCS.parent / "tests" / "window"))
from driver import Driver  # noqa: E402

LANGUAGES = ("en", "zh_CN", "zh_TW")


def shoot(app: Driver, name: str, language: str) -> None:
    path = DOCS / "guide" / f"{name}-{language}.png"
    app.hover((0, app.size[1] - 1))
    app.wait(app.is_at_rest)
    app.screenshot(path)
    subprocess.run(["convert", path, "+dither", "-colors", "255", "-strip", f"PNG8:{path}"],
                   check=True)


def take_all(language: str) -> None:
    with Driver(language=language) as app:
        app.key("shift+Right", "shift+Right")
        shoot(app, "collisions", language)
        app.key("alt+2", *["Right"] * 20)
        shoot(app, "maze", language)
        app.key("alt+1", "ctrl+l")
        shoot(app, "lessons", language)
    with Driver("--present", "coupling-wagons", language=language) as app:
        for _ in range(3):
            app.wait(app.is_at_rest)
            app.key("Next")
        shoot(app, "presenting", language)


if __name__ == "__main__":
    for each in LANGUAGES:
        take_all(each)
