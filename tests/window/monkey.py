"""Uses the real window at random, until it crashes, hangs, warns or has borne every action.

    monkey.py [ACTIONS] [SEED] [--undo LESSON] [--bursts]

A seed fixes the choices, but not how far a scene has played when each is made. A steady monkey
also waits for every action's outcome and stops the playing, so that its runs repeat.
"""
import argparse
import collections
import gettext
import json
import os
import random
import re
import shutil
import sys
import time
from pathlib import Path
from typing import Callable, NamedTuple

import monkey_inputs as inputs
from desktop import wait_until
from driver import Driver, Point
from monkey_portal import Portal
from program import BUILD
from screen import Surface
from widgets import Box, Widget

LANGUAGES = ["en", "zh_CN", "zh_TW"]
ACTIONS_PER_BATCH = 8
ACTIONS_PER_LOOK = 80
MOST_ACTIONS_IN_ONE_DIALOG = 400  # about 25 of which are Escape
CANVAS_AREA = 30_000
# GTK leaks once it has read the clipboard, and the monkey may well choose Quit.
ENVIRONMENT = {"GDK_DEBUG": "gl-disable,portals", "G_DEBUG": "fatal-criticals",
               "ASAN_OPTIONS": "detect_leaks=0:handle_sigtrap=1:hard_rss_limit_mb=4000"}


def in_every_language(text: str) -> set[str]:
    return {gettext.translation("carom", BUILD / "po", [language], fallback=True).gettext(text)
            for language in LANGUAGES}


def disarm_links(home: Path) -> None:
    """Should a link be reached after all, its browser is a program that does nothing."""
    folder = home / ".local/share/applications"
    folder.mkdir(parents=True)
    (folder / "nothing.desktop").write_text("[Desktop Entry]\nType=Application\nName=Nothing\n"
                                            "Exec=true %u\n")
    (home / ".config/mimeapps.list").write_text("[Default Applications]\n" + "".join(
        f"{kind}=nothing.desktop\n" for kind in ("x-scheme-handler/http", "x-scheme-handler/https",
                                                 "x-scheme-handler/file", "inode/directory")))


class Target(NamedTuple):
    name: str
    role: str
    box: Box  # on the screen
    opens: bool  # a menu or a dialog


