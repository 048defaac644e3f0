"""The SVG of a large maze opens in librsvg, whose XML parser gives up on 10 MB of long paths."""
import subprocess

import cli


class LargeSvg(cli.CliTest):
    def test_a_large_maze_opens(self):
        self.cli("generate", "maze", "--rows", 661, "-o", "m.carom")
        self.cli("render", "m.carom", "-o", "m.svg", "--at", "end")
        lines = (self.folder / "m.svg").read_bytes().splitlines()
        self.assertGreater(sum(map(len, lines)), 10_000_000)
        self.assertLess(max(map(len, lines)), 100_000)
        subprocess.run(["rsvg-convert", "m.svg", "-o", "m.png"], cwd=self.folder, check=True)
