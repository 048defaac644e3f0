"""Holds po/ to the strings in the sources. Run as a script, this brings it up to date."""
import os
import re
import subprocess
import tempfile
from pathlib import Path

MARKED = re.compile(r'\b(N?C?_|ngettext|g_dngettext)\(\s*"|translatable="(yes|true|1)"')
XGETTEXT = ["xgettext", "--from-code=UTF-8", "--add-comments=Translators", "--add-location=file",
            "-k_", "-kN_", "-kC_:1c,2", "-kNC_:1c,2", "-kg_dngettext:2,3",
            "--flag=N_:1:pass-c-format", "--flag=C_:2:pass-c-format",
            "--flag=g_strdup_printf:1:c-format", "--flag=g_set_error:4:c-format"]


def gettext(top: Path, *command: object) -> subprocess.CompletedProcess[str]:
    return subprocess.run([str(word) for word in command], cwd=top, capture_output=True,
                          encoding="utf-8", env={**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": ""})


def find_sources(top: Path) -> list[str]:
    marked = [path for pattern in ("src/**/*.[ch]", "ui/**/*.ui") for path in top.glob(pattern)
              if MARKED.search(path.read_text(encoding="utf-8"))]
    return sorted(str(path.relative_to(top)) for path in [*marked, *top.glob("data/*.in")])


def read_list(path: Path) -> list[str]:
    return re.sub("#.*", "", path.read_text(encoding="utf-8")).split()


def extract(top: Path, template: Path) -> None:
    gettext(top, *XGETTEXT, "--force-po", "-o", template, *find_sources(top)).check_returncode()


def find_faults(top: Path) -> list[str]:
    listed, languages = read_list(top / "po/POTFILES"), read_list(top / "po/LINGUAS")
    faults = [f"POTFILES lacks {name}" for name in find_sources(top) if name not in listed]
    faults += [f"POTFILES names {name}, which is gone" for name in listed
               if not (top / name).exists()]
    faults += [f"LINGUAS lacks {path.stem}" for path in top.glob("po/*.po")
               if path.stem not in languages]
    with tempfile.TemporaryDirectory() as scratch:
        template = Path(scratch) / "carom.pot"
        extract(top, template)
        for catalogue in (f"po/{language}.po" for language in languages):
            checks: dict[str, list[object]] = {
                "missing or fuzzy": ["msgcmp", "--no-fuzzy-matching", catalogue, template],
                "stale": ["msgcmp", "--no-fuzzy-matching", "--use-untranslated", template,
                          catalogue],
                "malformed": ["msgfmt", "--check", "-o", os.devnull, catalogue],
            }
            for kind, command in checks.items():
                done = gettext(top, *command)
                if done.returncode:
                    faults.append(f"{catalogue} has {kind} entries:\n{done.stderr}")
            if "\n#~" in (top / catalogue).read_text(encoding="utf-8"):
                faults.append(f"{catalogue} has obsolete entries")
    return faults


def update(top: Path) -> None:
    """Starts a catalogue for a language that is new in LINGUAS."""
    (top / "po/POTFILES").write_text("".join(f"{name}\n" for name in find_sources(top)))
    with tempfile.TemporaryDirectory() as scratch:
        template = Path(scratch) / "carom.pot"
        extract(top, template)
        for language in read_list(top / "po/LINGUAS"):
            catalogue = f"po/{language}.po"
            if not (top / catalogue).exists():
                gettext(top, "msginit", "--no-translator", f"--locale={language}.UTF-8",
                        "-i", template, "-o", catalogue).check_returncode()
            gettext(top, "msgmerge", "-o", catalogue, catalogue, template).check_returncode()
            tidy = gettext(top, "msgattrib", "--no-obsolete", "--width=100", catalogue)
            tidy.check_returncode()
            # A date would make any two changes conflict.
            undated = re.sub('"POT-Creation-Date: .*\n', "", tidy.stdout)
            (top / catalogue).write_text(undated, encoding="utf-8")
            counts = gettext(top, "msgfmt", "--statistics", "-o", os.devnull, catalogue).stderr
            print(f"{catalogue}: {counts.strip()}")


if __name__ == "__main__":
    update(Path(__file__).resolve().parents[2])