class Monkey:
    def __init__(self, seed: int, *arguments: object, steady: bool = False,
                 one_scene: bool = False, bursts: bool = False) -> None:
        """With `one_scene`, it only edits and plays the scene that `arguments` open.
        With `bursts`, most of its actions are bursts, in place of one in fifteen."""
        self.seed, self.steady, self.one_scene = seed, steady, one_scene
        self._burst_weight = 40 if bursts else 2.5
        self.dice = random.Random(seed)
        self.history: collections.deque[str] = collections.deque(maxlen=40)
        self.done = 0
        self.tally: collections.Counter[str] = collections.Counter()  # of the kinds of action
        self._last_in_window = 0
        self._targets: list[Target] = []
        self._known: dict[Surface, list[Target]] = {}
        self._batch = 0  # how many more actions may go out unseen
        self._pause, self._restart = map(in_every_language, ("Pause", "Back to the Start"))
        self._views = {name for view in ("Collisions", "Maze", "Present", "Exit")
                       for name in in_every_language(view)}
        self._ways_to_code = list(map(in_every_language, ("Your code", "Edit a Copy", "Code")))
        self.app = Driver(start=False, size=(1200, 720), screen_reader=True,
                          animations=bursts or not steady, first_start=not steady, env=ENVIRONMENT)
        folder = self.app.home / "scenes"
        folder.mkdir()
        for sample in inputs.list_samples():
            shutil.copy(sample, folder)
        disarm_links(self.app.home)
        self.portal = Portal(self.app.desktop.bus_address, folder, seed)
        self.portal.prompt = steady
        self.app.start(*arguments)
        wait_until(self._is_at_rest, "the scene to open")
        self._surfaces = self.app.screen.surfaces()

    def close(self) -> None:
        self.portal.close()
        self.app.close()

    def run(self, actions: int) -> None:
        try:
            for _ in range(actions):
                self._act()
                self.done += 1
                self._batch -= 1
                if self._batch <= 0:
                    self._await_outcome()
            self._await_outcome()
        except AssertionError as fault:
            raise AssertionError("\n".join([
                "The last actions:", *self.history, str(fault),
                f"Seed {self.seed} failed at action {self.done}."])) from None

    def copy_scene(self) -> dict[str, object]:
        """Without the view, which is no edit. Predict and Your Turn would lock the copy."""
        if self.app.describe_action("win.stop-presenting")[1]:
            self.app.activate("win.stop-presenting")
        for switch in self.app.find_all(re.compile("^(Predict|Your Turn|预测|你来走|預測|換你走)$")):
            if "pressed" in switch.states:
                self.app.click(switch)
        self.app.set_clipboard("stale")
        self.app.activate("win.copy-scene")
        scene = json.loads(self.app.clipboard())
        return {key: value for key, value in scene.items() if key != "view"}

    def let_go(self) -> None:
        """Closes what it has opened, and ends any typing."""
        self.portal.prompt = True
        self.portal.reply()
        self.app.settle()
        while len(self.app.screen.surfaces()) > 1:
            self.app.key("Escape")
        self.app.activate("win.present")
        self._expect_change()
        self._await_outcome()

    def undo_everything(self) -> int:
        """Returns how many edits there were."""
        edits = 0
        while self.app.describe_action("win.undo")[1]:
            self.app.activate("win.undo")
            edits += 1
        return edits

    def _note(self, what: str) -> None:
        self.history.append(f"{self.done:6} {what[:300]}")
        self.tally[what.split()[0]] += 1

    def _await_outcome(self) -> None:
        app = self.app
        if not self.steady and self.dice.random() < 0.7:
            self.portal.reply()
        if self.steady:
            app.settle()
            wait_until(self._is_at_rest, "the program to come to rest")
        else:
            app.catch_up()
        app.check_log()
        self._surfaces = app.screen.surfaces()
        if not self._surfaces or not app.is_running():
            app.wait_for_exit()
            self._note("start again")
            app.start()
            self._surfaces = app.screen.surfaces()
        elif app.screen.restore(self._surfaces[-1]):  # a title bar's menu offers Minimise
            self._note("restore the window")
            app.settle()
            self._surfaces = app.screen.surfaces()
        self._batch = 1 if self.steady else ACTIONS_PER_BATCH

    def _is_at_rest(self) -> bool:
        if self.app.is_at_rest():
            return True
        widgets = self.app.find_all()
        if any(widget.name in self._pause for widget in widgets):
            for widget in widgets:
                if widget.name in self._restart:
                    widget.act()
        return False

    # Looking

    def _look(self, top: Surface) -> list[Target]:
        self.app.settle()
        # The top surface holds the largest of the windows that fit in it.
        windows = [window for window in self.app.probe.windows()
                   if top.box.holds(*window.box.at(0, 0)) and window.box.area <= top.box.area]
        top_window = max(reversed(windows), key=lambda window: window.box.area, default=None)
        targets = self._list_targets(top_window, top) if top_window else []
        # About holds a link, so it is only ever closed.
        is_about = top.kind == "dialog" and any(target.name == "Carom" for target in targets)
        return [] if is_about else targets

    def _list_targets(self, window: Widget, top: Surface) -> list[Target]:
        targets = []
        for widget in list(window.walk())[1:]:
            role, box = widget.role, widget.box
            is_passive = role in ("widget", "generic", "label", "group") and (
                widget.name != "Carom" and (widget.children or box.area < CANVAS_AREA))
            is_inner = any(a.role in ("button", "combo box") for a in widget.lineage()[1:])
            opens = widget.name.endswith("…") or any(
                child.role == "button" for child in widget.children)
            # The close button would end most runs within a minute.
            barred = "AdwHeaderBar" if self.one_scene else "GtkWindowControls"
            is_barred = top.kind == "window" and any(a.type == barred for a in widget.lineage())
            if widget.name and top.box.holds(*box.at()) and not (
                    is_passive or is_inner or is_barred):
                targets.append(Target(widget.name, role, box, opens))
        return targets

    def _expect_change(self) -> None:
        self._batch = 0
        self._known.clear()

    def _pick(self, suits: Callable[[Target], bool] = lambda target: True) -> Target:
        return self.dice.choice(list(filter(suits, self._targets)) or self._targets)

    def _pick_canvas(self) -> Target:
        return self._pick(lambda target: target.box.area > CANVAS_AREA)

    def _point_in(self, box: Box) -> Point:
        return box.at(self.dice.uniform(0.05, 0.95), self.dice.uniform(0.05, 0.95))

    # Acting

    def _act(self) -> None:
        # Dice of its own for each action, so that one difference does not change all the rest.
        self.dice = random.Random(f"{self.seed} {self.done}")
        top = self._surfaces[-1]
        if top.kind == "window":
            self._last_in_window = self.done
        assert self.done - self._last_in_window < MOST_ACTIONS_IN_ONE_DIALOG, \
            f"Nothing closes the {top.kind}."
        if self.done % ACTIONS_PER_LOOK == 0:
            self._known.clear()
        if top.kind == "popover":
            self._batch = 0
            self._use_popover(top.box)
            return
        if top.kind == "window" and len(self._surfaces) > 1:
            # Every further window makes each look slower.
            self._expect_change()
            self._press("ctrl+w" if self.dice.random() < 0.3 else self.dice.choice(inputs.KEYS))
            return
        if top not in self._known:
            self._known[top] = self._look(top)
        self._targets = self._known[top]
        if not self._targets:
            self._expect_change()
            self._press("Escape")
            return
        acts: dict[Callable[[], None], float] = {
            self._click_control: 34, self._click_canvas: 9, self._drag: 12, self._scroll: 4,
            self._fill: 11, self._paste_words: 1, self._press_keys: 26}
        acts.update(dict.fromkeys([self._hold_key, self._click_repeatedly, self._interrupt],
                                  self._burst_weight))
        if top.kind == "dialog":
            self._batch = 0
            acts[lambda: self._press("Escape")] = 6
        elif not self.one_scene:
            acts.update({self._paste_scene: 1, self._open_built_in: 1, self._switch_language: 0.2})
        if top.kind == "window":
            acts[self._edit_code] = 3
        self.dice.choices(list(acts), list(acts.values()))[0]()

    def _press(self, *keys: str) -> None:
        self._note("press " + " ".join(keys))
        for key in keys:
            self.app.screen.key(key)

    def _press_keys(self) -> None:
        key = self.dice.choice(inputs.SCENE_KEYS if self.one_scene else inputs.KEYS)
        if key in ("F5", "alt+1", "alt+2"):
            self._expect_change()
        self._press(*[key] * (1 if key[-1].isdigit() or key in ("ctrl+s", "ctrl+o", "ctrl+p")
                              else self.dice.choice([1, 1, 1, 2, 5])))

    def _hold_key(self) -> None:
        key = self.dice.choice(inputs.SCENE_KEYS if self.one_scene
                               else inputs.KEYS + inputs.TELLING_KEYS)
        seconds = self.dice.choice([0.2, 0.5, 2])
        self._note(f"hold {key} for {seconds} s")
        self.app.hold_key(key, seconds)
        self._expect_change()

    def _click_repeatedly(self) -> None:
        target = self._pick_canvas() if self.dice.random() < 0.3 else self._pick()
        self._click(target.name, self._point_in(target.box), times=self.dice.choice([3, 3, 4, 8]))
        self._expect_change()

    def _interrupt(self) -> None:
        """Starts something that slides or fades, and acts again a few frames into it."""
        for _ in range(self.dice.randint(2, 4)):
            if self.one_scene or self.dice.randrange(2):
                self._click_control()
            else:
                self._press(self.dice.choice(inputs.TELLING_KEYS))
            self.app.catch_up()
            time.sleep(self.dice.choice([0.02, 0.05, 0.15]))
            if self.app.screen.surfaces() != self._surfaces:
                self._press(self.dice.choice(["Escape", "Escape", "Down", "Tab"]))
                break
        self._expect_change()

    def _click(self, name: str, point: Point, button: int = 1, times: int = 1,
               hold: str | None = None) -> None:
        self._note(f"click {name!r} at {point}, button {button} ×{times} {hold or ''}")
        screen = self.app.screen
        screen.move(*point)
        screen.hold(hold, True)
        screen.click(button, times)
        screen.hold(hold, False)

    def _click_control(self) -> None:
        target = self._pick(lambda target: target.role != "text box")
        if target.opens:
            self._batch = 0
        elif target.name in self._views:
            self._expect_change()
        self._click(target.name, self._point_in(target.box), times=self.dice.choice([1] * 9 + [2]))

    def _click_canvas(self) -> None:
        target = self._pick_canvas()
        self._click(target.name, self._point_in(target.box), self.dice.choice([1, 1, 1, 1, 2, 3]),
                    self.dice.choice([1, 1, 2]), self.dice.choice(inputs.MODIFIERS))

    def _scroll(self) -> None:
        target = self._pick_canvas() if self.dice.randrange(2) else self._pick()
        self._click(target.name, self._point_in(target.box), self.dice.choice([4, 5]),
                    self.dice.choice([1, 3, 15]), self.dice.choice(inputs.MODIFIERS))

    def _drag(self) -> None:
        """Sometimes out of the widget, and sometimes with a key pressed on the way."""
        dice, screen = self.dice, self.app.screen
        target = (self._pick_canvas() if dice.random() < 0.75
                  else self._pick(lambda target: target.role == "slider"))
        if target.role != "slider" and target.box.area <= CANVAS_AREA:
            return self._click_control()
        window = self._surfaces[-1].box
        path = [self._point_in(target.box if step < 2 or dice.random() < 0.85 else window)
                for step in range(4)]
        button, hold = dice.choice([1] * 8 + [2, 3]), dice.choice(inputs.MODIFIERS)
        self._note(f"drag {target.name!r} through {path}, button {button} {hold or ''}")
        screen.move(*path[0])
        if dice.random() < 0.3:
            screen.click()  # with the press that follows, this puts a ball there to drag
            screen.click()
        screen.hold(hold, True)
        screen.button(button, True)
        for point in path[1:]:
            screen.move(*point)
            if self.steady or dice.random() < 0.15:
                self.app.catch_up()
            if not hold and dice.random() < 0.08:
                self._press_keys()
        screen.button(button, False)
        screen.hold(hold, False)

    def _enter_field(self) -> bool:
        target = self._pick(lambda target: target.role in ("text box", "spin button"))
        self._click(target.name, target.box.at(0.3))
        return target.role in ("text box", "spin button")

    def _type_value(self) -> None:
        value = inputs.make_value(self.dice)
        self._press("ctrl+a", "BackSpace")
        self._note(f"type {value!r}")
        self.app.screen.type(value)
        if self.dice.random() < 0.85:
            self._press("Return")

    def _fill(self) -> None:
        if self._enter_field():
            self._type_value()

    def _edit_code(self) -> None:
        """Takes the next step on the way to the editor, and types once it is there."""
        for names in self._ways_to_code:
            target = next((target for target in self._targets if target.name in names), None)
            if target:
                break
        if not target:
            return self._click_control()
        self._click(target.name, self._point_in(target.box))
        if target.name in self._ways_to_code[0]:
            self._press(*self.dice.choices(inputs.CODE_KEYS, k=2))
            text = self.dice.choice(inputs.CODE)
            self._note(f"code {text!r}")
            self.app.screen.type(text)
            self._press(*self.dice.choices(inputs.CODE_KEYS, k=self.dice.randint(0, 3)))
        self._expect_change()

    def _paste_words(self) -> None:
        # Words that miss their field are read as a maze, which is another scene.
        if self._enter_field() and not self.one_scene:
            text = self.dice.choice(inputs.WORDS)
            self._note(f"copy {text!r}")
            self.app.set_clipboard(text)
            self._press("ctrl+v")

    def _paste_scene(self) -> None:
        text = inputs.make_paste(self.dice)
        self._await_outcome()
        self._note(f"paste {text!r}")
        self.app.set_clipboard(text)
        self.app.activate("win.paste")
        self._expect_change()

    def _open_built_in(self) -> None:
        """Clicks alone would seldom get through the gallery, or to the foot of New."""
        action, name = self.dice.choice([("win.new", self.dice.choice(inputs.MODELS)),
                                         *[("win.open-source", inputs.pick_lesson(self.dice))] * 2])
        self._await_outcome()
        self._note(f"open {name}")
        if self.app.describe_action(action)[1]:
            self.app.activate(action, name)
        self._expect_change()

    def _switch_language(self) -> None:
        language = self.dice.choice(LANGUAGES)
        self._await_outcome()
        self._note(f"switch to {language}")
        self.app.activate("app.language", language)
        self.app.settle(0.05)
        self.app.fill_screen()
        self._expect_change()

    def _use_popover(self, box: Box) -> None:
        roll = self.dice.random()
        if roll < 0.72:
            self._click("a popover", self._point_in(box))
        elif roll < 0.8:
            self._type_value()
        else:
            self._press(*self.dice.choices(inputs.POPOVER_KEYS, k=self.dice.randint(1, 3)))


