"""The widgets of a running GTK program, as a screen reader sees them through AT-SPI.

This speaks D-Bus itself, because libatspi binds a process to one bus for good and waits out every
call: a window that is playing answers once a frame, so a level of the tree is asked for at once.
Extents are in logical pixels, relative to the widget's window.
"""
from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Iterator, NamedTuple

from bus import Address, Bus, Call

ATSPI = "org.a11y.atspi."
PROPERTIES = "org.freedesktop.DBus.Properties"
REGISTRY = (ATSPI + "Registry", "/org/a11y/atspi/accessible/root")
CACHE_PATH = "/org/a11y/atspi/cache"
WINDOW_COORDS = 1
LABELLED_BY = 2
PANEL_ROLE = 39
STATE_BITS = {"checked": 4, "editable": 7, "expanded": 10, "focusable": 11,
              "focused": 12, "pressed": 20, "selected": 23, "sensitive": 24}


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

    def fills(self, width: int, height: int) -> bool:
        """Whether only a window's frame would be left over."""
        return 0 <= width - self.width <= 16 and 0 <= height - self.height <= 16

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height


def _to_box(extents: Any) -> Box:
    return Box(*map(int, extents or (0, 0, 0, 0)))


def property_of(address: Address, interface: str, name: str) -> Call:
    return Call(address, PROPERTIES, "Get", "ss", (ATSPI + interface, name))


def name_of(address: Address) -> Call:
    return property_of(address, "Accessible", "Name")


def children_of(address: Address) -> Call:
    return Call(address, ATSPI + "Accessible", "GetChildren")


def extents_of(address: Address) -> Call:
    return Call(address, ATSPI + "Component", "GetExtents", "u", (WINDOW_COORDS,))


@dataclass(eq=False)
class Widget:
    """`name`, `box` and `children` are as they were when it was found; the rest is read anew."""
    bus: Bus = field(repr=False)
    address: Address = field(repr=False)
    parent: Widget | None = field(default=None, repr=False)
    name: str = ""
    box: Box = Box(0, 0, 0, 0)
    children: list[Widget] = field(default_factory=list, repr=False)

    @property
    def role(self) -> str:
        """GTK's word: "button", "label", "text box", "combo box", "menu item", "checkbox"…"""
        return read_roles(self.bus, [self])[0]

    @property
    def description(self) -> str:
        return self.bus.ask(property_of(self.address, "Accessible", "Description")) or ""

    @property
    def text(self) -> str:
        """What a field or label holds; of any other widget, the labels in it, a line each."""
        length = self.bus.ask(property_of(self.address, "Text", "CharacterCount"))
        if length is None:
            return "\n".join(filter(None, (child.text for child in self.children)))
        return self.bus.ask(Call(self.address, ATSPI + "Text", "GetText", "ii", (0, length))) or ""

    @property
    def value(self) -> float:
        return float(self.bus.ask(property_of(self.address, "Value", "CurrentValue")))

    def add_to_value(self, change: float) -> None:
        value = self.bus.ask(property_of(self.address, "Value", "CurrentValue"))
        if value is not None:
            self.bus.ask(Call(self.address, PROPERTIES, "Set", "ssv",
                              (ATSPI + "Value", "CurrentValue", value + change)))

    def act(self) -> None:
        """What a click would do, whatever stands in front of it."""
        self.bus.ask(Call(self.address, ATSPI + "Action", "DoAction", "i", (0,)))

    @property
    def states(self) -> set[str]:
        return read_states(self.bus, [self])[0]

    def measure(self) -> Box:
        self.box = _to_box(self.bus.ask(extents_of(self.address)))
        return self.box

    def guess_padding(self) -> tuple[int, int]:
        """Half the room that its children leave over, where that is little enough to be padding."""
        def along(size: int, spans: list[tuple[int, int]]) -> int | None:
            spare = size - max(start + length for start, length in spans) - min(spans)[0]
            return max(spare, 0) // 2 if spare <= 48 else None
        # A child that has gone since it was found measures nothing, at the window's corner.
        boxes = [box for child in self.children if (box := child.measure()).area] or [self.box]
        across = along(self.box.width, [(b.x - self.box.x, b.width) for b in boxes]) or 0
        down = along(self.box.height, [(b.y - self.box.y, b.height) for b in boxes])
        # More room below than at the sides is a column that its children do not fill.
        return across, across if down is None or down > across > 0 else down

    def lineage(self) -> list[Widget]:
        """Itself, then each ancestor up to its window."""
        return [self] + (self.parent.lineage() if self.parent else [])

    def walk(self) -> Iterator[Widget]:
        yield self
        for child in self.children:
            yield from child.walk()


