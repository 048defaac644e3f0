"""Finds text for people that bypasses gettext.

In C that is a literal which reads like prose, or any word handed straight to a widget. One that
must stay as it is takes a comment with "untranslated" in it, on its line or the line before.
In a template it is a word in a property that shows; translatable="no" says that it is meant.
"""
import re
from xml.etree import ElementTree

TOKEN = re.compile(r'''/\*.*?\*/|//[^\n]*|\#\s*(?:include|error)[^\n]*|'(?:\\.|[^\\'])+'|'''
                   r'''(?P<text>"(?:\\.|[^\\"])*"(?:\s*"(?:\\.|[^\\"])*")*)|'''
                   r'''(?P<call>\w*)\s*\(|(?P<end>\))''', re.DOTALL)
MARKS = re.compile(r"N?C?_|\w*gettext2?")
FOR_PROGRAMMERS = re.compile(r"carom_(lexeme|word)_is_among|"
                             r"g_(assert|return|error$|critical|warning|debug|param_spec)\w*|"
                             r"_Static_assert|G_STATIC_ASSERT|pango_font_description\w+")
SHOWS = re.compile(r"(gtk|adw)_\w+_(set_(label|text|markup|title|subtitle|heading|body|description|"
                   r"tooltip_text|placeholder_text)|new_with_(label|mnemonic))|gtk_label_new|"
                   r"adw_toast_new|gtk_accessible_update_property|pango_layout_set_text")
PROSE = re.compile(r"^[A-Z][a-z]+ [a-z]{2,}\b|(?<![\w-])[a-z]{2,} [a-z]+ [a-z]{2,}\b(?!-)")
# The Java and Python that the maze lab shows and writes.
PROGRAM = re.compile(r"\w\(\w|[{;]\s*$|\]\s+=")
# A lesson's keywords are in every language at once.
CHINESE = re.compile(r"[\u4e00-\u9fff]")
WORD = re.compile(r"[A-Za-z]{3,}")
ESCAPES = re.compile(r"\\.|%[-+ #0-9.*$]*[hlz]*[a-zA-Z]|<[^>]*>|\bCarom\b")
SHOWN = {"label", "text", "title", "subtitle", "heading", "body", "description", "comments",
         "tooltip-text", "tooltip-markup", "placeholder-text", "value-text"}


def find_in_c(source: str) -> list[str]:
    found, calls, lines = [], [], [""] + source.split("\n")
    for token in TOKEN.finditer(source):
        if token["call"] is not None:
            calls.append(token["call"])
        elif token["end"] and calls:
            calls.pop()
        elif token["text"] and not any(MARKS.fullmatch(call) or FOR_PROGRAMMERS.fullmatch(call)
                                       for call in calls):
            words = ESCAPES.sub("", token["text"][1:-1])
            shown = calls and SHOWS.fullmatch(calls[-1]) and WORD.search(words)
            line = source.count("\n", 0, token.start()) + 1
            excused = "untranslated" in (lines[line - 1] + lines[line]).lower()
            prose = PROSE.search(words) and not (PROGRAM.search(words) or CHINESE.search(words))
            if (shown or prose) and not excused:
                found.append(f"{line}: {token['text']}")
    return found


def find_in_template(source: str) -> list[str]:
    return [node.text for node in ElementTree.fromstring(source).iter()
            if node.tag in ("item", "response", "mark")
            or node.get("name", "").replace("_", "-") in SHOWN
            if "translatable" not in node.attrib and node.text
            and WORD.search(ESCAPES.sub("", node.text))]
