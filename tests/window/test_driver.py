"""The driver itself: the other tests rely on it to notice trouble, and to keep to itself."""
from driver import Driver, WindowTest


class Driving(WindowTest):
    def test_a_gtk_warning_fails_the_test(self):
        with self.assertRaisesRegex(AssertionError, "Theme parser"), Driver(start=False) as app:
            (app.home / ".config/gtk-4.0/gtk.css").write_text("window { colour: red; }")
            app.start()

    def test_a_crash_fails_the_test(self):
        with self.assertRaisesRegex(AssertionError, "ended with status"), Driver() as app:
            app.process.kill()
            app.process.wait()

    def test_two_desktops_share_nothing(self):
        first, second = self.start(), self.start(size=(1024, 700), scale=2)
        second.set_clipboard("二")
        self.assertEqual((first.clipboard(), second.clipboard()), ("", "二"))
        first.key("ctrl+q")
        first.wait_for_exit()
        self.assertGreaterEqual(second.windows()[0].box.width, 1024)
