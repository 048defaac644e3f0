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

    def test_no_modules_include_each_other(self):
        self.assertEqual(layers.find_circle(cli.SOURCE / "src"), [])

    def test_a_circle_through_source_files_is_found(self):
        for name, used in [("a", "b"), ("b", "c"), ("c", "a")]:
            self.assertEqual(layers.find_circle(self.folder), [])
            self.write(f"{name}.h", "")
            self.write(f"{name}.c", f'#include "{name}.h"\n#include "{used}.h"\n')
        self.assertEqual(set(layers.find_circle(self.folder)), {"a", "b", "c"})


class Headers(cli.CliTest):
    def test_they_compile_together(self):
        """So no name has two meanings."""
        sources = cli.SOURCE / "src"
        name = self.write("all.c", "".join(f'#include "{path.relative_to(sources)}"\n'
                                           for path in sorted(sources.glob("**/*.h"))))
        flags = subprocess.check_output(["pkgconf", "--cflags", "libadwaita-1", "jansson",
                                         "gtksourceview-5"], text=True).split()
        done = subprocess.run(
            ["cc", "-std=c11", "-fsyntax-only", "-Werror", "-Wno-deprecated-declarations",
             "-Wredundant-decls", '-DGETTEXT_PACKAGE="carom"', f"-I{sources}",
             f"-I{cli.BUILD / 'src'}", name,
             *(flag.replace("-I", "-isystem", 1) for flag in flags)],
            cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stderr)


class Linking(unittest.TestCase):
    def test_only_the_window_links_gtk(self):
        def libraries(program):
            return subprocess.check_output(["ldd", cli.BUILD / "src" / program], text=True)
        self.assertIn("libgtk-4", libraries("carom"))
        self.assertNotRegex(libraries("carom-cli"), "libgtk|libadwaita")
