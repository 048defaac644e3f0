"""The preview of a maze in someone else's form."""
import re

from driver import WindowTest


class Import(WindowTest):
    def paste(self, text):
        app = self.start()
        app.set_clipboard(text)
        app.activate("win.paste")
        return app

    def test_ends_are_placed_and_enter_accepts(self):
        app = self.paste("..#\n...\n#..\n")
        app.click("The maze as it was read")
        app.find(re.compile(r"start is at \(1, 1\)"))
        app.key("ctrl+Up")
        app.find(re.compile(r"start is at \(0, 1\)"))
        app.click("Place Goal")
        app.key("ctrl+Left")
        app.find(re.compile(r"goal is at \(2, 1\)"))
        app.click("Cancel")
        app.activate("win.paste")
        app.box("Use This Maze")
        app.key("Return")
        app.find("Maze grid")
