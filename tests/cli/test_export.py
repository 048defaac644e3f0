"""`render` and `worksheet`: every file is read back by a program that knows nothing of Carom."""
import re
import subprocess
from xml.etree import ElementTree

import cli

NASTY = '<b>"A" & %s'
PAIR = [{"x": 0.5, "y": 1, "vx": 2, "mass": 3}, {"x": 2, "y": 1, "mass": 1}]
TRACK = {"kind": "collision", "table": {"track": True, "walls": False}, "balls": PAIR}
RACE = {"kind": "maze", "rows": ["S..", ".#.", "..G"],
        "panels": [{"solver": "dfs"}, {"solver": "bfs"}]}
# For the suppression of a leak of cairo's own: see tests/tools/leaks.supp.
WHOLE_STACKS = {"ASAN_OPTIONS": "fast_unwind_on_malloc=0"}


class ExportTest(cli.CliTest):
    def tool(self, *command):
        return subprocess.run(command, cwd=self.folder, capture_output=True, text=True,
                              check=True).stdout

    def pages(self, name):
        text = self.tool("pdftotext", "-layout", name, "-").replace("\u00a0", " ")
        return [" ".join(page.split()) for page in text.split("\f")[:-1]]

    def is_grey(self, name):
        return float(self.tool("convert", name, "-colorspace", "HCL", "-channel", "G",
                               "-separate", "-format", "%[fx:maxima]", "info:")) == 0


class Pictures(ExportTest):
    def test_a_png_has_the_chosen_size_and_style(self):
        self.cli("render", "moving-target", "-o", "a.PNG", "--width", 500, "--height", 333)
        self.assertEqual(self.tool("identify", "-format", "%m %w %h", "a.PNG"), "PNG 500 333")
        self.assertFalse(self.is_grey("a.PNG"))
        for words in (["moving-target", "--at", 1], ["moving-target", "--graph", "px"],
                      ["moving-target", "--what", "working"], ["post-maze", "--at", "end"]):
            self.cli("render", *words, "-o", "b.png", "--width", 400, "--style", "bw")
            self.assertTrue(self.is_grey("b.png"), words)

    def test_vectors_hold_no_images_and_keep_their_chinese(self):
        for scene, words in (("moving-target", "动量"), ("post-maze", "迷宫")):
            self.cli("render", scene, "-o", "a.pdf", "--lang", "zh_CN", "--at", 1,
                     "--what", "working" if words == "动量" else "panels", env=WHOLE_STACKS)
            self.assertIn(words, self.pages("a.pdf")[0])
            self.assertEqual(len(self.tool("pdfimages", "-list", "a.pdf").splitlines()), 2)
            self.cli("render", scene, "-o", "a.svg", "--at", 1)
            tags = {node.tag.split("}")[1]
                    for node in ElementTree.parse(self.folder / "a.svg").iter()}
            self.assertIn("path", tags)
            self.assertNotIn("image", tags)

    def test_the_moment_and_the_subject(self):
        name = self.write("a.carom", TRACK)
        for words, wanted in ((["--at", "1"], ["t = 1.000 s", "1.00 m/s", "3.00 m/s"]),
                              (["--at", "25"], ["t = 25.0"]),
                              (["--what", "working"], ["Balls 1 and 2 at t = 0.600 s"]),
                              (["--graph", "energy"], ["Kinetic energy", "Ball 2"])):
            self.cli("render", name, "-o", "a.pdf", *words)
            for text in wanted:
                self.assertIn(text, self.pages("a.pdf")[0])
        self.cli("render", self.write("m.carom", RACE), "-o", "a.pdf", "--at", "end")
        self.assertEqual(self.pages("a.pdf")[0].count("Its path of 4 moves is a shortest"), 2)

    def test_text_stays_text(self):
        balls = [{**PAIR[0], "label": "<i>%n&"}, PAIR[1]]
        name = self.write(NASTY + "\n.carom", {**TRACK, "balls": balls, "title": NASTY + "\nend",
                                               "question": NASTY + "?", "answer": NASTY + "!"})
        self.cli("render", name, "-o", NASTY + ".pdf")
        self.assertIn(NASTY + " end", self.pages(NASTY + ".pdf")[0])
        self.cli("worksheet", name, "-o", "a.pdf")
        sheet, key = self.pages("a.pdf")
        for text, page in ((NASTY + "?", sheet), ("1 · <i>%n&", sheet), (NASTY + "!", key)):
            self.assertIn(text, page)

    def test_refusals_write_nothing(self):
        still = self.write("still.carom", {"kind": "collision", "balls": [{"x": 1, "y": 1}]})
        for status, cause, words in (
                (2, "must end in .png", ["render", still, "-o", "a.jpg"]),
                (2, "must end in .png", ["render", still]),
                (2, "--width", ["render", still, "-o", "a.gif", "--width", 4000]),
                (2, "color, bw", ["render", still, "-o", "a.png", "--style", "sepia"]),
                (2, "only the panels", ["render", still, "-o", "a.gif", "--graph", "x"]),
                (2, "takes --at", ["render", still, "-o", "a.png", "--until", 1]),
                (1, "no working", ["render", still, "-o", "a.png", "--what", "working"]),
                (1, "no graph", ["render", "post-maze", "-o", "a.png", "--graph", "x"]),
                (1, "end after", ["render", still, "-o", "a.gif", "--at", 2, "--until", 1]),
                (1, "no such file", ["render", still, "-o", "nowhere/a.png"]),
                (2, "must end in .pdf", ["worksheet", still, "-o", "a.png"]),
                (2, "--variants", ["worksheet", still, "-o", "a.pdf", "--variants", 27]),
                (1, "gone.carom", ["worksheet", still, "gone.carom", "-o", "a.pdf"])):
            self.assertIn(cause, self.cli(*words, status=status).stderr)
        self.assertEqual([path.name for path in self.folder.iterdir()], [still])


