"""undo: the way back to the deal and forward again, what it costs, and what it paints."""

import itertools
import random

from harness import win32 as w

from . import klondike
from .klondike import FOUNDATIONS, STOCK
from .solitaire import UNDO, UNSCORED, VEGAS, SolitaireTest, with_and_without_the_rest


def position(game):
    return game.cards(), game.state.recycles


def deal_that_scores_45():
    """In draw one, at some step of its line before the first recycle."""
    def scores(deal):
        steps = itertools.takewhile(("recycle",).__ne__, klondike.winning_line("draw1", deal))
        return itertools.accumulate(map(klondike.standard_points, steps))

    return next(deal for deal in klondike.always_winnable()
                if next((score for score in scores(deal) if score >= 45), 0) == 45)


def line_that_fetches_a_card_at_minus_22():
    """Return a Vegas deal, and steps of which the last takes one of six cards off a foundation."""
    for deal in klondike.always_winnable():
        steps, home = klondike.winning_line("vegas3", deal), 0
        for count, (verb, *piles) in enumerate(steps, 1):
            if verb == "move" and piles[0] in FOUNDATIONS and home == 6:
                return deal, steps[:count]
            home += verb == "move" and (piles[1] in FOUNDATIONS) - (piles[0] in FOUNDATIONS)
    raise AssertionError("no such deal")


