"""auto-play: cards that turn by themselves, and games that finish by themselves."""

from harness import on_builds
from harness import win32 as w

from . import klondike
from .klondike import FACE_UP, FOUNDATIONS, TABLEAU
from .solitaire import UNDO, SolitaireTest, with_and_without_the_rest

SEND = "Send Unneeded Cards Up"
TURN, FINISH = "Turn Cards Automatically", "Finish Automatically"


def hidden_cards(game):
    return sum(card < FACE_UP for pile in game.cards() for card in pile)


def hidden_in_tableau(game):
    return sum(card < FACE_UP for pile in game.piles(TABLEAU) for card in pile.faces)


def cards_home(game):
    return sum(len(pile.faces) for pile in game.piles(FOUNDATIONS))


def play_to_first_turn(game):
    """Return the move that uncovers a card."""
    steps = game.winning_line()
    *before, move = steps[:[step[0] for step in steps].index("turn")]
    game.play(before)
    return move


@with_and_without_the_rest("auto-play")
class AutoPlay(SolitaireTest):
    tests_auto_play = True

    def test_cards_turn_and_the_game_finishes_with_the_scores_of_play_by_hand(self):
        by_hand, game = self.start(""), self.start()
        steps = game.winning_line()
        for step, following in zip(steps, steps[1:]):
            by_hand.play([step])
            if step[0] != "turn":
                game.play([step])
            if game.state.cascading:
                break
            if following[0] != "turn":
                self.assertEqual(game.score, by_hand.score)
        if following[0] == "turn":
            by_hand.play([following])
        left = 52 - cards_home(by_hand)
        self.assertEqual((hidden_in_tableau(by_hand), cards_home(game)), (0, 52))
        self.assertGreater(left, 1)
        self.assertEqual(game.score, by_hand.score + 10 * left)

    def test_a_move_and_the_turn_that_follows_are_one_undo(self):
        game = self.start()
        move = play_to_first_turn(game)
        before, score, hidden = game.cards(), game.score, hidden_cards(game)
        game.play([move])
        self.assertEqual((hidden_cards(game), game.score),
                         (hidden - 1, score + klondike.standard_points(move) + 5))
        after = game.cards()
        game.command(UNDO)
        self.assertEqual((game.cards(), game.score), (before, max(0, score - 2)))
        if game.has("undo"):
            game.press("Y", w.VK_CONTROL)
            self.assertEqual(game.cards(), after)


@on_builds("sol", ["sample", "xp", "nt31"], "auto-play")
class Switches(SolitaireTest):
    def test_the_switches_are_on_at_first_remembered_and_act_when_switched_on(self):
        game = self.start()
        for switch in (TURN, FINISH):
            self.assertTrue(game.window.menu().find(switch).checked)
            game.extra(switch)
        game.kill()
        game = self.start()
        steps = list(game.winning_line())
        first_turn = [step[0] for step in steps].index("turn")
        game.play(steps[:first_turn])
        hidden = hidden_cards(game)
        self.assertFalse(game.window.menu().find(SEND).checked)
        game.extra(TURN)
        self.assertEqual(hidden_cards(game), hidden - 1)
        game.play(step for step in steps[first_turn:-2] if step[0] != "turn")
        self.assertEqual(cards_home(game), 50)
        game.extra(FINISH)
        self.assertTrue(game.state.cascading)


@on_builds("sol", ["sample", "xp", "nt31"], "auto-play")
class NoChores(SolitaireTest):
    def test_the_game_ends_with_the_last_hidden_card_though_the_stock_is_not_empty(self):
        game = self.start()
        game.options(draw=1, seed=2193)
        for step in game.winning_line():
            self.assertGreater(hidden_in_tableau(game), 0)
            in_talon = sum(len(pile) for pile in game.cards()[:2])
            score, home = game.score, cards_home(game)
            if step[0] != "turn":
                game.play([step])
            if game.state.cascading:
                break
        self.assertGreater(in_talon, 1)
        home += step[2] in FOUNDATIONS
        self.assertEqual(game.score, score + klondike.standard_points(step) + 5 + 10 * (52 - home))
        dialog = game.stop_cascade()
        self.assertEqual([each.text for each in dialog.controls()][::2],
                         ["Score", "Bonus", "Time", "Moves", "&Deal Again"])
        dialog.command(w.IDOK)
        self.assertEqual((game.dialog(), cards_home(game)), (None, 0))

    def test_the_third_switch_sends_the_cards_that_nothing_needs(self):
        deal, _ = klondike.deal_with_two_aces()
        game = self.start(seed=deal)
        game.draw()
        self.assertEqual(cards_home(game), 0)
        game.extra(SEND)
        self.assertGreaterEqual(cards_home(game), 2)
        self.assertFalse([pile for pile in game.piles(TABLEAU)
                          if pile.faces and pile.faces[-1] < FACE_UP + 4])

    def test_a_card_that_the_player_takes_back_is_not_sent_up_again(self):
        ace_of_spades, two_of_hearts = FACE_UP + 3, FACE_UP + 6
        deal, tops = next((deal, tops) for deal in klondike.always_winnable()
                          for tops in [[pile[-1] for pile in klondike.layout(deal)[6:]]]
                          if {card for card in tops if card < FACE_UP + 8}
                          == {ace_of_spades, two_of_hearts})
        game = self.start(seed=deal)
        game.extra(SEND)
        column = 6 + tops.index(two_of_hearts)
        game.move(game.cards().index((ace_of_spades,)), column)
        self.assertEqual(game.cards()[column][-2:], (two_of_hearts, ace_of_spades))


@on_builds("sol", ["sample", "xp", "x64"], "auto-play,undo")
class OtherInput(SolitaireTest):
    def test_a_right_click_turns_each_card_that_it_uncovers(self):
        deal, _ = klondike.deal_with_two_aces()
        game = self.start(seed=deal)
        game.right_click()
        self.assertTrue(all(pile.faces[-1] & FACE_UP for pile in game.piles(TABLEAU) if pile.faces))
        for _ in range(cards_home(game)):
            game.command(UNDO)
        self.assertEqual(game.cards(), klondike.layout(deal))

    def test_a_double_click_turns_the_card_and_does_not_pick_it_up(self):
        deal, aces = klondike.deal_with_two_aces()
        game = self.start(seed=deal)
        game.double_click(aces[-1])
        self.assertEqual((hidden_cards(game), cards_home(game), game.score), (44, 1, 15))
