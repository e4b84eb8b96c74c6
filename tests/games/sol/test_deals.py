"""deal-number and winnable: which cards are dealt."""

import random

from harness import on_builds
from harness import win32 as w

from . import klondike
from .solitaire import (EVERY_BUILD, DEAL, STANDARD, UNSCORED, VEGAS, SolitaireTest, item,
                        with_and_without_the_rest)

NUMBER_BOX = 100
OPTIONS_OF = {"draw1": (STANDARD, 1), "draw3": (STANDARD, 3), "vegas1": (VEGAS, 1),
              "vegas3": (VEGAS, 3)}


def type_number(game, text):
    if not game.dialog():
        game.extra("Play Deal Number...")
    item(game.dialog(), NUMBER_BOX).set_text(text)
    game.dialog().command(w.IDOK)
    game.check_dump()


@with_and_without_the_rest("deal-number")
class DealNumber(SolitaireTest):
    def assert_dealt(self, game, number):
        self.assertEqual(game.cards(), klondike.layout(number))
        self.assertEqual(game.window.text, f"{game.title} - Deal {number}")

    def test_the_title_names_the_cards_on_the_table(self):
        first, second, third = klondike.always_winnable()[-3:]
        game = self.start(seed=first)
        self.assert_dealt(game, first)
        game.deal(second)
        self.assert_dealt(game, second)
        game.options(draw=1, seed=third)
        self.assert_dealt(game, third)

    def test_a_deal_can_be_replayed_or_typed_and_costs_the_usual_stake(self):
        game = self.start()
        game.options(VEGAS, cumulative=True)
        number = game.deal_number
        game.draw()
        game.set_seed(number + 1)
        game.extra("Replay This Deal")
        self.assert_dealt(game, number)
        for number in (0, 12345, 32767, klondike.unproven("vegas3")[0]):
            type_number(game, f" {number} ")
            self.assert_dealt(game, number)
        self.assertEqual(game.score, -52 * 6)

    def test_a_bad_number_or_cancel_leaves_the_game_alone(self):
        game = self.start()
        game.draw()
        cards = game.cards()
        for count, text in enumerate(("", "32768", "-1", "12x", "4294967297"), 1):
            type_number(game, text)
            self.assertEqual(game.message_boxes, ["Type a whole number from 0 to 32767."] * count)
            game.dialog().command(w.IDOK)
        game.wait(5)
        game.dialog().command(w.IDCANCEL)
        self.assertEqual((game.dialog(), game.cards(), game.state.ticks), (None, cards, 0))

    def test_deals_within_one_second_differ(self):
        game = self.start()
        numbers = [game.deal_number]
        for _ in range(20):
            game.command(DEAL)
            numbers.append(game.deal_number)
        self.assertEqual(len(set(numbers)), 21)
        game.deal(numbers[-1])
        self.assertNotEqual(game.deal_number, numbers[-1], "the clock has reached this number")
        self.assert_dealt(game, game.deal_number)

    def test_there_is_nothing_to_replay_before_the_first_deal(self):
        game = self.start(minimised=True)
        self.assertFalse(game.window.menu().find("Replay This Deal").enabled)


@on_builds("sol", ["xp-ru"], "deal-number")
class Title(SolitaireTest):
    def test_the_title_keeps_the_name_of_the_edition(self):
        name = self.start("").window.text
        self.assertFalse(name.isascii())
        self.assertEqual(self.start(seed=77).window.text, f"{name} - Расклад 77")


@with_and_without_the_rest("winnable")
class Winnable(SolitaireTest):
    def test_only_deals_proven_for_the_rules_in_force_are_dealt(self):
        game = self.start(seed=klondike.unproven("draw3")[0])
        self.assertIn(game.deal_number, klondike.winnable("draw3"))
        for rules, options in [*OPTIONS_OF.items(), ("draw1", (UNSCORED, 1))]:
            game.options(*options, seed=klondike.unproven(rules)[1])
            for seed in klondike.unproven(rules)[2:7]:
                self.assertIn(game.deal_number, klondike.winnable(rules))
                self.assertEqual(game.cards(), klondike.layout(game.deal_number))
                game.deal(seed)
            for seed in klondike.winnable(rules)[-5:]:
                game.deal(seed)
                self.assertEqual(game.deal_number, seed)

    def test_the_switch_is_on_at_first_and_remembered(self):
        seed = klondike.unproven("draw3")[0]
        game = self.start()
        self.assertTrue(game.window.menu().find("Winnable Deals Only").checked)
        game.extra("Winnable Deals Only")
        game.deal(seed)
        self.assertEqual(game.cards(), klondike.layout(seed))
        game.kill()
        game = self.start(seed=seed)
        self.assertFalse(game.window.menu().find("Winnable Deals Only").checked)
        self.assertEqual(game.deal_number, seed)
        game.extra("Winnable Deals Only")
        self.assertNotEqual(self.start(seed=seed).deal_number, seed)


@on_builds("sol", EVERY_BUILD, "winnable")
class SolverLines(SolitaireTest):
    """Ten random deals of each rule set on XP. The other builds share its rules, and play one."""

    def win_random_deals(self, rules):
        game = self.start()
        game.options(*OPTIONS_OF[rules])
        clock = random.Random(f"{rules} {self.program.build}")
        for _ in range(10 if self.program.build == "xp" else 1):
            game.deal(clock.randrange(32768))
            game.win()
            self.assertEqual([len(pile) for pile in game.cards()], [0] * 2 + [13] * 4 + [0] * 7)
            game.finish_win()

    def test_draw_one_is_won(self):
        self.win_random_deals("draw1")

    def test_draw_three_is_won(self):
        self.win_random_deals("draw3")

    def test_vegas_draw_one_is_won(self):
        self.win_random_deals("vegas1")

    def test_vegas_draw_three_is_won(self):
        self.win_random_deals("vegas3")
