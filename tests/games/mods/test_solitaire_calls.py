"""What patches/sol/mod.h lets a mod do."""

from harness import on_builds
from sol import klondike, stored
from sol.klondike import STOCK, WASTE
from sol.solitaire import KEY, SolitaireTest

from .compiling import FIXTURES, compiled_afresh, with_mod

MOVE, HEARD, HELP, COUNT_CALL = range(0x9001, 0x9005)


def make_move(game, source, target, count=1):
    return bool(game.window.send(MOVE, target << 16 | source, count))


def heard(game):
    return tuple(game.window.send(HEARD).to_bytes(3, "big"))


def as_move(step):
    verb, *numbers = step
    return {"draw": (STOCK, WASTE), "recycle": (WASTE, STOCK), "turn": numbers * 2,
            "move": numbers}[verb]


@on_builds("sol", ["sample", "xp", "x64", "nt31"], ["player", "all"])
class Calls(SolitaireTest):
    tests_clicks = True

    def setUp(self):
        super().setUp()
        self.program = with_mod(self.program, FIXTURES / "mods-1.2", self.program.patches)

    def test_its_moves_are_those_of_a_player_and_it_hears_of_each(self):
        game, by_hand = self.start(), self.start("")
        for step in game.winning_line()[:-1]:
            move = tuple(as_move(step))
            self.assertTrue(make_move(game, *move), step)
            self.assertEqual(heard(game)[:len(move)], move)
            by_hand.play([step])
        self.assertEqual((game.cards(), game.score), (by_hand.cards(), by_hand.score))

    def test_it_hears_of_the_players_moves(self):
        game = self.start()
        game.draw()
        self.assertEqual(heard(game), (STOCK, WASTE, 3))

    def test_its_source_still_compiles_and_a_number_is_remembered(self):
        self.program = with_mod(self.program, compiled_afresh("mods-1.2"), self.program.patches)
        self.assertEqual([self.start().window.send(COUNT_CALL) for _ in range(2)], [1, 2])

    def test_a_move_against_the_rules_changes_nothing(self):
        game = self.start()
        wrong = [(STOCK, 6, 1), (WASTE, STOCK, 1), (WASTE, 6, 1), (6, 6, 1), (7, 6, 2), (6, 7, 2),
                 (6, WASTE, 1), (6, 13, 1), (13, 6, 1), (6, 7, 0), (2, 6, 1)]
        self.assertEqual([move for move in wrong if make_move(game, *move)], [])
        self.assertEqual((game.cards(), game.score), (klondike.layout(game.deal_number), 0))

    def test_a_message_stays_until_the_next_move(self):
        game = self.start()
        plain = game.status_bar.pixels()
        game.window.post(HELP)
        self.assertTrue(game.status_bar.repainted_pixels().differences(plain))
        game.draw()
        self.assert_same_pixels(game.status_bar.repainted_pixels(), plain)

    def test_a_helped_win_is_listed_apart(self):
        game = self.start("player,high-scores")
        game.window.post(HELP)
        game.win()
        game.finish_win()
        helped = stored.decode_scores(self.registry.get(KEY, "HelpedScores"))
        self.assertEqual([entry.won for entry in helped.lists[1]], [True])
