"""Where Carom meets the desktop: file names, copied files, and the end of the login session."""
import json
import re
import signal
from types import SimpleNamespace

from driver import WindowTest
from monkey_portal import Portal

TRASHED = "trash:///a.carom"
NOT_LOCAL = re.compile("^That is not a file on this computer")


def write_maze(path, title):
    path.write_text(json.dumps({"kind": "maze", "title": title, "rows": ["S..G"]}))
    return path


def drafted_masses(app):
    return [ball.get("mass") for path in app.home.glob("**/carom/drafts/*/scene.carom")
            for ball in json.loads(path.read_text())["balls"]]


class ScriptedPortal(Portal):
    """Chooses each of `uris` in turn, and then cancels."""
    uris = ()

    def _choose(self, method, options):
        uri, *self.uris = self.uris or [None]
        return [SimpleNamespace(as_uri=lambda: uri)] if uri else []


class Choosing(WindowTest):
    def open(self):
        app = self.start(start=False, env={"GDK_DEBUG": "gl-disable,portals"})
        portal = ScriptedPortal(app.desktop.bus_address)
        self.addCleanup(portal.close)
        app.start("moving-target")
        app.find("Table of panel 1")
        return app, portal

    def test_the_suffix_is_added_and_the_question_is_about_the_final_name(self):
        app, portal = self.open()
        old = write_maze(app.home / "lesson1.carom", "Old")
        portal.uris = [(app.home / name).as_uri() for name in ("lesson1", "lesson 1.2", "lesson1")]
        app.key("ctrl+s")
        app.find("Replace “lesson1.carom”?")
        app.click("Cancel")
        app.find("lesson 1.2.carom")
        self.assertEqual(portal.asked[-1][-1]["current_name"], "lesson1.carom")
        self.assertIn("Old", old.read_text())

        app.activate("win.save-as")
        app.click("Replace")
        app.find("lesson1.carom")
        self.assertIn("balls", json.loads(old.read_text()))
        self.assertEqual(sorted(path.name for path in app.home.glob("lesson*")),
                         ["lesson 1.2.carom", "lesson1.carom"])

    def test_a_location_with_no_path_says_why(self):
        app, portal = self.open()
        portal.uris = [TRASHED, TRASHED, (app.home / "here").as_uri()]
        app.key("ctrl+o")
        app.find(NOT_LOCAL)
        app.click("OK")
        app.activate("win.save")
        app.find(re.compile("^“a.carom” is not in a folder on this computer"))
        app.click("OK")
        app.find("here.carom")


class CopiedFiles(WindowTest):
    def test_they_open(self):
        app = self.start()
        first = write_maze(app.home / "第 1 课.carom", "First")
        second = write_maze(app.home / "2.carom", "Second")
        for text, form, shown in (
                (f"{first.as_uri()}\r\n{second.as_uri()}\r\n", "text/uri-list", "1/2"),
                (str(second), "UTF8_STRING", "Second"), (first.as_uri(), "UTF8_STRING", "First"),
                (TRASHED + "\r\n", "text/uri-list", NOT_LOCAL)):
            app.set_clipboard(text, form)
            app.activate("win.paste")
            app.find(shown)

    def test_the_command_line_says_why_not(self):
        self.start(TRASHED).find(NOT_LOCAL)


class EndOfSession(WindowTest):
    def test_a_signal_keeps_even_a_value_that_is_being_typed(self):
        app = self.start(start=False)
        for mass, number in ((7, signal.SIGTERM), (8, signal.SIGHUP)):
            app.start("moving-target")
            if drafted_masses(app):
                app.click("Discard")
            app.fill("Mass", str(mass), then=None)
            app.process.send_signal(number)
            self.assertEqual(app.process.wait(30), 0)
            app.process = None
            self.assertIn(mass, drafted_masses(app))
        app.start()
        app.click("Recover")
        app.wait_text("Mass", re.compile("^8"))

    def test_closing_asks_about_a_value_that_is_being_typed(self):
        app = self.start("moving-target")
        app.fill("Mass", "7", then=None)
        app.key("ctrl+w")
        app.find("Save Changes?")
