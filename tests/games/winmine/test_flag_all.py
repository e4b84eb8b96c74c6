"""The `flag-all` patch."""

from harness import on_builds
from harness import win32 as w

from .case import BUILDS, FIELD, MinesTest, begin
from .player import FLAG, MARKS, PLAYING


@on_builds("winmine", BUILDS, ("flag-all", "all"))
class FlagAll(MinesTest):
    def test_f8_equals_flagging_exactly_the_mines_by_hand(self):
        player, original = self.play_classic(), self.play("")
        begin(original)
        original.right_click(*FIELD)
        for question_marks in True, False:
            begin(player)
            player.right_click((2, 2), (4, 2), (4, 2), (1, 1), (9, 9))
            if not question_marks:
                player.window.command(MARKS)
            for _ in range(2):
                player.game.press(w.VK_F8)
                self.assert_same_game(player, original)
            self.assertEqual((player["mines_left"], player["face"]), (0, PLAYING))

    def test_it_is_refused_before_the_first_click_under_a_press_and_after_the_game(self):
        player = self.play_classic()
        player.lay(FIELD)
        self.assert_refused(player)
        player.click((3, 3))
        player.mouse(w.WM_LBUTTONDOWN, (1, 1), w.MK_LBUTTON)
        self.assert_refused(player)
        player.mouse(w.WM_LBUTTONUP, (1, 1))
        self.assertTrue(player.extras().find("Flag All Mines").enabled)
        if player.extras().find("Safe Mines"):
            player.choose("Safe Mines")
        player.click((2, 2))
        self.assert_refused(player)

    def assert_refused(self, player):
        state = player.state()
        player.game.press(w.VK_F8)
        self.assertEqual(player.state(), state)
        self.assertFalse(player.extras().find("Flag All Mines").enabled)

    def test_a_game_that_it_flagged_is_no_record(self):
        player = self.play_classic()
        begin(player)
        player.choose("Flag All Mines")
        self.assertEqual(player.showing(FLAG), FIELD)
        self.assert_win_sets_no_record(player)
        self.assert_clean_win_enters_best_times(player)
