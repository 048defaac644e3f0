"""Short, steady runs of the monkey. `./dev monkey` makes long ones."""
import json
import re

from driver import WindowTest
from monkey import Monkey


class MonkeyTest(WindowTest):
    def release(self, seed, *arguments, **options):
        monkey = Monkey(seed, *arguments, steady=True, **options)
        self.addCleanup(monkey.close)
        return monkey


class RandomUse(MonkeyTest):
    def test_the_collision_lab_bears_it(self):
        self.release(0, "moving-target").run(60)

    def test_the_maze_lab_bears_it(self):
        self.release(1, "post-maze").run(60)

    def test_the_window_bears_bursts(self):
        monkey = self.release(0, "trading-places", bursts=True)
        monkey.run(30)
        self.assertGreater(monkey.tally["hold"], 0)

    def test_a_fault_is_reported_with_its_seed(self):
        monkey = self.release(7)
        monkey.app.process.kill()
        with self.assertRaisesRegex(AssertionError, "(?s)ended with status.*Seed 7 failed"):
            monkey.run(1)
        monkey.app.process = None


class Undoing(MonkeyTest):
    def expect_first_scene(self, seed, lesson):
        monkey = self.release(seed, lesson, one_scene=True)
        first = monkey.copy_scene()
        # Another GTK has other widgets, so the same seed may need longer to change anything.
        while monkey.copy_scene() == first:
            self.assertLess(monkey.done, 300, "the monkey changes nothing")
            monkey.run(60)
            monkey.let_go()
        monkey.undo_everything()
        self.assertEqual(monkey.copy_scene(), first)

    def test_collisions(self):
        self.expect_first_scene(2, "moving-target")

    def test_maze(self):
        self.expect_first_scene(3, "post-maze")


class Finds(WindowTest):
    """What the monkey did when GTK warned. Any warning fails a test."""

    def test_texts_narrower_than_an_ellipsis(self):
        app = self.start(start=False, language="zh_TW")
        (app.home / "a.carom").write_text(json.dumps(
            {"kind": "maze", "rows": ["SG"], "title": "-1", "question": "-1", "answer": "-1"}))
        app.start("a.carom")
        app.find("-1")
        app.key("F5")
        app.click("答案")
        app.key("Escape")
        app.find("儲存")

    def test_a_text_is_replaced_within_one_frame(self):
        app = self.start()
        app.key("F2")
        app.click("Question", role="text box")
        for text in ("inf\n", "-1\n", "a\nb\nc\nd\ne\nf\n", ""):
            app.screen.key("ctrl+a")
            app.screen.key("BackSpace")
            app.type(text)
            self.assertEqual(app.text("Question", role="text box"), text)

    def test_presenting_begins_and_ends_beside_a_prompt_and_a_sidebar(self):
        app = self.start("moving-target", size=(1024, 700))
        app.click("Predict")
        for tab in ("Working", "Graphs"):
            app.click(tab)
            app.key("F5", "shift+Right")
            app.find("Exit")
            app.key("Escape")
            app.find("Present")

    def test_the_call_stack_is_resized_under_the_pointer_while_it_plays(self):
        app = self.start(start=False)
        (app.home / "a.carom").write_text(json.dumps(
            {"kind": "maze", "rows": ["S" + "." * 59, *["." * 60] * 59, "#" * 60, "G" * 60]}))
        app.start("a.carom")
        app.click("Play")
        app.key(*["bracketright"] * 4)
        app.hover("Call stack", role="list")
        app.key(*["F9"] * 10)
        app.find(re.compile("^Step [1-9]"))

    def test_discarding_closes_one_of_two_windows(self):
        app = self.start()
        app.key("ctrl+shift+n")
        app.fill_screen()
        app.click("Friction and Forces")
        app.choose("Friction", "Constant")
        app.key("ctrl+w")
        app.click("Discard")
        app.wait(lambda: len(app.screen.surfaces()) == 1, "one window to close")


class LatePastes(WindowTest):
    """The clipboard's owner answers when the field's window has gone."""

    def expect_no_harm(self, app, close):
        with app.slow_paste("7"):
            close()
        app.key("F5")
        app.wait(lambda: app.describe_action("win.stop-presenting")[1], "the presentation")
        app.key("Escape")

    def close_while_pasting(self, button, field):
        app = self.start("post-maze")
        app.click(button)
        app.fill(field, "x", then=None)
        self.expect_no_harm(app, lambda: app.key("Escape"))

    def test_in_the_gallery(self):
        self.close_while_pasting("Lessons", "Search Lessons")

    def test_in_a_students_output(self):
        self.close_while_pasting("Check Output…", "Your program’s output")

    def test_in_the_texts(self):
        self.close_while_pasting("Edit Title, Question and Notes", "Question")

    def test_in_the_sidebar(self):
        app = self.start("moving-target")
        app.fill("Mass", "2", then=None)
        self.expect_no_harm(app, lambda: app.activate("app.language", "zh_CN"))


class Portals(MonkeyTest):
    def open(self):
        monkey = self.release(0)
        self.portal = monkey.portal
        return monkey.app

    def calls(self, method):
        return [call[1:] for call in self.portal.asked if call[0] == method]

    def test_a_slow_chooser_comes_once_and_keeps_its_window(self):
        app = self.open()
        self.portal.prompt = False
        app.double_click("Save")
        app.wait(lambda: self.calls("SaveFile"), "the chooser")
        app.activate("app.language", "zh_CN")
        app.activate("app.quit")
        app.settle(0.2)
        app.find("Save")
        self.assertEqual(len(self.calls("SaveFile")), 1)
        self.portal.reply()
        app.find("保存")

    def test_a_chooser_that_opens_during_the_last_question_keeps_its_window(self):
        app = self.open()
        self.portal.prompt = False
        app.key("ctrl+shift+n")
        app.fill_screen()
        app.click("Friction and Forces")
        app.choose("Friction", "Constant")
        app.key("ctrl+w")
        app.find("Discard")
        app.activate("win.open")
        app.wait(lambda: self.calls("OpenFile"), "the chooser")
        app.click("Discard")
        self.assertEqual(len(app.screen.surfaces()), 2)
        self.portal.reply()
        app.settle(0.2)

    def test_a_print_dialog_may_outlive_its_window(self):
        app = self.open()
        self.portal.prompt = False
        app.key("ctrl+p")
        app.click("Print…")
        app.wait(lambda: self.calls("PreparePrint"), "the print dialog")
        app.activate("app.language", "zh_CN")
        app.find("保存")
        self.portal.reply()
        app.click("迷宫")
        app.find("迷宫网格")

    def test_presenting_keeps_the_screen_awake(self):
        idle = 8  # the portal's flag
        app = self.open()
        app.key("F5")
        self.assertEqual(app.wait(lambda: self.calls("Inhibit"), "the request")[0][1], idle)
