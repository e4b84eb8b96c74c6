"""deck: the game starts without cards.dll, and offers our own cards beside the classic ones."""

from harness import BUILDS, on_builds
from harness import win32 as w
from harness.remote import GameError

from .klondike import FACE_UP, STOCK, TABLEAU
from .solitaire import KEY, SolitaireTest, with_and_without_the_rest

WITH_DLL = [build for build in BUILDS if build != "nt31"]
DECK = 1002  # the game's own menu item
MODERN_CARDS, FOUR_COLOURS = "Modern Cards", "Four Colours"


def labels(game):
    return [item.text.replace("&", "") for item in game.window.menu().walk()]


def deck_dialog(game):
    """Return the pixels of the dialog in which the player chooses a back."""
    game.command(DECK)
    dialog = game.dialog()
    pixels = dialog.pixels()
    dialog.command(w.IDCANCEL)
    return pixels


@on_builds("sol", [*WITH_DLL, "nt4-rebased"], ["deck", "all"])
class WithoutTheDll(SolitaireTest):
    def test_only_a_game_with_deck_starts(self):
        with self.assertRaises(GameError):
            self.start("score-dump", has_cards_dll=False)
        game = self.start(has_cards_dll=False)
        self.assertEqual(game.win32("kernel32.GetModuleHandleW", "cards.dll"), 0)
        self.assertEqual([len(pile) for pile in game.cards()[6:]], list(range(1, 8)))

    def test_its_cards_are_those_of_the_sample_and_there_is_no_switch_to_others(self):
        game, sample = self.start(has_cards_dll=False), self.start(build="sample")
        for pile in TABLEAU:
            self.assert_same_pixels(game.card_picture(pile), sample.card_picture(pile))
        self.assertNotIn(MODERN_CARDS, labels(game))
        self.assertIn(FOUR_COLOURS, labels(game))

    def test_a_game_is_won_and_closed(self):
        game = self.start(has_cards_dll=False)
        game.win()
        game.finish_win()
        self.assertEqual(game.close(), 0)

    def test_the_deck_dialog_shows_twelve_backs_of_ours(self):
        self.registry.set(KEY, "ModernCards", 1)
        self.assert_same_pixels(deck_dialog(self.start(has_cards_dll=False)),
                                deck_dialog(self.start()))


@on_builds("sol", BUILDS, ["deck", "all"])
class WithClassicCards(SolitaireTest):
    def test_the_classic_cards_come_first(self):
        game, original = self.start(), self.start("")
        for pile in TABLEAU:
            self.assert_same_pixels(game.card_picture(pile), original.card_picture(pile))
        self.assertFalse(game.window.menu().find(FOUR_COLOURS).enabled)

    def test_the_switch_changes_the_cards_at_once_and_is_remembered(self):
        game, sample = self.start(), self.start(build="sample")
        game.window.repainted_pixels()  # the deal leaves a stray pixel at the stock's corner
        classic, classic_backs = game.felt(), deck_dialog(game)
        game.extra(MODERN_CARDS)
        self.assert_same_pixels(game.card_picture(6), sample.card_picture(6))
        self.assertTrue(deck_dialog(game).differences(classic_backs))
        self.assert_same_pixels(self.start().card_picture(6), sample.card_picture(6))
        game.extra(MODERN_CARDS)
        self.assert_same_pixels(game.felt(), classic)

    def test_the_moving_parts_of_a_classic_back_are_not_drawn_on_ours(self):
        robot = 56
        game = self.start()
        game.set_int("card_back", robot)
        game.extra(MODERN_CARDS)
        game.draw()
        before = game.card_picture(STOCK)
        for _ in range(4):
            game.tick()
            self.assert_same_pixels(game.card_picture(STOCK), before)
        self.assertEqual(game.get_int("card_back"), robot)


@with_and_without_the_rest("deck")
class FourColours(SolitaireTest):
    def test_only_clubs_and_diamonds_change(self):
        self.registry.set(KEY, "ModernCards", 1)
        game = self.start()
        before = [game.card_picture(pile) for pile in TABLEAU]
        game.extra(FOUR_COLOURS)
        changed = [bool(game.card_picture(pile).differences(picture))
                   for pile, picture in zip(TABLEAU, before)]
        suits = [(game.cards()[pile][-1] - FACE_UP) % 4 for pile in TABLEAU]
        self.assertEqual(changed, [suit < 2 for suit in suits])
        self.assertEqual(set(changed), {False, True})
