"""The colours that a table can set, and the dark skin in samples/."""

import collections
import runpy
import unittest

from harness import ROOT, on_builds, wine
from harness import win32 as w
from mods.compiling import with_mod

from .case import BUILDS, MAIN_BUILDS, MinesTest, begin
from .player import COLOUR, FIELD_LEFT, FIELD_TOP, NEW_GAME, TILE, tile

DARK_SKIN = ROOT / "samples/dark-skin"
WHITE = (255, 255, 255)


def frame_and_bevels(player):
    """Return the colour above the field, and of the bevel's dark and light edges beside it."""
    picture, factor = player.window.pixels(), player.factor
    places = ((FIELD_LEFT + TILE, FIELD_TOP - 6), (FIELD_LEFT - 1, FIELD_TOP + TILE),
              (FIELD_LEFT + TILE * player["width"], FIELD_TOP + TILE))
    return [bytes(picture.pixel(x * factor, y * factor)).hex() for x, y in places]


def luminance(colour):
    red, green, blue = ((value / 255) ** 2.2 for value in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    """Return the ratio of the web's accessibility guidelines, which ask for 4.5 in text."""
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def paper_and_contrast(picture):
    """Return the commonest colour, and the best contrast that another has with it."""
    counts = collections.Counter(picture.pixel(x, y) for x in range(picture.width)
                                 for y in range(picture.height))
    paper = counts.most_common(1)[0][0]
    return bytes(paper).hex(), max(contrast(paper, colour) for colour in counts)


def footer_look(player):
    return paper_and_contrast(player.window.control("Static").pixels())


class Coloured(MinesTest):
    def play_with(self, lines):
        """Start the game with the patch `tint`, which has these lines."""
        folder = wine().folder / "mods" / "-".join(lines.split())
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "tint.patch").write_text("game winmine\npatch tint\nsummary A test\n" + lines)
        self.program = with_mod(self.program, folder, self.program.patches)
        return self.play_classic()


@on_builds("winmine", BUILDS, ("tint", "all"))
class Colours(Coloured):
    def test_the_frame_and_bevels_keep_theirs_whatever_the_game_redraws(self):
        player = self.play_with("colour frame 102030\ncolour bevel_dark 405060\n"
                                "colour bevel_light 708090\n")
        for command in NEW_GAME, COLOUR, COLOUR:
            self.assertEqual(frame_and_bevels(player), ["102030", "405060", "708090"])
            player.window.command(command)
        self.assert_same_pixels(player.picture(), player.picture(repainted=True))


@on_builds("winmine", MAIN_BUILDS, "all")
class SomeColours(Coloured):
    def test_the_bevels_and_the_footer_follow_the_frame_also_when_zoomed(self):
        player = self.play_with("colour frame 000064\n")
        player.zoom(2)
        self.assertEqual(frame_and_bevels(player), ["000064", "000041", "59599a"])
        self.assertEqual(footer_look(player)[0], "000064")

    def test_a_footer_alone_leaves_the_rest_and_has_legible_text(self):
        plain = self.play_classic().picture()
        for colour in "101010", "0000ff", "808080", "00c000":
            player = self.play_with(f"colour footer {colour}\n")
            paper, ratio = footer_look(player)
            self.assertEqual(paper, colour)
            self.assertGreater(ratio, 4.5)
            self.assert_same_pixels(player.picture(), plain)
            player.game.kill()


@on_builds("winmine", MAIN_BUILDS, "all")
class DarkSkin(MinesTest):
    def test_it_is_dark_and_our_text_and_marks_stand_out_on_it(self):
        self.program = with_mod(self.program, DARK_SKIN, "all")
        self.store_game_setting("Color", 1)  # NT 3.1 would start in monochrome.
        player = self.play_classic()
        begin(player)
        player.click((1, 9))
        self.assertEqual(frame_and_bevels(player), ["292e39", "14171d", "414a5c"])
        looks = [footer_look(player)]
        for key in "H", "O":
            player.game.press(key)
        picture = player.picture()
        paper, ratio = paper_and_contrast(tile(picture, (9, 1), inset=2))
        self.assertEqual(paper, "4a5468")
        self.assertGreater(ratio, 3)
        ringed = tile(picture, (6, 7))
        self.assertGreater(contrast(ringed.pixel(0, 0), ringed.pixel(2, 2)), 4.5)
        looks.append(footer_look(player))
        player.game.press(w.VK_F3)
        looks.append(footer_look(player))
        self.assertEqual(len(dict(looks)), 3)
        for paper, ratio in looks:
            self.assertGreater(contrast(bytes.fromhex(paper), WHITE), 4.5)
            self.assertGreater(ratio, 4.5)


class Pictures(unittest.TestCase):
    def test_the_committed_ones_are_what_the_script_draws(self):
        script = runpy.run_path(str(ROOT / "samples/draw_mines.py"))
        for path, contents in script["files"]().items():
            self.assertEqual(path.read_bytes(), contents, path)
