"""The widgets of the running program, as it tells them itself through the module of probe.c.

Places are logical pixels of the screen.
"""
from __future__ import annotations

import json
import socket
from typing import Any, Iterator, NamedTuple

from desktop import PATIENCE


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def area(self) -> int:
        return self.width * self.height

    def at(self, across: float = 0.5, down: float = 0.5) -> tuple[int, int]:
        return round(self.x + across * self.width), round(self.y + down * self.height)

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height


class Probe:
    def __init__(self) -> None:
        self._socket, self.far_end = socket.socketpair()
        self._socket.settimeout(PATIENCE)
        self._answers = self._socket.makefile("rb")

    def ask(self, *request: object) -> Any:
        """None once the program has ended."""
        try:
            self._socket.sendall(json.dumps(request).encode() + b"\n")
            line = self._answers.readline()
        except ConnectionError:
            return None
        except TimeoutError:
            raise AssertionError(f"the program hangs: no answer in {PATIENCE:g} s") from None
        return json.loads(line) if line.endswith(b"\n") else None

    def windows(self) -> list[Widget]:
        return [Widget(self, tree) for tree in self.ask("windows") or []]

    def close(self) -> None:
        self._answers.close()
        self._socket.close()


class Widget:
    """Its attributes are as they were when it was found; its properties are read anew.

    `role` is ARIA's word: "button", "label", "text box", "combo box", "menu item", "checkbox"…
    """

    def __init__(self, probe: Probe, tree: list[Any], parent: Widget | None = None) -> None:
        self._probe, self.parent = probe, parent
        self.id: int = tree[0]
        self.name: str = tree[1]
        self.role: str = tree[2]
        self.type: str = tree[3][0]
        self.template_id: str | None = tree[3][1]
        self.box = Box(*tree[4])
        self.states_found: list[str] = tree[5]
        self.children = [Widget(probe, child, self) for child in tree[6]
                         if child[4][2] > 0 and child[4][3] > 0]

    def __repr__(self) -> str:
        return f"{self.role} {self.name or self.type!r} at {tuple(self.box)}"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Widget) and other.id == self.id

    def __hash__(self) -> int:
        return self.id

    def _read(self, key: str, if_gone: object) -> Any:
        return (self._probe.ask("read", self.id) or {key: if_gone})[key]

    @property
    def description(self) -> str:
        return str(self._read("description", ""))

    @property
    def text(self) -> str:
        """What a field or label holds; of any other widget, the labels in it, a line each."""
        return str(self._read("text", ""))

    @property
    def value(self) -> float:
        return float(self._read("value", "nan"))

    @property
    def states(self) -> set[str]:
        """Of checked, editable, expanded, focusable, focused, pressed, selected and sensitive."""
        return set(self._read("states", []))

    def measure(self) -> Box:
        """Empty once it has gone."""
        self.box = Box(*self._read("box", (0, 0, 0, 0)))
        return self.box

    def reveal(self, across: float, down: float) -> None:
        self._probe.ask("reveal", self.id, across, down)

    def act(self) -> None:
        """What a click would do, whatever stands in front of it."""
        self._probe.ask("act", self.id)

    def locate(self, part: str, first: float, second: float) -> tuple[int, int] | None:
        point = self._probe.ask("locate", self.id, part, first, second)
        return (round(point[0]), round(point[1])) if point else None

    def find_focus(self, among: list[Widget]) -> Widget | None:
        """Of a window: the innermost of these that holds its focus."""
        by_id = {widget.id: widget for widget in among}
        return next((by_id[id] for id in self._probe.ask("focus", self.id) or [] if id in by_id),
                    None)

    def list_shortcuts(self) -> list[str]:
        """Of a window: the keys that it binds or lists, as GTK writes them."""
        return list(self._probe.ask("shortcuts", self.id))

    def lineage(self) -> list[Widget]:
        """Itself, then each ancestor up to its window."""
        return [self] + (self.parent.lineage() if self.parent else [])

    def walk(self) -> Iterator[Widget]:
        yield self
        for child in self.children:
            yield from child.walk()
