"""Follows the pages that teach, and plays what they make. The tutorial gets an installed copy."""

import functools
import os
import re
import shutil
import subprocess

from files.real import FileTest, real
from harness import BUILDS, ROOT, Game, Program, wine
from harness import win32 as w
from harness.paths import BUILD, PATCHER, SAMPLES
from mods.compiling import compiled
from page import PageTest
from sol.klondike import STOCK
from sol.solitaire import Solitaire
from winmine.case import FIELD, KEY, begin
from winmine.player import Player

COLOUR, DECK, FIRST_BACK = 529, 1002, 54  # two menu items, and a button of the Deck dialog
FRAME, TABLE = (0x3F, 0x3F, 0x3F), (0x10, 0x20, 0x40)


class Made(Program):
    """A game as the tutorial left it; `patches` is the file's path."""

    def path(self):
        return ROOT / self.patches


@functools.cache
def installed():
    prefix = wine().folder / "installed"
    subprocess.run(["make", "-s", "install", f"BUILD={BUILD}", f"PREFIX={prefix}"], cwd=ROOT,
                   check=True)
    return prefix


def run_blocks(test, text, program, **more):
    """Run the shell blocks of `text`, and return what they printed."""
    environment = wine().environment | more
    environment["PATH"] = f"{program.parent}:{environment['PATH']}"
    script = "".join(re.findall(r"```sh\n(.*?)```", text, re.S))
    done = subprocess.run(["sh", "-ec", script], cwd=test.folder, env=environment, text=True,
                          stdin=subprocess.DEVNULL, capture_output=True, check=False)
    test.assertEqual((done.returncode, done.stderr.count("warning")), (0, 0), done.stderr)
    return done.stdout


