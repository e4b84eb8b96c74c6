"""bankroll: money and paid deals across exits, option changes and running copies."""

from harness import win32 as w

from . import klondike, stored
from .solitaire import (KEY, STANDARD, UNDO, VEGAS, Solitaire, SolitaireTest,
                        with_and_without_the_rest)


@with_and_without_the_rest("bankroll")
class Bankroll(SolitaireTest):
    def start_vegas(self):
        game = self.start()
        game.options(VEGAS, cumulative=True)
        self.assertEqual(game.score, -52)
        return game

    def deal_if_resumed(self, game):
        if game.has("resume"):
            game.deal()

    def saved_money(self):
        return stored.money(self.registry.get(KEY, "Bankroll"))

    def test_money_survives_exit_logoff_and_a_kill(self):
        game, money = self.start_vegas(), -52
        for end in (Solitaire.close, Solitaire.log_off, Solitaire.kill):
            game.play_until_scoring()
            end(game)
            game = self.start()
            money += 5 - 52
            self.deal_if_resumed(game)
            self.assertEqual(game.score, money)

    def test_the_last_card_of_a_win_is_banked_before_the_cascade(self):
        game = self.start_vegas()
        game.win()
        game.kill()
        self.assertEqual(self.start().score, 208 - 52)

    def test_an_untouched_deal_comes_back_for_nothing_until_a_card_moves(self):
        game = self.start_vegas()
        cards = game.cards()
        for end in (Solitaire.close, Solitaire.kill):
            game.click_felt()
            end(game)
            game = self.start(seed=30000)
            self.assertEqual((game.score, game.cards()), (-52, cards))
        game.draw()
        game.command(UNDO)
        game.kill()
        game = self.start(seed=30000)
        self.deal_if_resumed(game)
        self.assertEqual(game.score, -104)
        self.assertNotEqual(game.cards(), cards)

    def test_a_deal_that_is_turned_down_is_lost(self):
        game = self.start_vegas()
        game.deal()
        cards = game.cards()
        game.close()
        game = self.start()
        self.assertEqual((game.score, game.cards()), (-104, cards))
        game.draw()
        game.close()
        game = self.start()
        self.deal_if_resumed(game)
        self.assertEqual(game.score, -156)

    def test_changing_options_keeps_the_money(self):
        game, money = self.start_vegas(), -52
        for change in ({"draw": 1}, {"timed": False}):
            game.draw()
            game.options(**change)
            money -= 52
            self.assertEqual(game.score, money)
        cards = game.cards()
        game.options(STANDARD)
        game.play_until_scoring()
        game.options(VEGAS, cumulative=False)
        game.play_until_scoring()
        self.assertEqual((game.score, self.saved_money()), (-47, money))
        game.options(STANDARD)
        game.options(VEGAS, cumulative=True)
        self.assertEqual((game.score, game.cards()), (money, cards), "that deal was paid for")

    def test_ticking_cumulative_pays_for_an_untouched_deal_which_then_comes_back(self):
        self.registry.set(KEY, "Bankroll", stored.encode_bankroll(1000))
        game = self.start()
        game.options(VEGAS)
        cards = game.cards()
        game.options(cumulative=True)
        self.assertEqual((game.score, self.saved_money()), (948, 948))
        game.kill()
        game = self.start(seed=30000)
        self.assertEqual((game.score, game.cards()), (948, cards))

    def test_ticking_cumulative_cannot_pick_out_the_games_that_went_well(self):
        self.registry.set(KEY, "Bankroll", stored.encode_bankroll(1000))
        game = self.start()
        game.options(VEGAS)
        rest = game.play_until_scoring()
        game.options(cumulative=True)
        game.play(rest)
        game.finish_win()
        game.options(cumulative=True)
        self.assertEqual((game.score, self.saved_money()), (208, 1000))
        game.deal()
        self.assertEqual((game.score, self.saved_money()), (948, 948))

    def test_unticking_cumulative_does_not_take_a_game_out(self):
        game = self.start_vegas()
        game.options(cumulative=False)
        game.play_until_scoring()
        game.deal()
        self.assertEqual((game.score, self.saved_money()), (-52, -47))

    def test_undo_takes_its_money_out_again(self):
        game = self.start_vegas()
        game.play_until_scoring()
        self.assertEqual(self.saved_money(), -47)
        game.command(UNDO)
        self.assertEqual(self.saved_money(), -52)

    def test_reset_asks_first(self):
        game = self.start_vegas()
        game.draw()
        for answer, money in ((w.IDNO, -52), (w.IDYES, 0)):
            game.extra("Reset Bankroll...")
            game.wait(5)
            game.dialog().command(answer)
            self.assertEqual(game.state.ticks, 0)
            self.assertEqual((game.score, self.saved_money()), (money, money))
        game.deal()
        self.assertEqual(game.score, -52)

    def test_reset_keeps_a_paid_deal_and_undo_does_not_bring_the_old_sum_back(self):
        game = self.start_vegas()
        cards = game.cards()
        game.extra("Reset Bankroll...")
        game.dialog().command(w.IDYES)
        game.kill()
        game = self.start(seed=30000)
        self.assertEqual((game.score, game.cards()), (0, cards))
        game.deal()
        game.draw()
        game.extra("Reset Bankroll...")
        game.dialog().command(w.IDYES)
        game.command(UNDO)
        self.assertEqual((game.score, self.saved_money()), (0, 0))

    def test_a_minimised_start_costs_nothing_and_its_first_deal_is_the_paid_one(self):
        game = self.start_vegas()
        cards = game.cards()
        game.close()
        game = self.start(minimised=True)
        self.assertEqual(self.saved_money(), -52)
        game.deal(30000)
        self.assertEqual((game.score, game.cards()), (-52, cards))

    def test_two_copies_share_the_money_but_not_a_paid_deal(self):
        first = self.start_vegas()
        second = self.start(seed=klondike.always_winnable()[-1])
        self.assertEqual(second.score, -104)
        deals = [first.deal_number, second.deal_number]
        self.assertNotEqual(*deals)
        first.kill()
        second.close()
        first, second = self.start(), self.start()
        self.assertEqual([first.deal_number, second.deal_number], deals)
        first.play_until_scoring()
        second.play_until_scoring()
        first.deal()
        self.assertEqual(first.score, -104 + 5 + 5 - 52)
