"""resume: the game that comes back, and what it does to money, scores and other copies."""

from harness import on_builds
from harness import win32 as w

from . import klondike, stored
from .solitaire import (EVERY_BUILD, KEY, STANDARD, UNDO, VEGAS, Solitaire, SolitaireTest,
                        with_and_without_the_rest)

OTHER_SEED = 30000


def situation(game):
    state = game.state
    return (game.cards(), game.places(), game.deal_number, game.scoring, state.score, state.ticks,
            state.draw_count, state.recycles, game.get_int("timed"))


@with_and_without_the_rest("resume")
class Resume(SolitaireTest):
    def test_the_game_comes_back_after_exit_logoff_and_a_kill_and_is_then_won(self):
        game = self.start(seed=OTHER_SEED)  # which also picks the card back
        game.deal()
        steps = list(game.winning_line())
        for end in (Solitaire.close, Solitaire.log_off, Solitaire.kill):
            game.play(steps.pop(0) for _ in range(21))
            game.wait(7)
            game.window.repainted_pixels()
            before, picture = situation(game), game.window.pixels()
            end(game)
            game = self.start(seed=OTHER_SEED)
            self.assertEqual(situation(game), before)
            self.assertNotEqual(game.window.pixels(), picture, "it says that it is resumed")
            game.wait(3)
            self.assertEqual(situation(game), before, "the clock waits")
            game.click_felt()
            self.assert_same_pixels(game.window.pixels(), picture)
        self.assertGreater(game.state.recycles, 0)
        game.wait(1)
        self.assertEqual(game.state.ticks, 4 * 22)
        game.play(steps)
        self.assertTrue(game.state.cascading)
        game.kill()
        game = self.start(seed=klondike.always_winnable()[-1])
        self.assertEqual(game.cards(), klondike.layout(klondike.always_winnable()[-1]))

    def test_two_copies_never_take_the_same_game(self):
        first = self.start()
        first.draw()
        second = self.start(seed=klondike.always_winnable()[-1])
        self.assertEqual(second.cards(), klondike.layout(klondike.always_winnable()[-1]))
        second.draw()
        games = [first.cards(), second.cards()]
        first.kill()
        second.close()
        self.assertEqual([self.start().cards(), self.start().cards()], games)
        self.assertEqual(self.start().cards(), klondike.layout(klondike.always_winnable()[0]))


@on_builds("sol", ["sample", "xp", "nt31"], "resume")
@on_builds("sol", ["x64"], "all")
class Starts(SolitaireTest):
    def test_it_keeps_its_own_rules_when_another_copy_has_changed_the_options(self):
        for saved, other in (((VEGAS, 1), (STANDARD, 3)), ((STANDARD, 3), (VEGAS, 1))):
            game = self.start()
            game.options(*saved, timed=False)
            game.deal()
            number, steps = game.deal_number, game.winning_line()
            game.play(steps[:15])
            before = situation(game)
            game.play(steps[15:30])
            later = game.cards(), game.places(), game.score
            game.deal()
            game.deal(number)
            game.play(steps[:15])
            game.kill()
            self.start("").options(*other, timed=True)
            game = self.start(seed=OTHER_SEED)
            self.assertEqual(situation(game), before)
            game.play(steps[15:30])
            self.assertEqual((game.cards(), game.places(), game.score), later)
            game.deal()
            game.kill()

    def test_a_game_that_was_given_up_or_never_touched_does_not_come_back(self):
        first, second, third = klondike.always_winnable()[-3:]
        game = self.start(seed=first)
        game.draw()
        game.deal(second)
        game.close()
        self.assertEqual(self.start(seed=third).cards(), klondike.layout(third))

    def test_a_minimised_start_shows_the_game_once_it_is_restored(self):
        game = self.start()
        game.draw()
        before = game.cards(), game.places()
        game.close()
        self.start(minimised=True).close()
        game = self.start(seed=OTHER_SEED, minimised=True)
        game.window.post(w.WM_SYSCOMMAND, w.SC_RESTORE)
        self.assertEqual((game.cards(), game.places()), before)


