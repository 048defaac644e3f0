"""Each layer uses only those before it."""
import subprocess
import unittest

import cli
import layers


class IncludeOrder(cli.CliTest):
    def test_the_sources_keep_it(self):
        self.assertEqual({path.name for path in (cli.SOURCE / "src").iterdir() if path.is_dir()},
                         set(layers.RANKS))
        self.assertEqual(layers.find_faults(cli.SOURCE / "src"), [])

    def test_each_kind_of_breach_is_found(self):
        for layer, header in [("base", "scene/scene.h"), ("maze", "physics/engine.h"),
                              ("cli", "app/task.h"), ("app", "cli/command.h"),
                              ("cli", "gtk/gtk.h"), ("document", "adwaita.h"),
                              ("timeline", "cairo-pdf.h"), ("maze", "jansson.h"),
                              ("render", "gif_lib.h"), ("base", "../app/task.h")]:
            with self.subTest(layer=layer, header=header):
                self.assertFalse(layers.may_include(layer, header))

    def test_a_breach_in_a_subfolder_is_named(self):
        (self.folder / "physics/methods").mkdir(parents=True)
        self.write("physics/methods/a.c", '#include "base/vec2.h"\n#include <cairo.h>\n')
        self.assertEqual(layers.find_faults(self.folder), ["physics/methods/a.c includes cairo.h"])


class Linking(unittest.TestCase):
    def test_only_the_window_links_gtk(self):
        def libraries(program):
            return subprocess.check_output(["ldd", cli.BUILD / "src" / program], text=True)
        self.assertIn("libgtk-4", libraries("carom"))
        self.assertNotRegex(libraries("carom-cli"), "libgtk|libadwaita")