def main() -> int:
    parser = argparse.ArgumentParser(description="Uses the window at random.")
    parser.add_argument("actions", nargs="?", type=int, default=20_000)
    parser.add_argument("seed", nargs="?", type=int, default=os.getpid())
    parser.add_argument("--undo", nargs=1, default=[], metavar="LESSON",
                        help="keep to this scene, and get it back by undoing everything")
    parser.add_argument("--bursts", action="store_true",
                        help="mostly hold keys, click repeatedly and interrupt animations")
    options = parser.parse_args()
    print(f"Seed {options.seed}", flush=True)
    monkey = Monkey(options.seed, *options.undo, one_scene=bool(options.undo),
                    bursts=options.bursts)
    began = time.monotonic()
    try:
        first = monkey.copy_scene() if options.undo else None
        while monkey.done < options.actions:
            monkey.run(min(500, options.actions - monkey.done))
            pace = monkey.done / (time.monotonic() - began)
            latest = ", ".join(f"{count} {kind}" for kind, count in monkey.tally.most_common())
            monkey.tally.clear()
            print(f"{monkey.done} actions passed, {pace:.0f} a second: {latest}", flush=True)
        if options.undo:
            monkey.let_go()
            print(f"Undid {monkey.undo_everything()} edits")
            assert monkey.copy_scene() == first, "That did not give the first scene."
    except AssertionError as fault:
        print(fault, file=sys.stderr)
        monkey.app.desktop.run("import", "-silent", "-window", "root", BUILD / "monkey.png")
        monkey.app.process = None
        return 1
    finally:
        monkey.close()
    return 0


if __name__ == "__main__":
    sys.exit(main())
