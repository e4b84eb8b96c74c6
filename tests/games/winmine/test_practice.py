"""The `practice` patch."""

from harness import on_builds
from harness import win32 as w

from .case import BUILDS, FIELD, START, MinesTest, begin
from .player import EXPERT, FIRST_LEVEL, INTERMEDIATE, LOST, NEW_GAME, WON, tiles_that_differ

OTHER_FIELD = {(1, 1), (12, 1), (5, 10)}
OTHER_FILE = bytes([12, 10, 0, 3, 0, 0, 11, 0, 4, 9])


def control(player, key):
    player.game.press(key, w.VK_CONTROL)


def size(player):
    return player["width"], player["height"], player["mines"]


@on_builds("winmine", BUILDS, ("practice", "all"))
class Practice(MinesTest):
    def open_file(self, player, data):
        path = self.scratch_file("board.mbf")
        path.write_bytes(data)
        control(player, "O")
        player.pick_file(path)

    def test_ctrl_z_takes_back_every_move_the_losing_one_too(self):
        player = self.play_to_lose()
        begin(player)
        moves = ((player.right_click, (2, 2)), (player.right_click, (4, 2)),
                 (player.chord_middle, START), (player.right_click, (4, 2)),
                 (player.right_click, (1, 1)), (player.click, (4, 2)))
        before = []
        for move, cell in moves:
            before.append((player.state(), player.picture()))
            player.click((0, 0))
            move(cell)
        self.assertEqual(player["face"], LOST)
        for state, picture in reversed(before):
            control(player, "Z")
            self.assertEqual(player.state(), state)
            self.assert_same_pixels(player.picture(), picture)
        control(player, "Z")
        self.assertEqual((player["opened"], player.mines()), (0, FIELD))
        self.assertFalse(player.window.menu().find("Undo").enabled)
        player.game.tick(2)
        self.assertEqual(player["seconds"], 3)
        self.assert_win_sets_no_record(player)
        self.assert_clean_win_enters_best_times(player)

    def test_retry_keeps_every_mine_even_under_the_first_click(self):
        player = self.play()
        player.click((5, 5))
        mines = player.mines()
        player.game.press(w.VK_F3)
        self.assertEqual((player.mines(), player["opened"], player["seconds"]), (mines, 0, 0))
        player.click(min(mines))
        self.assertEqual((player.mines(), player["opened"]), (mines, 0))
        player.choose("Retry This Board")
        self.assert_win_sets_no_record(player)
        self.assertEqual(player.mines(), mines)
        self.assertEqual(player.footer()[-1], "No record: a practice board.")

    def test_a_board_is_opened_and_saved_as_mbf(self):
        player, original = self.play(), self.play("")
        player.window.command(FIRST_LEVEL + EXPERT)
        self.open_file(player, OTHER_FILE)
        original.lay(OTHER_FIELD, 12, 10)
        for each in player, original:
            each.click((2, 2))
        self.assert_same_game(player, original)
        path = self.scratch_file("saved \u96f7.mbf")
        control(player, "S")
        player.pick_file(path.with_suffix(""))
        self.assertEqual(path.read_bytes(), OTHER_FILE)
        self.assert_win_sets_no_record(player)
        player.window.command(NEW_GAME)
        self.assertEqual(size(player), (30, 16, 99))

    def test_taking_back_a_flag_costs_nothing(self):
        player = self.play_classic()
        begin(player)
        player.right_click((1, 1))
        control(player, "Z")
        self.assertEqual((player["mines_left"], player.status()), (10, "Classic  0.0 s"))
        control(player, "Z")
        self.assertEqual(player.status(), "Classic  0.0 s  no record")

    def test_a_bad_board_gets_a_message_and_the_game_stays(self):
        player = self.play_classic()
        begin(player)
        state = player.state()
        for bad, words in ((bytes([31, 9, 0, 1, 0, 0]), "too large"), (OTHER_FILE[:-1], "damaged"),
                           ("hello", "is no board on")):
            if isinstance(bad, str):
                player.game.set_clipboard(bad)
                control(player, "V")
            else:
                self.open_file(player, bad)
            self.assertIn(words, player.game.message_boxes[-1])
            self.assertEqual((player.close_dialogs(), player.state()), (1, state))
        player.open_safe_cells()
        player.close_dialogs()
        self.assertEqual(player.best_times(), [1, 999, 999])


@on_builds("winmine", BUILDS, "all")
class PracticeWithOthers(MinesTest):
    def test_a_copied_board_is_pasted_only_with_its_mines(self):
        player = self.play_to_lose()
        player.lay(OTHER_FIELD, 12, 10)
        player.click((2, 2))
        control(player, "C")
        control(player, "V")
        self.assertIn("does not show its mines", player.game.message_boxes[-1])
        player.close_dialogs()
        player.right_click((3, 3), (12, 1))
        for end, face in (lambda: player.click((1, 1)), LOST), (player.open_safe_cells, WON):
            end()
            self.assertEqual(player["face"], face)
            control(player, "C")
            begin(player)
            control(player, "V")
            self.assertEqual((size(player), player.mines()), ((12, 10, 3), OTHER_FIELD))

    def test_a_saved_no_guess_board_shows_a_start_from_which_it_can_be_solved(self):
        player = self.play()
        player.window.command(FIRST_LEVEL + INTERMEDIATE)
        fresh, path = player.picture(), self.scratch_file("board.mbf")
        player.click((9, 9))
        for key in "SO":
            control(player, key)
            player.pick_file(path)
        [start] = tiles_that_differ(player.picture(), fresh)
        self.assertEqual((player.status(), player.footer()[0]),
                         ("No Guessing  0.0 s  practice", "Begin at the ticked cell."))
        player.click(start)
        while not player["face"]:
            player.game.press("H")
            self.assertEqual(player["hint_risk"], 0)
            player.click((player["hint_x"], player["hint_y"]))
        self.assertEqual(player["face"], WON)

    def test_flag_all_is_one_move_and_saving_a_game_in_play_costs_its_record(self):
        player = self.play_classic()
        begin(player)
        state = player.state()
        player.game.press(w.VK_F8)
        control(player, "Z")
        self.assertEqual(player.state(), state)
        begin(player)
        control(player, "S")
        player.pick_file(self.scratch_file("board.mbf"))
        self.assert_win_sets_no_record(player)