@with_and_without_the_rest("undo")
class Undo(SolitaireTest):
    def test_each_step_is_undone_across_a_resize_then_redone_and_the_game_won(self):
        game = self.start()
        steps = game.winning_line()
        self.assertEqual({step[0] for step in steps[:60]}, {"draw", "recycle", "turn", "move"})
        history = [position(game)]
        for step in steps[:60]:
            game.play([step])
            history.append(position(game))
        game.window.resize(game.window.rect.width + 200, game.window.rect.height)
        for expected in reversed(history[:-1]):
            game.command(UNDO)
            self.assertEqual(position(game), expected)
        self.assertEqual(game.score, 0)
        self.assertFalse(game.window.menu().find(UNDO).enabled)
        for expected in history[1:]:
            game.extra("Redo")
            self.assertEqual(position(game), expected)
        game.play(steps[60:])
        self.assertTrue(game.state.cascading)
        game.finish_win()
        game.command(UNDO)
        self.assertEqual([len(pile.faces) for pile in game.piles(FOUNDATIONS)], [13] * 4)

    def test_undone_positions_look_as_they_did_even_after_a_resize(self):
        game = self.start()
        narrow = game.window.rect
        pictures = []
        game.window.resize(narrow.width + 150, narrow.height)
        for step in game.winning_line()[:16]:
            game.window.repainted_pixels()
            pictures.append(game.felt())
            game.window.resize(narrow.width, narrow.height)
            game.play([step])
            game.window.resize(narrow.width + 150, narrow.height)
        for picture in reversed(pictures):
            game.command(UNDO)
            self.assert_same_pixels(game.felt(), picture)

    def test_keys_and_menu_items_follow_the_history(self):
        game = self.start()

        def offered():
            menu = game.window.menu()
            return menu.find(UNDO).enabled, menu.find("Redo").enabled

        self.assertTrue(game.window.menu().find(UNDO).text.endswith("\tCtrl+Z"))
        self.assertEqual(offered(), (False, False))
        items = game.window.menu().items[0].items
        self.assertEqual(items[[each.id for each in items].index(UNDO) + 1].text, "R&edo\tCtrl+Y")
        dealt = game.cards()
        game.draw()
        drawn = game.cards()
        game.press("Z")
        self.assertEqual((game.cards(), offered()), (drawn, (True, False)))
        game.press("Z", w.VK_CONTROL)
        self.assertEqual((game.cards(), offered()), (dealt, (False, True)))
        game.press("Y", w.VK_CONTROL)
        self.assertEqual(game.cards(), drawn)
        game.press("Z", w.VK_CONTROL)
        game.press("Z", w.VK_CONTROL, w.VK_SHIFT)
        self.assertEqual(game.cards(), drawn)
        game.draw()
        game.command(UNDO)
        game.command(UNDO)
        game.draw()
        self.assertEqual(offered(), (True, False), "a new move ends the way forward")
        for start_afresh in (game.deal, lambda: game.options(UNSCORED, draw=1)):
            game.draw()
            start_afresh()
            self.assertEqual(offered(), (False, False))

    def test_undo_takes_points_back_and_refunds_no_time_penalty(self):
        game = self.start()
        game.options(draw=1)
        steps = iter(game.winning_line())
        while game.score < 130:
            before = game.score
            game.play([next(steps)])
        earned = game.score - before
        game.wait(20)
        game.command(UNDO)
        self.assertEqual(game.score, before - 4 - 2)
        game.extra("Redo")
        self.assertEqual(game.score, before - 4 - 2 + earned)

    def test_undo_gives_back_the_cost_of_a_recycle_as_the_original_does(self):
        for patches in ("", None):
            game = self.start(patches, seed=30000)
            game.options(draw=1, seed=deal_that_scores_45())
            steps = iter(game.winning_line())
            while game.score < 45:
                game.play([next(steps)])
            while game.piles([STOCK])[0].faces:
                game.draw()
            scores = [game.score]
            for action in (game.recycle, lambda: game.command(UNDO)):
                action()
                scores.append(game.score)
            self.assertEqual(scores, [45, 0, 43])
            game.options(draw=3)
            game.kill()

    def test_undo_gives_back_the_cost_of_a_card_off_a_foundation_in_vegas(self):
        deal, steps = line_that_fetches_a_card_at_minus_22()
        game = self.start(seed=30000)
        game.options(VEGAS, seed=deal)
        game.play(steps[:-1])
        scores = [game.score]
        for action in (lambda: game.play(steps[-1:]), lambda: game.command(UNDO)):
            action()
            scores.append(game.score)
        self.assertEqual(scores, [-22, -27, -22])

    def test_no_position_is_worth_more_when_it_is_reached_again(self):
        game, chance = self.start(), random.Random(self.id())
        game.options(draw=1)
        steps, worth, at, end = game.winning_line(), {0: 0}, 0, 0
        for action in chance.choices(["move", "undo", "redo", "wait"], [12, 4, 3, 1], k=150):
            if action == "move":
                game.play([steps[at]])
                end = at = at + 1
                worth[at] = game.score
            elif action == "undo" and at > 0:
                game.command(UNDO)
                at -= 1
            elif action == "redo" and at < end:
                game.press("Y", w.VK_CONTROL)
                at += 1
            elif action == "wait":
                game.wait(10)
            self.assertLessEqual(game.score, worth[at])
            worth[at] = game.score
        self.assertGreater(max(worth.values()), 0)

    def test_redo_does_not_bring_back_points_that_the_clock_took(self):
        game = self.start()
        game.play_until_scoring()
        game.wait(60)
        game.command(UNDO)
        game.extra("Redo")
        self.assertEqual(game.score, 0)

    def test_vegas_gets_back_its_recycle_but_not_its_winnings(self):
        game = self.start()
        game.options(VEGAS)
        game.play_until_scoring()
        game.command(UNDO)
        self.assertEqual(game.score, -52)
        for _ in range(30):
            game.draw()
        spent = position(game)
        self.assertEqual((spent[0][STOCK], spent[1]), ((), 2))
        while game.state.recycles == 2:
            game.command(UNDO)
        for _ in range(12):
            game.draw()
        self.assertEqual(position(game), spent)

    def test_nothing_is_undone_during_a_drag_and_a_cancelled_drag_is_no_step(self):
        deal, aces = klondike.deal_with_two_aces()
        game = self.start(seed=deal)
        game.draw()
        drawn = game.cards()
        game.gesture((w.WM_LBUTTONDOWN, game.grip(aces[0])), (w.WM_MOUSEMOVE, game.grip(2)))
        game.press("Z", w.VK_CONTROL)
        game.command(UNDO)
        game.press(w.VK_ESCAPE)
        self.assertEqual(game.cards(), drawn)
        game.command(UNDO)
        self.assertEqual(game.cards(), klondike.layout(deal))

    def test_a_draw_by_keyboard_is_one_step(self):
        game = self.start()
        dealt = game.cards()
        game.press(w.VK_RETURN)
        drawn = game.cards()
        game.press(w.VK_SPACE)
        for expected in (drawn, dealt):
            self.assertNotEqual(game.cards(), expected)
            game.press("Z", w.VK_CONTROL)
            self.assertEqual(game.cards(), expected)

    def test_each_card_of_a_double_click_or_autoplay_is_one_step(self):
        deal, aces = klondike.deal_with_two_aces()
        game = self.start(seed=deal)

        def cards_home():
            return sum(len(pile.faces) for pile in game.piles(FOUNDATIONS))

        if self.program.build in ("2000", "nt4", "nt31"):  # they have no autoplay
            for pile in aces:
                game.double_click(pile)
        else:
            game.right_click()
        self.assertGreaterEqual(cards_home(), 2)
        for left in reversed(range(cards_home())):
            game.command(UNDO)
            self.assertEqual(cards_home(), left)
        self.assertEqual((game.cards(), game.score), (klondike.layout(deal), 0))
