"""Every string that a person reads is in every language."""
import contextlib
import io
import re
import unittest

import catalogues
import cli
import unmarked


class Sources(unittest.TestCase):
    def test_a_post_is_said_to_be_a_blog_post(self):
        catalogue = (cli.SOURCE / "po/zh_CN.po").read_text(encoding="utf-8").replace('"\n"', "")
        for text in re.findall(r'(?m)^msgid "(.*)"', catalogue):
            if re.search(r"(?i)\bpost\b|\bthe (two )?posts(?! and walls)", text):
                self.assertIn("blog post", text.lower())

    def test_the_catalogues_match_them(self):
        faults = catalogues.find_faults(cli.SOURCE)
        if faults:
            self.fail("run ./dev translations, then translate:\n" + "\n".join(faults))

    def test_apostrophes_are_typographic(self):
        lines = (cli.SOURCE / "po/zh_CN.po").read_text(encoding="utf-8").splitlines()
        straight = r"(?!#|msgctxt).*[a-z]'[a-z ]"
        self.assertEqual([line for line in lines if re.match(straight, line)], [])

    def test_no_string_bypasses_gettext(self):
        for pattern, find in (("src/**/*.[ch]", unmarked.find_in_c),
                              ("ui/**/*.ui", unmarked.find_in_template)):
            paths = list(cli.SOURCE.glob(pattern))
            self.assertTrue(paths)
            found = [f"{path.relative_to(cli.SOURCE)}: {text}" for path in paths
                     for text in find(path.read_text(encoding="utf-8"))]
            if found:
                self.fail("not marked for translation:\n" + "\n".join(found))


class CatalogueChecks(cli.CliTest):
    HEADER = ('msgid ""\nmsgstr "Language: de\\nContent-Type: text/plain; charset=UTF-8\\n"\n\n')
    ENTRY = '#, c-format\nmsgid "Ball %u"\nmsgstr "Kugel %u"\n'

    def setUp(self):
        super().setUp()
        (self.folder / "po").mkdir()
        (self.folder / "src").mkdir()
        self.write("src/a.c", 'printf(_("Ball %u"), 1);\n')
        self.write("po/POTFILES", "src/a.c\n")
        self.write("po/LINGUAS", "de\n")
        self.write("po/de.po", self.HEADER + self.ENTRY)
        self.assertEqual(catalogues.find_faults(self.folder), [])

    def assert_finds(self, fault):
        self.assertIn(fault, "\n".join(catalogues.find_faults(self.folder)))

    def test_faults_in_a_catalogue(self):
        for fault, entries in [
            ("missing", ""),
            ("missing", self.ENTRY.replace("Kugel %u", "")),
            ("fuzzy", self.ENTRY.replace("#, ", "#, fuzzy, ")),
            ("stale", self.ENTRY + '\nmsgid "Wall"\nmsgstr "Wand"\n'),
            ("obsolete", self.ENTRY + '\n#~ msgid "Wall"\n#~ msgstr "Wand"\n'),
            ("malformed", self.ENTRY.replace("Kugel %u", "Kugel %s")),
        ]:
            with self.subTest(entries):
                self.write("po/de.po", self.HEADER + entries)
                self.assert_finds(fault)

    def test_faults_in_the_lists(self):
        self.write("po/POTFILES", "src/old.c\n")
        self.write("po/fr.po", self.HEADER)
        for fault in ("lacks src/a.c", "src/old.c, which is gone", "LINGUAS lacks fr"):
            self.assert_finds(fault)

    def test_an_update_starts_a_new_language_and_keeps_the_old(self):
        self.write("src/b.c", 'puts(_("Wall"));\n')
        self.write("po/LINGUAS", "de\nfr\n")
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            catalogues.update(self.folder)
        self.assertEqual(printed.getvalue().splitlines(),
                         ["po/de.po: 1 translated message, 1 untranslated message.",
                          "po/fr.po: 0 translated messages, 2 untranslated messages."])
        self.assertEqual(catalogues.read_list(self.folder / "po/POTFILES"), ["src/a.c", "src/b.c"])


class BypassChecks(unittest.TestCase):
    def test_c(self):
        for source, count in [
            ('gtk_label_set_text(get(self), "Mass");', 1),
            ('g_set_error(error, DOMAIN, 1, "the file is empty");', 1),
            ('const char *tips[] = {_("Add a ball"), "Remove it"};', 1),
            ('gtk_label_set_text(label, C_("ball", "Mass")); /* "Not a string" */', 0),
            ('g_assert(count && "there is no ball");', 0),
            ('gtk_label_set_text(label, "%s m/s"); add_class(label, "dim-label");', 0),
            ('append(code, "static void search(int r) {");', 0),
            ('/* Untranslated: Java. */\nputs("public static final");', 0),
        ]:
            with self.subTest(source):
                self.assertEqual(len(unmarked.find_in_c(source)), count)

    def test_templates(self):
        template = '''<interface>
            <property name="tooltip_text">Play</property> <item>Slope</item>
            <attribute name="label">Open</attribute> <property name="title">Carom</property>
            <property name="label" translatable="yes">Pause</property>
            <property name="icon-name">list-add</property></interface>'''
        self.assertEqual(unmarked.find_in_template(template), ["Play", "Slope", "Open"])