def read_roles(bus: Bus, widgets: list[Widget]) -> list[str]:
    roles = bus.ask_all([Call(w.address, ATSPI + "Accessible", "GetRoleName") for w in widgets])
    # Only later versions of GTK tell the two apart.
    return ["button" if role == "toggle button" else role or "" for role in roles]


def read_states(bus: Bus, widgets: list[Widget]) -> list[set[str]]:
    answers = bus.ask_all([Call(w.address, ATSPI + "Accessible", "GetState") for w in widgets])
    return [{state for state, bit in STATE_BITS.items() if bits and bits[0] >> bit & 1}
            for bits in answers]


def _is_hidden_page(widget: Widget) -> bool:
    """GTK 4.8 lists a stack's hidden pages with their last extents; only hit tests miss them."""
    parent, box = widget.parent, widget.box
    if not parent or box.area < 0.4 * parent.box.area or not any(
            other is not widget and (other.box.holds(*box.at()) or box.holds(*other.box.at()))
            for other in parent.children):
        return False
    points = [box.at(), box.at(0, 0), box.at(0.98, 0.9), (box.x - 2, box.at()[1])]
    hits = widget.bus.ask_all([
        Call(widget.address, ATSPI + "Component", "GetAccessibleAtPoint",
             "iiu", (*point, WINDOW_COORDS)) for point in points])
    return all(hit and hit[1].endswith("/null") for hit in hits) and "sensitive" in widget.states


def _drop_hidden_pages(widget: Widget) -> None:
    widget.children = [child for child in widget.children if not _is_hidden_page(child)]
    for child in widget.children:
        _drop_hidden_pages(child)


def name_by_relations(bus: Bus, widgets: list[Widget]) -> None:
    """GTK 4.22 leaves menu items nameless, and calls a drop-down after its choice."""
    calls = [Call(widget.address, ATSPI + "Accessible", "GetRelationSet") for widget in widgets]
    for widget, relations in zip(widgets, bus.ask_all(calls)):
        for label in dict(relations or []).get(LABELLED_BY, []):
            text = Widget(bus, label).text
            if not text and widget.role == "combo box":
                widget.name = widget.description or widget.name
            widget.name = widget.name or text


def _read_in_bulk(bus: Bus, program: str) -> dict[Call, Any]:
    """The names and children of the widgets asked for before, far cheaper than one by one."""
    items = bus.ask(Call((program, CACHE_PATH), ATSPI + "Cache", "GetItems")) or []
    families: dict[Address, list[tuple[int, Address]]] = {}
    for address, _, parent, index, *_ in items:
        families.setdefault(parent, []).append((index, address))
    answers: dict[Call, Any] = {}
    for address, _, _, _, count, _, name, role, *_ in items:
        answers[name_of(address)] = name
        family = sorted(families.get(address, []))
        # A stack is a panel, and GTK 4.8 leaves its pages out here.
        if role != PANEL_ROLE and [index for index, _ in family] == list(range(count)):
            answers[children_of(address)] = [child for _, child in family]
    return answers


def read_windows(bus: Bus, addresses: list[Address], recent_gtk: bool) -> list[Widget]:
    """Each window with the widgets that it shows or can scroll to."""
    windows = [Widget(bus, address) for address in addresses]
    known = _read_in_bulk(bus, addresses[0][0]) if addresses and not recent_gtk else {}
    level = windows
    while level:
        calls = [question(widget.address) for widget in level
                 for question in (extents_of, name_of, children_of)]
        unknown = [call for call in calls if call not in known]
        known.update(zip(unknown, bus.ask_all(unknown)))
        answers = [known[call] for call in calls]
        below = []
        for widget, box, name, children in zip(level, answers[::3], answers[1::3], answers[2::3]):
            widget.box, widget.name = _to_box(box), str(name or "")
            if widget.box.area > 0:
                widget.children = [Widget(bus, address, widget) for address in children or []]
                below += widget.children
            elif widget.parent:
                widget.parent.children.remove(widget)
        level = below
    # Only now, since a hit test misses every widget that has not been asked for.
    for window in [] if recent_gtk else windows:
        _drop_hidden_pages(window)
    return [window for window in windows if window.box.area > 0]
