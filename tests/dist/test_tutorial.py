"""Runs the commands of docs/tutorial.md, and plays what they make."""

import re
import shutil
import subprocess

from files.real import FileTest, real
from harness import ROOT, Game, Program, wine
from harness.paths import PATCHER
from winmine.player import Player

TUTORIAL = (ROOT / "docs/tutorial.md").read_text()


class Made(Program):
    """XP's Minesweeper as the tutorial left it; `patches` is the file's path."""

    def path(self):
        return ROOT / self.patches


class Tutorial(FileTest):
    def follow(self, *headings):
        """Run the shell blocks of these sections, and return what they printed."""
        sections = [section for section in TUTORIAL.split("\n## ") if section.startswith(headings)]
        self.assertEqual(len(sections), len(headings))
        script = "".join(re.findall(r"```sh\n(.*?)```", "".join(sections), re.S))
        for name in ("samples", "patches"):
            (self.folder / name).symlink_to(ROOT / name)
        environment = dict(wine().environment)
        environment["PATH"] = f"{PATCHER.parent}:{environment['PATH']}"
        done = subprocess.run(["sh", "-ec", script], cwd=self.folder, env=environment, text=True,
                              stdin=subprocess.DEVNULL, capture_output=True, check=False)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def play(self, name):
        wine().registry.forget_games()
        game = Game(Made("winmine", "xp", patches=str(self.folder / name)))
        self.addCleanup(game.kill)
        player = Player(game)
        player.lay({(1, 1), (3, 3)})
        player.click((2, 2))
        return player

    def test_the_listings_are_the_sample_files(self):
        listings = re.findall(r"```(?:c|text)\n(.*?)```", TUTORIAL, re.S)
        samples = [path.read_text() for path in (ROOT / "samples/tutorial").rglob("*.*")]
        self.assertEqual(len(listings), 5)
        for listing in listings:
            self.assertIn(listing, samples)

    def test_the_table_and_the_payload_work_in_the_real_game(self):
        shutil.copyfile(real("winmine-xp-en.exe"), self.folder / "winmine.exe")
        self.follow("From an address", "A C payload")
        player = self.play("zero.exe")
        self.assertEqual(player["seconds"], 0)
        player.game.tick(2)
        self.assertEqual(player["seconds"], 2)
        player = self.play("clicks.exe")
        player.click(min(player.mines()))
        self.assertEqual(player.window.text, "Clicks: 2")

    def test_a_program_of_ones_own_is_patched(self):
        printed = self.follow("A program of your own").splitlines()
        self.assertEqual(printed[-4:], ["Saved!"] * 3 + ["Lives left: 1"])
        self.assertEqual(wine().run(self.folder / "lives.exe").stdout.strip(), "Lives left: 0")
