"""A mod's card pictures and table colour."""

import struct

from harness import on_builds, wine
from harness import win32 as w
from mods.compiling import with_mod

from .klondike import FACE_UP, FOUNDATIONS, STOCK
from .solitaire import EVERY_BUILD, KEY, SolitaireTest

BLACK, WHITE, BLUE, ORANGE = (0, 0, 0), (255, 255, 255), (0, 0, 128), (255, 128, 0)
BACKS = range(54, 66)


def bitmap(width, height, colour_at):
    """Return a .bmp file of 24 bits."""
    rows = b"".join(b"".join(bytes(colour_at(x, y)[::-1]) for x in range(width))
                    + bytes(-3 * width % 4) for y in reversed(range(height)))
    header = struct.pack("<2sI4xIIiiHH24x", b"BM", 54 + len(rows), 54, 40, width, height, 1, 24)
    return header + rows


def stripes(x, _):
    return (BLACK, WHITE)[x % 2]


class SkinTest(SolitaireTest):
    def use_skin(self, lines, picture=None):
        folder = wine().folder / "mods" / self._testMethodName
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "skin.patch").write_text("game sol\npatch skin\nsummary A test\n" + lines)
        if picture:
            (folder / "card.bmp").write_bytes(picture)
        self.program = with_mod(self.program, folder, self.program.patches)

    def use_back(self, picture):
        self.use_skin("".join(f"resource bitmap {back} card.bmp\n" for back in BACKS), picture)


@on_builds("sol", EVERY_BUILD, ["skin", "all"])
class Pictures(SkinTest):
    def test_a_back_shows_and_the_faces_stay(self):
        original = self.start("")
        self.use_back(bitmap(71, 96, lambda x, y: ORANGE))
        game = self.start()
        self.assertEqual(game.card_picture(STOCK).pixel(30, 40), ORANGE)
        for pile in range(6, 13):
            self.assert_same_pixels(game.card_picture(pile), original.card_picture(pile))

    def test_a_face_has_the_id_that_it_has_in_cards_dll(self):
        rank, suit = divmod(self.start("").cards()[6][-1] - FACE_UP, 4)
        self.use_skin(f"resource bitmap {1 + 13 * suit + rank} card.bmp\n",
                      bitmap(71, 96, lambda x, y: ORANGE))
        game = self.start()
        middles = [game.card_picture(pile).pixel(30, 40) for pile in range(6, 13)]
        self.assertEqual([colour == ORANGE for colour in middles], [True] + [False] * 6)

    def test_the_table_has_its_colour_under_empty_piles_and_a_card_that_has_left(self):
        self.use_skin("colour table 000080\n")
        game = self.start()
        game.play(game.winning_line()[:60])
        felt = game.felt()
        self.assertEqual(felt.pixel(2, 2), BLUE)
        self.assertNotIn((0, 128, 0), {felt.pixel(x, y) for x in range(0, felt.width, 3)
                                       for y in range(0, felt.height, 3)})
        game.deal()
        empty = game.card_picture(FOUNDATIONS[0])
        self.assertNotIn((0, 128, 0), {empty.pixel(x, y) for x in range(empty.width)
                                       for y in range(empty.height)})
        self.assertNotEqual(empty.pixel(5, 40), BLUE, "an empty foundation can be seen")


@on_builds("sol", EVERY_BUILD, ["all"])
class WithOtherPatches(SkinTest):
    tests_zoom = True

    def test_a_large_picture_stays_sharp(self):
        self.use_back(bitmap(142, 192, stripes))
        game = self.start()
        game.zoom_to(2)
        row = game.card_picture(STOCK).crop(20, 50, 4, 1)
        self.assertEqual({row.pixel(x, 0) for x in range(4)}, {BLACK, WHITE})
        self.assertNotEqual(row.pixel(0, 0), row.pixel(1, 0))
        self.assertEqual(row.pixel(0, 0), row.pixel(2, 0))

    def test_a_back_shows_on_our_own_faces_where_there_is_no_dll(self):
        self.use_back(bitmap(71, 96, lambda x, y: ORANGE))
        self.registry.set(KEY, "ModernCards", int(self.program.build != "nt31"))
        game = self.start(has_cards_dll=False)
        self.assertEqual(game.card_picture(STOCK).pixel(30, 40), ORANGE)

    def test_the_word_of_a_pause_can_be_read_on_a_white_table(self):
        self.use_skin("colour table ffffff\n")
        game = self.start()
        game.window.post(w.WM_KEYDOWN, ord("P"))
        felt = game.felt()
        self.assertIn(BLACK, {felt.pixel(x, y) for x in range(felt.width)
                              for y in range(felt.height // 2, felt.height // 2 + 20)})
