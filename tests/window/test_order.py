"""Three balls that meet at once, in the window."""
import json
import re

from driver import WindowTest

TABLE = "Table of panel 1"
OFFER = "Take All Pairs Together"


class Order(WindowTest):
    def test_one_click_restores_the_symmetry(self):
        app = self.start(start=False)
        path = app.home / "three.carom"
        path.write_text(json.dumps({
            "kind": "collision", "restitution": 0.5, "table": {"walls": False},
            "balls": [{"x": 1, "y": 1, "vx": 1}, {"x": 2, "y": 1}, {"x": 3, "y": 1, "vx": -1}]}))
        app.start(path)
        app.gone(OFFER)
        app.click(app.place(TABLE, "point", 2, 2))
        app.key("End")
        app.wait_text(TABLE, re.compile("another order would give another result"))
        app.click(OFFER)
        app.gone(OFFER)
        app.wait_text(TABLE, re.compile("^Impulse method\n(?!.*another order)", re.S))
        app.key("ctrl+z")
        app.find(OFFER)