class Tutorial(PageTest):
    def follow(self, files, *but, **environment):
        """`files` are what the reader starts with, by name. `but` are headings to leave out."""
        for name, path in files.items():
            shutil.copyfile(path, self.folder / name)
        sections = (installed() / "share/doc/patcher/docs/tutorial.md").read_text().split("\n## ")
        text = "".join(section for section in sections if not section.startswith(but))
        return run_blocks(self, text, installed() / "bin/patcher", **environment)

    def apply(self, game, mod, *choice):
        """Patch with the installed copy, and return the output's name."""
        name = f"made-{len(os.listdir(self.folder))}/game.exe"
        (self.folder / name).parent.mkdir()
        subprocess.run([installed() / "bin/patcher", game, "--patches", mod, *choice, "-o", name],
                       cwd=self.folder, check=True, capture_output=True)
        return name

    def play(self, name, build):
        wine().registry.forget_games()
        for setting, value in ("Zoom", 1), ("Opening", 0), ("NoGuess", 0):
            wine().registry.set(KEY, setting, value)
        game = Game(Made("winmine", build, patches=str(self.folder / name)))
        self.addCleanup(game.kill)
        return Player(game)

    def assert_has_the_skin_and_the_texts(self, name, build):
        player = self.play(name, build)
        colour = player.window.menu().find(COLOUR)
        if colour and not colour.checked:
            player.window.command(COLOUR)
        player.lay(FIELD)
        tile = subprocess.check_output(
            ["convert", "night/bitmap-410.bmp[16x16+0+0]", "-depth", "8", "rgb:-"], cwd=self.folder)
        pixels = player.window.pixels()
        self.assertEqual(pixels.crop(12, 55, 16, 16).data, tile)
        self.assertEqual(pixels.pixel(6, 100), FRAME)
        self.assertEqual(player.window.text, "Mine Hunter")
        begin(player)
        player.choose("Flag Every Mine")
        self.assertEqual(player["mines_left"], 0)
        player.game.kill()

    def assert_has_the_card_back(self, name, build):
        wine().registry.forget_games()
        game = Solitaire(Made("sol", build, patches=str(self.folder / name)))
        self.addCleanup(game.kill)
        game.window.command(DECK)
        game.dialog().command(FIRST_BACK)
        if build != "sample":  # whose dialog closes at the first click
            game.dialog().command(w.IDOK)
        back = game.card_picture(STOCK)
        top, bottom = (back.pixel(back.width // 2, y) for y in (0, back.height - 1))
        for got, wanted in zip(top + bottom, (255, 165, 0, 128, 0, 128)):  # orange to purple
            self.assertAlmostEqual(got, wanted, delta=16)
        self.assertEqual(game.felt().pixel(2, 2), TABLE)
        game.draw()
        self.assertEqual(len(game.cards()[STOCK]), 21)
        game.kill()

    def assert_the_third_mine_ends_the_game(self, name, build):
        player = self.play(name, build)
        begin(player)
        for cell, message in ((7, 1), "Two lives are left."), ((7, 2), "This is your last life."):
            player.click(cell)
            self.assertIn(message, player.footer())
            self.assertIn("no record", player.status())
        self.assertEqual(player["status"] & 1, 1)
        player.click((7, 3))
        self.assertEqual(player["status"] & 1, 0)
        self.assertEqual(wine().registry.values(KEY + r"\Mods"), {"Lives.Lost": 2})
        player.game.kill()

    def assert_says_hello(self, player):
        player.choose("Say Hello")
        self.assertIn("Hello from your own patch.", str(player.game.message_boxes))

    def assert_the_page_applies_the_zip(self):
        self.open()
        self.drop(self.folder / "hello.zip")
        self.give(self.folder / "winmine.exe")
        self.assertEqual([*self.download("#patch").values()],
                         [(self.folder / "all.exe").read_bytes()])

    def test_on_the_samples_with_either_compiler(self):
        files = {"winmine.exe": SAMPLES["winmine"], "sol.exe": SAMPLES["sol"]}
        for compiler in ("clang", "gcc"):
            self.follow(files, "A frozen", "A probe", COMPILER=compiler)
            player = self.play("all.exe", "sample")
            self.assert_says_hello(player)
            player.game.kill()
            self.assert_the_third_mine_ends_the_game("lives.exe", "sample")
            self.assertRegex((self.folder / "hello.map").read_text(),
                             r"(?m)^say_hello 0x\w{8} \d+ code hello$")
            if compiler == "clang":
                subprocess.run("rm -r *", shell=True, cwd=self.folder, check=True)
        self.assert_has_the_skin_and_the_texts("night.exe", "sample")
        self.assert_has_the_card_back("sunset.exe", "sample")
        self.assert_the_page_applies_the_zip()

    def test_on_the_real_games(self):
        (self.folder / "builds").mkdir()
        for build in BUILDS:
            shutil.copy(real(f"winmine-{build}-en.exe"), self.folder / "builds")
        printed = self.follow({"winmine.exe": real("winmine-xp-en.exe"),
                               "sol.exe": real("sol-xp-en.exe"),
                               "cards.dll": real("cards-x86.dll")})
        self.assertTrue((self.folder / "classic/bitmap-54.bmp").is_file())
        for site in re.findall(r"site tick (.*)", (self.folder / "hello/frozen.patch").read_text()):
            self.assertIn(site + "  # seconds", printed)
        self.assert_the_page_applies_the_zip()
        for build in BUILDS:
            with self.subTest(build):
                self.assert_the_mods_work_on(build)
        player = self.play("where.exe", "xp")
        player.lay({(1, 1), (3, 3)})
        player.click((2, 4))
        self.assertEqual((player.window.text, player.opened()), ("Cell 2, 4", {(2, 4)}))
        player.game.kill()
        self.assert_the_two_further_mods_work_on(real("winmine-xp-en.exe"))

    def assert_the_two_further_mods_work_on(self, game):
        shutil.copytree(ROOT / "samples/tutorial", self.folder / "more",
                        ignore=shutil.ignore_patterns("own"))
        compiled(self.folder / "more")
        player = self.play(self.apply(game, "more", "--only", "clicks,from-zero"), "xp")
        begin(player)
        self.assertEqual((player.window.text, player["seconds"]), ("Clicks: 1", 0))

    def assert_the_mods_work_on(self, build):
        mines, sol = real(f"winmine-{build}-en.exe"), real(f"sol-{build}-en.exe")
        self.assert_has_the_skin_and_the_texts(self.apply(mines, "night", "--all"), build)
        self.assert_has_the_card_back(self.apply(sol, "sunset", "--all"), build)
        self.assert_the_third_mine_ends_the_game(self.apply(mines, "lives", "--all"), build)
        player = self.play(self.apply(mines, "hello.zip", "--with", "hello,frozen"), build)
        player.lay({(1, 1), (3, 3)})
        player.click((2, 2))
        player.game.tick(3)
        self.assertEqual(player["seconds"], 1)
        self.assert_says_hello(player)
        player.game.kill()


class Contributing(FileTest):
    def test_the_patch_of_the_page_passes_its_test_in_a_fresh_clone(self):
        subprocess.run(["git", "clone", "-q", ROOT, self.folder], check=True)
        text = (self.folder / "docs/contributing.md").read_text()
        printed = run_blocks(self, text, PATCHER, MAKEFLAGS="CFLAGS=-O0", BUILD="build")
        self.assertIn("games: 2 passed, 0 failed", printed)


class OwnProgram(FileTest):
    TEXT = (ROOT / "docs/own-program.md").read_text()

    def test_the_listings_are_the_sample_files(self):
        listings = re.findall(r"```(?:c|text)\n(.*?)```", self.TEXT, re.S)
        samples = [path.read_text() for path in (ROOT / "samples/tutorial/own").iterdir()]
        self.assertEqual([listing in samples for listing in listings], [True, True])

    def test_it_is_patched(self):
        (self.folder / "samples").symlink_to(ROOT / "samples")
        printed = run_blocks(self, self.TEXT, PATCHER).splitlines()
        self.assertEqual(printed[-4:], ["Saved!"] * 3 + ["Lives left: 1"])
        self.assertEqual(wine().run(self.folder / "lives.exe").stdout.strip(), "Lives left: 0")
