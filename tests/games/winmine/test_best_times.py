"""The best times that Opening and No Guessing keep apart from the game's own."""

from harness import on_builds
from harness import win32 as w

from .case import BUILDS, NO_TIMES, MinesTest, shown_words, start_level
from .player import BEGINNER, EXPERT, INTERMEDIATE, PLAYING, around


@on_builds("winmine", BUILDS, "all")
class SeparateBestTimes(MinesTest):
    def win(self, player, level, seconds):
        """Return whether that was announced as a record."""
        start_level(player, level)
        player.game.tick(seconds - 1)
        player.open_safe_cells()
        return bool(player.close_dialogs())

    def test_only_a_faster_win_replaces_the_time_of_its_level(self):
        player = self.play()
        wins = ((BEGINNER, 9), (BEGINNER, 9), (BEGINNER, 4), (BEGINNER, 5), (EXPERT, 20))
        self.assertEqual([self.win(player, *each) for each in wins],
                         [True, False, True, False, True])
        self.assertEqual(self.stored_times(), {"NoGuessBeginnerTime": 4, "NoGuessExpertTime": 20})
        self.assertEqual(player.best_times(), NO_TIMES)

    def test_a_win_by_chord_counts_once(self):
        player = self.play()
        start_level(player, INTERMEDIATE)
        player.right_click(*player.mines())
        while player["face"] == PLAYING:
            opened = player.opened()
            covered = set(player.board()) - opened - player.mines()
            number = min(cell for cell in opened if around(cell) & covered)
            player.chord_middle(number)
            self.assertGreater(player["opened"], len(opened))
        self.assertEqual(player.close_dialogs(), 1)
        player.chord_middle(number)
        self.assertIsNone(player.game.dialog())
        self.assertEqual(self.stored_times(), {"NoGuessIntermediateTime": 1})

    def test_a_helped_game_enters_no_table(self):
        player = self.play()
        for give_help in (lambda: player.click(min(player.mines())),
                          lambda: player.game.press(w.VK_F8), lambda: player.game.press(w.VK_F7)):
            start_level(player, BEGINNER)
            give_help()
            self.assert_win_sets_no_record(player)
        start_level(player, BEGINNER)  # with the x-ray still on
        self.assert_win_sets_no_record(player)


@on_builds("winmine", ["sample", "xp"], "no-guess")
class WithoutStatistics(MinesTest):
    def test_a_new_best_time_is_named_in_a_dialog_over_the_game(self):
        player = self.play()
        player.window.move(900, 700)
        start_level(player, BEGINNER)
        player.game.tick(6)
        player.open_safe_cells()
        self.assert_is_over_the_game(player)
        self.assertIn("New best time for Beginner, No Guessing: 7 s", shown_words(player))