class Animations(ExportTest):
    def delays(self, name):
        return [int(delay) for delay in self.tool("identify", "-format", "%T ", name).split()]

    def test_five_seconds_of_two_panels(self):
        self.cli("render", "moving-target", "-o", "a.gif", "--until", 5)
        self.assertLess((self.folder / "a.gif").stat().st_size, 2_000_000)
        self.assertEqual(self.delays("a.gif"), [4] * 126)
        # Frame 20, built up from the changes before it, is the picture at 0.8 s.
        self.cli("render", "moving-target", "-o", "a.png", "--at", 0.8, "--width", 960)
        error = self.tool("convert", "a.gif[0-20]", "-coalesce", "-delete", "0-19", "a.png",
                          "-compose", "difference", "-composite", "-format", "%[fx:mean]", "info:")
        self.assertLess(float(error), 0.002)

    def test_speed_and_start(self):
        self.cli("render", "moving-target", "-o", "a.gif", "--at", 1, "--until", 1.2,
                 "--speed", 0.5, "--width", 200)
        self.assertEqual(self.delays("a.gif"), [4] * 11)

    def test_a_search_has_a_frame_for_each_step(self):
        self.cli("render", self.write("m.txt", "S...G"), "-o", "a.gif", "--width", 200)
        *steps, end = self.delays("a.gif")
        self.assertEqual((len(steps), end), (5, 150))
        self.assertAlmostEqual(sum(steps), 5 * 25, delta=4)

    def test_a_long_search_is_sped_up_to_a_minute(self):
        done = self.cli("render", self.write("m.txt", "S...G"), "-o", "a.gif", "--width", 200,
                        "--speed", 0.01)
        self.assertIn("2.08 times as fast", done.stderr)
        self.assertEqual(sum(self.delays("a.gif")[:-1]), 6000)


