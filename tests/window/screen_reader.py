"""The newest window as a screen reader is told it, through AT-SPI.

This speaks D-Bus itself, because libatspi binds a process to one bus for good.
"""
from typing import Any, NamedTuple

from bus import Address, Bus, Call

ATSPI = "org.a11y.atspi."
REGISTRY = (ATSPI + "Registry", "/org/a11y/atspi/accessible/root")
WINDOW_COORDS = 1
LABELLED_BY = 2
FOCUSABLE_BIT = 11


class Node(NamedTuple):
    name: str
    role: str
    description: str
    focusable: bool
    children: list[Any]


def _property_of(address: Address, name: str) -> Call:
    return Call(address, "org.freedesktop.DBus.Properties", "Get", "ss",
                (ATSPI + "Accessible", name))


def children_of(address: Address) -> Call:
    return Call(address, ATSPI + "Accessible", "GetChildren")


def _name_by_relation(bus: Bus, address: Address) -> str:
    """GTK 4.22 leaves it to the screen reader to find a menu item's label."""
    relations = dict(bus.ask(Call(address, ATSPI + "Accessible", "GetRelationSet")) or [])
    return "".join(bus.ask(Call(label, ATSPI + "Text", "GetText", "ii", (0, -1))) or ""
                   for label in relations.get(LABELLED_BY, []))


class ScreenReader:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._known: dict[Address, Node] = {}  # asking again would take most of a test's time

    def _read_node(self, address: Address) -> Node:
        name, role, description, states = self._bus.ask_all([
            _property_of(address, "Name"), Call(address, ATSPI + "Accessible", "GetRoleName"),
            _property_of(address, "Description"), Call(address, ATSPI + "Accessible", "GetState")])
        return Node(str(name or _name_by_relation(self._bus, address)),
                    "button" if role == "toggle button" else str(role), str(description),
                    bool(states and states[0] >> FOCUSABLE_BIT & 1), [])

    def _read_trees(self, addresses: list[Address]) -> list[Node]:
        """Those that have a size."""
        answers = self._bus.ask_all([call for address in addresses for call in (
            Call(address, ATSPI + "Component", "GetExtents", "u", (WINDOW_COORDS,)),
            children_of(address))])
        nodes = []
        for address, box, children in zip(addresses, answers[::2], answers[1::2]):
            if box and box[2] > 0 and box[3] > 0:
                if address not in self._known:
                    self._known[address] = self._read_node(address)
                nodes.append(self._known[address]._replace(
                    children=self._read_trees(children or [])))
        return nodes

    def read_window(self) -> Node:
        """Each widget is as it was when this reader first met it."""
        program = self._bus.ask(children_of(REGISTRY))[-1]
        for address in reversed(self._bus.ask(children_of(program))):
            for window in self._read_trees([address]):
                return window
        raise AssertionError("a screen reader finds no window")


def walk(node: Node) -> list[Node]:
    return [node] + [inner for child in node.children for inner in walk(child)]
