"""The guide, the shortcuts and the About window open, in the chosen language."""
import re

from driver import WindowTest


class Help(WindowTest):
    def test_each_opens_and_closes(self):
        app = self.start(language="zh_CN")
        app.hover("主菜单")
        app.wait(lambda: app.settle() or [tip for tip in app.screen.surfaces(tooltips=True)[1:]
                                          if tip.box.width > tip.box.height], "a one-line tooltip")
        app.key("F1")
        app.find("Carom 教师指南")
        self.assertGreater(app.find("课例库").box.height, 200)
        app.find(re.compile("^• 放球：双击桌面"))
        app.key("Escape")
        app.gone("Carom 教师指南")

        app.choose("主菜单", "键盘快捷键")
        app.find("播放或暂停")
        app.key("Escape")
        app.gone("播放或暂停")

        app.choose("主菜单", "关于 Carom")
        app.find("Carom 贡献者")

    def show_tooltip(self, app, name):
        app.hover(name)
        app.wait(lambda: app.settle() or app.screen.surfaces(tooltips=True)[1:], "the tooltip")

    def test_maximizing_under_a_tooltip(self):
        app = self.start(start=False)
        app.launch()
        self.show_tooltip(app, "Present")
        app.fill_screen()
        app.click("Maze")
        app.find("Your Turn")

    def test_typing_in_one_window_beside_a_tooltip_of_another(self):
        app = self.start(size=(1920, 1080))
        self.show_tooltip(app, "Main Menu")
        app.activate("win.shortcuts")
        app.find("Play or pause")
        app.key("Down", "Escape")
        app.wait(lambda: len(app.screen.surfaces(tooltips=True)) == 1, "one window to be left")