@on_builds("sol", ["sample", "xp"], "resume")
class Stored(SolitaireTest):
    def test_the_saved_game_is_as_the_manual_says(self):
        game = self.start()
        positions = [game.cards()]
        for step in game.winning_line()[:12]:
            game.play([step])
            positions.append(game.cards())
        game.wait(3)
        saved = stored.decode_game(self.registry.get(KEY, "Game1"))
        self.assertEqual((saved.deal, saved.rules, saved.score, saved.ticks, saved.current),
                         (game.deal_number, 1, game.score, 12, 12))
        self.assertEqual(saved.positions, positions)

    def test_a_bad_one_is_set_aside_and_the_player_told_once(self):
        game = self.start()
        game.draw()
        game.close()
        sound = self.registry.get(KEY, "Game1")
        impossible = stored.seal(b"SOLG", sound[8:-6] + b"\x02\x80")
        cases = [(stored.flip_a_bit(sound), "damaged"), (impossible, "damaged"),
                 (stored.seal(b"SOLG", b"", version=2), "newer version")]
        for number, (data, cause) in enumerate(cases, 1):
            self.registry.set(KEY, "Game1", data)
            game = self.start()
            [message] = game.message_boxes
            self.assertIn(cause, message)
            game.dialog().command(w.IDOK)
            self.assertEqual(game.cards(), klondike.layout(game.deal_number))
            self.assertEqual(self.registry.get(KEY, f"Game1.aside.{number}"), data)
            game.close()
        self.assertEqual(self.start().message_boxes, [])

    def test_another_build_takes_the_game_up(self):
        game = self.start()
        game.play(game.winning_line()[:20])
        before = game.cards(), game.score
        game.close()
        for build in ("x64", "nt31"):
            game = self.start(build=build, seed=OTHER_SEED)
            self.assertEqual((game.cards(), game.score), before)
            game.close()


@on_builds("sol", EVERY_BUILD, "all")
class WithTheRest(SolitaireTest):
    def test_the_history_comes_back_both_ways(self):
        game = self.start()
        history = [game.cards()]
        for step in game.winning_line()[:10]:
            game.play([step])
            history.append(game.cards())
        game.command(UNDO)
        game.kill()
        game = self.start(seed=OTHER_SEED)
        self.assertEqual(game.get_int("moves"), 10)
        game.extra("Redo")
        for expected in reversed(history):
            self.assertEqual(game.cards(), expected)
            game.command(UNDO)

    def test_it_is_paid_for_and_recorded_once_with_its_marks(self):
        game = self.start()
        game.options(VEGAS, cumulative=True)
        game.extra("Replay This Deal")
        steps = game.play_until_home()
        game.ask()
        for end in (Solitaire.kill, Solitaire.close, Solitaire.log_off):
            end(game)
            game = self.start(seed=OTHER_SEED)
            self.assertEqual((game.score, self.registry.get(KEY, "Scores")), (-99, None))
        game.play(steps)
        scores = stored.decode_scores(self.registry.get(KEY, "Scores"))
        helped = stored.decode_scores(self.registry.get(KEY, "HelpedScores"))
        self.assertEqual([(entry.score, entry.marks) for entry in helped.lists[3]],
                         [(208, stored.CHOSEN_DEAL + stored.HINT)])
        self.assertEqual(scores.tallies[-1][:2], (1, 1))
        self.assertEqual(stored.money(self.registry.get(KEY, "Bankroll")), 156)

    def test_leaving_does_not_wash_out_a_cheat(self):
        game = self.start()
        with game.holding(w.VK_CONTROL, w.VK_MENU, w.VK_SHIFT):
            game.draw()
        game.close()
        self.start().deal(OTHER_SEED)
        self.assertIsNone(self.registry.get(KEY, "Scores"))
