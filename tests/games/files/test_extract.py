"""What `extract` writes from the real games, and the pictures that ImageMagick saves."""

import dataclasses
import shutil
import subprocess
import unittest
from unittest import mock

from harness import BUILDS, GameTest, on_builds, run_patcher, wine
from harness.paths import PATCHER

from .media import files_in
from .real import CONTAINERS, ORIGINALS, FileTest, for_each, real

CARDS = {f"bitmap-{number}.bmp" for number in (*range(1, 66), 67, 68)}
SPRITES = {f"bitmap-{number}.bmp" for number in (410, 411, 420, 421, 430, 431)}


@for_each(ORIGINALS)
class Extract(FileTest):
    def check_every_line_puts_back_just_what_was_there(self, name):
        shutil.copy(real(name), self.folder / "game.exe")
        self.patcher("extract", "game.exe", "-o", "skin")
        table = self.folder / "skin/skin.patch"
        text = table.read_text(encoding="utf-8")
        self.assertIn("\n# resource menu ", text)
        table.write_text(text.replace("# resource ", "resource ").replace("# string ", "string "),
                         encoding="utf-8")
        self.assert_round_trip(real(name), "--patches", "skin", "--only", "skin")
        # Lines for cards or words bring code along, but no resource or string may differ.
        done = subprocess.run([PATCHER, "diff", "game.exe", "out.exe", "-o", "d.patch"],
                              cwd=self.folder, capture_output=True, text=True, check=False)
        if done.returncode:
            self.assertIn("no edit that a patch can make", done.stderr)
        else:
            self.assertNotRegex((self.folder / "d.patch").read_text(), r"(?m)^(resource|string) ")

    def test_the_cards_come_from_the_dll_or_from_the_oldest_game_itself(self):
        shutil.copy(real("media-cab-sol-x64-en.ex_"), self.folder / "SOL.EX_")
        shutil.copy(real("cards-x64.dll"), self.folder / "CARDS.DLL")
        for number, file in enumerate(("SOL.EX_", ".", "CARDS.DLL", real("sol-nt31-en.exe"))):
            report = self.patcher("extract", file, "-o", f"skin{number}")
            self.assertLessEqual(CARDS, set(files_in(self.folder / f"skin{number}")))
            self.assertEqual(report["left_out"], [])

    def test_a_container_gives_the_same_files_as_its_game(self):
        for container, game in CONTAINERS.items():
            self.patcher("extract", real(container), "-o", f"{container}/skin")
            self.patcher("extract", real(game), "-o", f"{container}/bare/skin")
            made = files_in(self.folder / container / "skin")
            bare = files_in(self.folder / container / "bare/skin")
            self.assertEqual({name: made[name] for name in bare if name != "skin.patch"},
                             {name: bare[name] for name in bare if name != "skin.patch"})

    def test_each_form_that_imagemagick_saves_keeps_the_pixels(self):
        if not shutil.which("convert"):
            raise unittest.SkipTest("ImageMagick is not installed")
        game = real("winmine-xp-en.exe")
        self.patcher("extract", game, "-o", "skin")
        self.assertLessEqual(SPRITES, set(files_in(self.folder / "skin")))
        self.convert("skin/bitmap-410.bmp -negate tiles.png")
        for options in ("", "BMP2:", "BMP3:", "-type Palette -compress RLE ", "-type TrueColor ",
                        "-type TrueColorAlpha "):
            with self.subTest(options):
                self.convert(f"tiles.png {options}skin/bitmap-410.bmp")
                self.patcher(game, "--patches", "skin", "--only", "skin", "-o", "o.exe", "--force")
                self.patcher("diff", game, "o.exe", "-o", "back/back.patch", "--force")
                self.assertEqual(self.convert("back/bitmap-410.bmp -depth 8 rgb:-"),
                                 self.convert("tiles.png -depth 8 rgb:-"))

    def convert(self, words):
        return subprocess.run(["convert", *words.split()], cwd=self.folder, check=True,
                              capture_output=True).stdout


class Unchanged(GameTest):
    def test_the_table_as_it_was_written_changes_no_pixel(self):
        folder = wine().folder / "extracted" / str(self.program) / "skin"
        shutil.rmtree(folder, ignore_errors=True)
        cards = [real("cards-x86.dll")] if self.program.build != "sample" else []
        # Wine prefers its own cards.dll to the one beside the game.
        overrides = wine().environment["WINEDLLOVERRIDES"] + ";cards=n"
        self.enterContext(mock.patch.dict(wine().environment, WINEDLLOVERRIDES=overrides))
        run_patcher("extract", self.program.original(), *cards, "-o", folder)
        game = self.start("", seed=7)
        expected = game.window.pixels()
        game.kill()
        self.registry.forget_games()
        self.program = dataclasses.replace(self.program, mods=str(folder))
        self.assert_same_pixels(self.start("skin", seed=7).window.pixels(), expected)


@on_builds("winmine", ("sample", *BUILDS))
class Minesweeper(Unchanged):
    pass


@on_builds("sol", ("sample", *BUILDS))
class Solitaire(Unchanged):
    pass
