"""Turns a guide into the GtkBox "contents" that the window shows: to_ui.py IN.md OUT.ui

What a label cannot show, such as a table, fails the build. So does a picture that has no line in
guide.gresource.xml.
"""
import re
import sys
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, fromstring
from xml.sax.saxutils import escape

from markdown import markdown  # type: ignore

RESOURCES = Path(__file__).with_name("guide.gresource.xml").read_text(encoding="utf-8")
# Links lead into the manual, which the program does not hold.
PANGO_TAGS = {"strong": "b", "em": "i", "code": "tt", "a": "span"}
CSS_CLASSES = {"h1": "title-1", "h2": "title-3", "h3": "title-4", "p": None}
BREAK_IN_CHINESE = re.compile(r"(?<=[\u3000-\uffef])\n *|\n *(?=[\u3000-\uffef])")


def add_widget(holder: Element, kind: str, **properties: object) -> Element:
    parent = SubElement(holder, "child") if holder.tag == "object" else holder
    widget = SubElement(parent, "object", {"class": kind})
    for name, value in properties.items():
        SubElement(widget, "property", name=name.replace("_", "-")).text = str(value)
    return widget


def to_markup(element: Element) -> str:
    return escape(element.text or "") + "".join(
        f"<{PANGO_TAGS[part.tag]}>{to_markup(part)}</{PANGO_TAGS[part.tag]}>"
        + escape(part.tail or "") for part in element)


def add_label(box: Element, markup: str) -> Element:
    line = re.sub(r"\n *", " ", BREAK_IN_CHINESE.sub("", markup))
    return add_widget(box, "GtkLabel", label=line, use_markup=True, wrap=True, xalign=0)


def add_block(box: Element, block: Element) -> None:
    if (image := block.find("img")) is not None:
        assert f">{image.get('src')}<" in RESOURCES, "add the picture to guide.gresource.xml"
        picture = add_widget(box, "GtkPicture",
                             file=f"resource:///org/carom/Carom/guide/{image.get('src')}")
        SubElement(SubElement(picture, "accessibility"), "property",
                   name="label").text = image.get("alt")
    elif block.tag in ("ul", "ol"):
        items = add_widget(box, "GtkBox", orientation="vertical", spacing=4)
        for number, item in enumerate(block, 1):
            add_label(items, ("• " if block.tag == "ul" else f"{number}. ") + to_markup(item))
    else:
        label = add_label(box, to_markup(block))
        if css_class := CSS_CLASSES[block.tag]:
            SubElement(SubElement(label, "style"), "class", name=css_class)


def main(source: str, target: str) -> None:
    html = markdown(Path(source).read_text(encoding="utf-8"), extensions=["tables"])
    interface = Element("interface")
    box = add_widget(interface, "GtkBox", orientation="vertical", spacing=14, margin_top=12,
                     margin_start=24, margin_end=24, margin_bottom=24)
    box.set("id", "contents")
    for block in fromstring(f"<body>{html}</body>"):
        add_block(box, block)
    ElementTree(interface).write(target, encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
