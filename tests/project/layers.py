"""What may include what under src/: the order of the layers, their libraries, and no circles."""
import graphlib
import re
from pathlib import Path

# `cli` and `app` share the last place, and neither may use the other.
RANKS = {"base": 0, "code": 1, "physics": 2, "maze": 3, "scene": 4, "timeline": 5, "render": 6,
         "export": 7, "document": 8, "cli": 9, "app": 9}
FIRST_USERS = {"jansson": "scene", "cairo": "render", "pango": "render", "gif_lib": "export",
               "gtk": "app", "gdk": "app", "gsk": "app", "graphene": "app", "adwaita": "app"}
INCLUDE = re.compile(r'^\s*#\s*include\s*[<"]([^">]+)[">]', re.MULTILINE)


def may_include(layer: str, header: str) -> bool:
    if ".." in header:
        return False
    used = header.split("/")[0]
    if used not in RANKS:
        used = next((user for prefix, user in FIRST_USERS.items() if header.startswith(prefix)),
                    layer)
    return used == layer or RANKS[used] < RANKS[layer] and (layer, used) != ("maze", "physics")


def find_faults(sources: Path) -> list[str]:
    return [f"{path.relative_to(sources)} includes {header}"
            for path in sorted(sources.glob("*/**/*.[ch]"))
            for header in INCLUDE.findall(path.read_text(encoding="utf-8"))
            if not may_include(path.relative_to(sources).parts[0], header)]


def get_module(path: str) -> str:
    """x.c, x.h and x-private.h are one module."""
    return re.sub(r"(-private)?\.[ch]$", "", path)


def find_circle(sources: Path) -> list[str]:
    """Modules that include each other, the first of them again at the end; empty if none do."""
    uses: dict[str, set[str]] = {}
    for path in sorted(sources.glob("**/*.[ch]")):
        module = get_module(path.relative_to(sources).as_posix())
        headers = INCLUDE.findall(path.read_text(encoding="utf-8"))
        uses.setdefault(module, set()).update(
            {get_module(header) for header in headers if (sources / header).exists()} - {module})
    try:
        graphlib.TopologicalSorter(uses).prepare()
    except graphlib.CycleError as error:
        return list(error.args[1])
    return []
