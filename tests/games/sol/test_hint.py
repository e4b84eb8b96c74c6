"""hint: the way to win, what is shown, Back to Winnable, and games with no move left."""

import itertools

from harness import on_builds
from harness import win32 as w

from . import klondike, stored
from .klondike import STOCK, WASTE
from .scores import shown
from .solitaire import (CAN_BE_WON, EVERY_BUILD, KEY, NO_ANSWER, NO_MOVE_LEFT, NO_WIN_FOUND,
                        STANDARD, UNDO, VEGAS, SolitaireTest, with_and_without_the_rest)

NO_MOVE = (-1, -1, 0)
YELLOW, BUTTON_FACE = (255, 255, 0), (240, 240, 232)
RULES = [(STANDARD, 3), (VEGAS, 3), (STANDARD, 1), (VEGAS, 1)]
RULES_OF_BUILD = dict(zip(EVERY_BUILD, itertools.cycle(RULES)))
# In draw three: a deal with no useful move at all, and one that uses up the search's budget.
DEAD_DEAL, HARD_DEAL = 147, 10


def is_framed(game, pile):
    x, y = game.piles([pile])[0].places[-1]
    return game.window.pixels().pixel(x - int(game.zoom), y + 48 * int(game.zoom)) == YELLOW


def note(game):
    """Return the pixels of the status bar, short of the score."""
    image = game.status_bar.pixels()
    return image.crop(0, 0, image.width * 2 // 3, image.height)


class HintTest(SolitaireTest):
    def setUp(self):
        super().setUp()
        self.registry.set(KEY, "Winnable", 0)
        self.registry.set(KEY, "ToldOfHiddenCards", 1)


@with_and_without_the_rest("hint")
class Hint(HintTest):
    tests_auto_play = True

    def test_a_game_is_won_by_hints_alone(self):
        game = self.start()
        game.options(*RULES_OF_BUILD[self.program.build])
        for _ in range(200):
            outlook, move = game.ask()
            self.assertEqual(outlook, CAN_BE_WON)
            game.follow(move)
            self.assertEqual(game.hint(), (NO_ANSWER, NO_MOVE))
            if game.state.cascading:
                break
        self.assertTrue(game.state.cascading)
        if game.has("high-scores"):
            scores = stored.decode_scores(self.registry.get(KEY, "HelpedScores"))
            self.assertEqual([entry.marks for entry in scores.lists[stored.FASTEST]], [stored.HINT])

    def test_the_move_and_the_outlook_are_shown_until_the_next_move_and_leave_no_trace(self):
        game = self.start()
        blank = note(game)
        while True:
            _, move = game.ask()
            if move[0] not in (STOCK, move[1]):
                break
            self.assertTrue(is_framed(game, move[0]))
            game.follow(move)
        said = note(game)
        self.assertNotEqual(said, blank)
        game.wait(1)
        game.window.repainted_pixels()
        self.assertTrue(is_framed(game, move[0]))
        self.assert_same_pixels(note(game), said)
        game.follow(move)
        self.assert_same_pixels(note(game), blank)
        left = game.felt()
        game.window.repainted_pixels()
        self.assert_same_pixels(left, game.felt())

    def test_it_goes_by_the_recycles_left_and_says_unasked_that_no_move_is_left(self):
        game = self.start()
        game.options(VEGAS, draw=1)
        blank = note(game)
        self.assertEqual(game.ask()[0], CAN_BE_WON)
        notes = {blank, note(game)}
        for _ in range(24):
            game.draw()
        for _ in range(40):
            if game.hint()[0] == NO_MOVE_LEFT:
                break
            outlook, move = game.ask()
            self.assertEqual(outlook, NO_WIN_FOUND)
            notes.add(note(game))
            game.follow(move)
        self.assertEqual(game.hint(), (NO_MOVE_LEFT, NO_MOVE))
        self.assertEqual(len(notes | {note(game)}), 4)
        game.deal()
        self.assertEqual((game.hint(), note(game)), ((NO_ANSWER, NO_MOVE), blank))


@on_builds("sol", ["sample", "xp", "x64", "nt31"], "hint")
class Telling(HintTest):
    def test_a_move_made_during_the_search_cancels_it(self):
        game = self.start(seed=HARD_DEAL)
        stock = game.grip(STOCK)
        game.window.post(w.WM_KEYDOWN, ord("H"), sync=False)
        game.click(stock)
        self.assertEqual((len(game.cards()[WASTE]), game.hint()), (3, (NO_ANSWER, NO_MOVE)))
        game.deal()
        self.assertEqual(game.ask()[0], CAN_BE_WON)
        game.deal(HARD_DEAL)
        game.window.post(w.WM_KEYDOWN, ord("H"), sync=False)
        self.assertEqual(game.close(), 0)

    def test_a_deal_with_no_useful_move_says_so_at_once_even_without_a_status_bar(self):
        original = self.start("", seed=DEAD_DEAL)
        original.options(status_bar=False)
        game = self.start(seed=DEAD_DEAL)
        self.assertEqual(game.hint(), (NO_MOVE_LEFT, NO_MOVE))
        feet = [each.window.repainted_pixels().crop(0, 360, 300, 24) for each in (original, game)]
        self.assertNotEqual(*feet)

    def test_the_game_answers_while_it_searches_and_does_not_claim_a_loss(self):
        game = self.start(seed=HARD_DEAL)
        game.window.post(w.WM_KEYDOWN, ord("H"), sync=False)
        game.click_felt()
        game.wait(1)
        self.assertEqual(game.state.ticks, 4)
        outlook, move = game.answer()
        self.assertEqual(outlook, NO_WIN_FOUND)
        self.assertNotEqual(move, NO_MOVE)

    def test_it_says_only_once_that_hints_see_hidden_cards(self):
        self.registry.delete(KEY, "ToldOfHiddenCards")
        notes = []
        for _ in range(2):
            game = self.start()
            for _ in range(2):
                game.ask()
                notes.append(note(game))
            game.kill()
        self.assertEqual([each == notes[-1] for each in notes], [False, True, True, True])

    def test_no_input_method_takes_the_key(self):
        for patches, has_method in (("", True), ("hint", False)):
            game = self.start(patches)
            self.assertEqual(bool(game.win32("imm32.ImmGetContext", game.window.handle)),
                             has_method)


@on_builds("sol", ["sample", "xp"], "hint,high-scores")
class Mark(HintTest):
    def test_only_a_game_with_a_hint_is_marked(self):
        game = self.start()
        for asks in (True, False):
            if asks:
                game.ask()
            game.play_until_home()
            game.deal()
        self.assertCountEqual([row[-1] for helped in (False, True)
                               for row in shown(game, 1, helped)[0]], ["Gave up (H)", "Gave up"])


@on_builds("sol", EVERY_BUILD, "all")
@on_builds("sol", ["sample", "xp"], "hint,undo")
class BackToWinnable(HintTest):
    def test_it_undoes_to_the_last_position_with_a_win(self):
        game = self.start()
        game.options(VEGAS, draw=1)
        game.play(game.winning_line()[:10])
        while game.cards()[STOCK]:
            game.draw()
        lost = game.cards()
        game.press("B")
        outlook, move = game.answer()
        winnable = game.cards()
        self.assertEqual(outlook, CAN_BE_WON)
        self.assertNotIn(winnable, (lost, klondike.layout(game.deal_number)))
        self.assertTrue(is_framed(game, move[0]))
        game.extra("Redo")
        self.assertNotEqual(game.ask()[0], CAN_BE_WON)
        game.command(UNDO)
        game.extra("Back to Winnable")
        self.assertEqual((game.answer()[0], game.cards()), (CAN_BE_WON, winnable))

    def test_it_undoes_nothing_if_no_win_is_found(self):
        game = self.start(seed=DEAD_DEAL)
        game.draw()
        cards = game.cards()
        game.extra("Back to Winnable")
        self.assertEqual((game.answer()[0], game.cards()), (NO_MOVE_LEFT, cards))


def offered_buttons(game):
    """Return a point on each button of the panel, from left to right."""
    felt = game.felt()
    y = felt.height - 2 * max(game.get_int("card_height") // 7, 11) * 2 // 3 - 3
    runs = itertools.groupby(range(felt.width), lambda x: felt.pixel(x, y) == BUTTON_FACE)
    return [(next(run) + 4, y) for is_button, run in runs if is_button]


@on_builds("sol", EVERY_BUILD, "all")
class Lost(HintTest):
    tests_questions = True

    def lose(self):
        """Return a game that has moves left but no win, and its first cards."""
        game = self.start()
        game.options(VEGAS, draw=1)
        first = game.cards()
        self.assertEqual((game.ask()[0], game.get_int("proven_lost")), (CAN_BE_WON, 0))
        for _ in range(20):
            game.draw()
        self.assertEqual(offered_buttons(game), [])
        self.assertEqual((game.ask()[0], game.get_int("proven_lost")), (NO_WIN_FOUND, 1))
        return game, first

    def test_a_proven_loss_stops_the_clock_and_offers_the_way_back(self):
        game, _ = self.lose()
        game.wait(5)
        self.assertEqual((game.state.ticks, game.dialog()), (0, None))
        back, _, _ = offered_buttons(game)
        game.click(back)
        self.assertEqual((game.answer()[0], game.get_int("proven_lost")), (CAN_BE_WON, 0))
        game.wait(1)
        self.assertEqual((game.state.ticks, offered_buttons(game)), (4, []))
        game.deal()
        self.assertIn("Give up this game?", game.message_boxes[0])

    def test_replay_and_new_deal_are_offered_and_ask_nothing(self):
        game, first = self.lose()
        game.click(offered_buttons(game)[1])
        self.assertEqual((game.cards(), game.get_int("proven_lost")), (first, 0))
        game.options(STANDARD, draw=3, seed=DEAD_DEAL)
        game.draw()
        self.assertEqual((game.hint()[0], game.get_int("proven_lost")), (NO_MOVE_LEFT, 1))
        game.set_seed(1)
        game.click(offered_buttons(game)[-1])
        self.assertEqual((game.cards(), game.message_boxes), (klondike.layout(1), []))