class Worksheets(ExportTest):
    def make(self, scene, *words, env=None):
        self.cli("worksheet", self.write("a.carom", scene), "-o", "a.pdf", *words, env=env)
        return self.pages("a.pdf")

    def test_the_sheet_keeps_the_answer_for_the_key(self):
        sheet, key = self.make({**TRACK, "answer": "Both go on.", "notes": "For me alone"})
        for text in ("Name", "Date", "1 3 0.15 0.5 2", "2 1 0.15 2 0", "Find the velocities"):
            self.assertIn(text, sheet)
        for text in ("Both go on.", "3.00 m/s", "Ball 2 after"):
            self.assertIn(text, key)
            self.assertNotIn(text, sheet)
        self.assertNotIn("For me alone", sheet + key)
        self.assertIn("(A4)", self.tool("pdfinfo", "a.pdf"))
        self.assertEqual(len(self.make(TRACK, "--no-key", "--paper", "Letter")), 1)
        self.assertIn("(letter)", self.tool("pdfinfo", "a.pdf"))

    def test_a_textbook_problem_keeps_its_terms(self):
        sheet = self.make({**TRACK, "drag": {"law": "constant", "strength": 0.5},
                           "view": {"gravity": 10, "zoom": 8}})[0]
        self.assertIn("μ = 0.05, and g = 10 m/s²", sheet)
        self.assertIn("3 kg", sheet)

    def test_a_maze_key_has_the_order_of_entry(self):
        sheet, key = self.make(RACE)
        self.assertIn("(0, 0) → (1, 0) → (2, 0) → (2, 1) → (2, 2)", key)
        self.assertIn("(0, 0) → (1, 0) → (0, 1) → (2, 0)", key)
        self.assertNotIn("(1, 0)", sheet)
        room = {"kind": "maze", "panels": [{"solver": "dfs-erase"}],
                "rows": ["S...#G", "....##", "....##", "....##"]}
        self.assertIn("the first 200 of 2111 entries", "".join(self.make(room)))

    def test_a_key_for_all_paths_lists_them(self):
        every = {"kind": "maze", "panels": [{"solver": "dfs-all"}]}
        sheet, key = self.make({**every, "rows": ["S.G", "..#"]})
        self.assertIn("List the paths", sheet)
        self.assertIn("Path 1, of length 4: (0, 0) → (1, 0) → (1, 1) → (0, 1) → (0, 2)", key)
        self.assertIn("Path 2, of length 2: (0, 0) → (0, 1) → (0, 2)", key)
        self.assertNotIn("not listed", key)
        key = "".join(self.make({**every, "rows": ["S...", "....", "....", "...G"]}))
        self.assertIn("184 paths", key)
        self.assertIn("The later paths are not listed", key)

    def test_every_rule_of_the_scene_is_given(self):
        sheet = self.make({
            "kind": "collision", "drag": {"law": "constant", "strength": 0.25},
            "table": {"restitution": 0.8}, "balls": [{**PAIR[0], "spring": 6}, PAIR[1]],
            "panels": [{"restitution": 0.5}, {"stick": True, "stepping": "frames"}]})[0]
        for text in ("Spring (J)", "(0.5, 1) (2, 0) 6", "restitution is 0.5", "stick together",
                     "60 frames", "4 m by 2.5 m", "e = 0.8", "0.25 m/s²"):
            self.assertIn(text, sheet)

    def test_a_scene_without_a_question_gets_one_that_fits(self):
        lone = {"kind": "collision", "balls": [{"x": 1, "y": 1, "vx": 0.5}]}
        self.assertIn("first collision with a wall", self.make(lone)[0])
        sheet, key = self.make({**lone, "table": {"walls": False}})
        self.assertIn("Will there be a collision?", sheet)
        self.assertIn("Nothing collides", key)

    def test_long_texts_run_on_and_crowds_are_cut(self):
        self.cli("generate", "gas", "--count", 50, "-o", "gas.carom")
        words = " ".join(f"w{number}" for number in range(5000))
        self.cli("worksheet", "gas.carom", self.write("a.carom", {**TRACK, "question": words}),
                 "-o", "a.pdf", "--no-key")
        text = " ".join(self.pages("a.pdf"))
        self.assertIn("45 more balls are not listed.", text)
        self.assertEqual(re.findall(r"w(\d+)", text)[:1000], [str(n) for n in range(1000)])
        self.assertIn("The text is cut here.", text)

    def test_each_version_has_its_own_numbers_words_and_key(self):
        scene = {**TRACK, "question": "Can ball 2 beat 4 m/s?", "answer": "No: it gets 3."}
        pages = self.make(scene, "--variants", 3, "--seed", 7)
        speeds = set()
        for letter, sheet, key in zip("ABC", pages[:3], pages[3:], strict=True):
            speed = float(re.search(r"1 [\d.]+ 0.15 0.5 ([\d.]+)", sheet)[1])
            speeds.add(speed)
            self.assertIn(f"Version {letter}", sheet)
            self.assertIn(f"Answer key · Version {letter}", key)
            self.assertIn(f"Can ball 2 beat {2 * speed:g} m/s?", sheet)
            self.assertIn(f"= {1.5 * speed:g} m/s", key)  # 2·m₁ / (m₁ + m₂) of the striker's speed
            self.assertNotIn("it gets", key)
        self.assertEqual(len(speeds), 3)
        self.assertEqual(self.make(scene, "--variants", 2, "--seed", 7)[:2], pages[:2])
        self.assertNotEqual(self.make(scene, "--variants", 3, "--seed", 8), pages)

    def test_givens_are_plausible_and_agree_with_the_picture(self):
        scene = {**TRACK, "drag": {"law": "constant", "strength": 0.98},
                 "balls": [{"x": 0.5, "y": 1, "vx": 2, "mass": 2.025}]}
        self.assertEqual(self.make(scene)[0].count("2.025"), 2)
        forms = set()
        for sheet in self.make(scene, "--variants", 6, "--no-key"):
            friction = 0.1 * (float(re.search(r"0.15 0.5 ([\d.]+)", sheet)[1]) / 2) ** 2
            forms.add(friction > 1)
            self.assertIn(f"by {9.8 * friction:g} m/s²" if friction > 1 else f"μ = {friction:g},",
                          sheet)
        self.assertEqual(forms, {True, False})

    def test_a_character_that_cairo_cannot_embed_is_printed(self):
        def print_question(question):
            sheet, = self.make({**TRACK, "question": question}, "--lang", "zh_CN", "--no-key",
                               env=WHOLE_STACKS)
            self.assertEqual(sheet.count(question), 1)
            self.tool("pdftoppm", "-gray", "-singlefile", "a.pdf", "a")
            return sum(grey < 128 for grey in (self.folder / "a.pgm").read_bytes())
        # Its six strokes are about a tenth of a square of 20 pixels, or more.
        self.assertGreater(print_question("冰如") - print_question("冰"), 40)

    def test_chinese(self):
        for language, words in (("zh_CN", "参考答案"), ("zh_TW", "參考解答")):
            pages = self.make(RACE, "--lang", language, "--variants", 1, env=WHOLE_STACKS)
            self.assertIn("姓名", pages[0])
            self.assertIn(words, pages[1])
