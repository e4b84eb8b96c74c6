"""The `replay` patch. tests/unit/mines_moves_test.c checks the verdicts and the files in detail."""

from harness import on_builds
from harness import win32 as w
from harness.paths import ROOT

from .case import BUILDS, KEY, MAIN_BUILDS, START, MinesTest, begin, win
from .player import BEST_TIMES, NEW_GAME, TILE, tile

REPLAYS_KEY = KEY + r"\Replays"
STORED = ROOT / "tests/compatibility/mines-replay-v1.bin"
RAWVF = ROOT / "tests/compatibility/mines-replay-v1.rawvf"
PICTURE, FIRST_LINE, FIRST_WATCH_BUTTON = 100, 120, 200
SUMMARY = "Lost.    Safe moves: 1    Forced guesses: 1    Mistakes: 2"


def play_the_fixture(player):
    """Eight clicks, of which the fifth is a needless guess and the last a proven mine."""
    begin(player)
    player.game.tick(1)
    player.click((1, 9))
    player.right_click((2, 2))
    player.click((3, 2), (9, 1), (2, 2))
    player.chord_right_left(START)
    player.game.pass_time(1500)
    player.click((4, 2))


def lines(player):
    """Return the progress, the verdict, the summary and the figures."""
    dialog = player.game.dialog()
    return [dialog.control(FIRST_LINE + each).text for each in range(4)]


def wait(player, milliseconds):
    player.game.pass_time(milliseconds)
    player.game.dialog().post(w.WM_TIMER)


@on_builds("winmine", BUILDS, "replay")
@on_builds("winmine", MAIN_BUILDS, "all")
class Replay(MinesTest):
    def test_the_last_game_plays_in_time_and_steps_both_ways_with_its_verdicts(self):
        player = self.play_to_lose()
        play_the_fixture(player)
        press = player.game.press
        press("R")
        wait(player, 990)
        self.assertEqual(lines(player), ["Move 1 of 8, at 0.99 s", "", "", ""])
        press(w.VK_UP)
        wait(player, 500)
        press(w.VK_SPACE)
        wait(player, 500)
        self.assertEqual(lines(player)[0], "Move 7 of 8, at 1.99 s")
        for key, move, verdict in ((w.VK_HOME, 0, "$"), (w.VK_NEXT, 5, "A needless guess"),
                                   (w.VK_LEFT, 4, "Proven safe"), (w.VK_LEFT, 3, "A forced guess"),
                                   (w.VK_RIGHT, 4, "Proven safe"), (w.VK_END, 8, "A mistake")):
            press(key)
            self.assertRegex("\n".join(lines(player)[:2]), f"Move {move} of 8.*\n{verdict}")
        self.assertEqual(lines(player)[2], SUMMARY)
        shown = player.game.dialog().control(PICTURE).pixels()
        player.close_dialogs()
        for x, y in (2, 2), START, (7, 1), (1, 1):
            self.assert_same_pixels(shown.crop(TILE * (x - 1), TILE * (y - 1), TILE, TILE),
                                    tile(player.picture(), (x, y)))

    def test_a_game_that_is_given_up_can_be_watched(self):
        player = self.play_classic()
        begin(player)
        player.click((1, 9))
        player.window.command(NEW_GAME)
        player.game.press("R")
        player.game.press(w.VK_END)
        self.assertRegex(lines(player)[0], "^Move 2 of 2")
        self.assertRegex(lines(player)[2], "^Unfinished")

    def test_a_flag_that_runs_into_a_chord_is_kept(self):
        player = self.play_classic()
        begin(player)
        player.right_click((2, 2))
        player.mouse(w.WM_RBUTTONDOWN, (4, 2), w.MK_RBUTTON)
        player.mouse(w.WM_LBUTTONDOWN, START, w.MK_LBUTTON | w.MK_RBUTTON)
        player.mouse(w.WM_LBUTTONUP, START, w.MK_RBUTTON)
        player.mouse(w.WM_RBUTTONUP, START)
        player.open_safe_cells()
        player.close_dialogs()
        player.game.press("R")
        player.game.press(w.VK_END)
        self.assertRegex(lines(player)[2], "^Won")

    def test_a_game_is_stored_and_saved_as_version_1_was(self):
        player, path = self.play_to_lose(), self.scratch_file("game.rawvf")
        self.assertFalse(player.window.menu().find("Watch Last Game").enabled)
        play_the_fixture(player)
        player.game.kill()
        self.assertEqual(self.registry.get(REPLAYS_KEY, "Last"), STORED.read_bytes())
        player = self.play()
        player.choose("Save Replay...")
        player.pick_file(path)
        self.assertEqual(path.read_bytes(), RAWVF.read_bytes())


@on_builds("winmine", MAIN_BUILDS, "all")
class ReplayWithOthers(MinesTest):
    def published(self, player):
        return [player[name] for name in ("bbbv", "clicks", "milliseconds")]

    def test_a_file_on_the_command_line_plays_to_its_end_and_has_its_figures_published(self):
        path = self.scratch_file("a game \u96f7.rawvf")
        path.write_bytes(RAWVF.read_bytes())
        player = self.play(file=path)
        wait(player, 9000)
        self.assertEqual(lines(player)[2:], [SUMMARY, "Time 2.50 s    3BV 3/13    3BV/s 1.20    "
                                                      "Clicks 8    Efficiency 38%"])
        self.assertEqual(self.published(player), [13, 8, 2500])
        player.close_dialogs()
        self.assertEqual(self.published(player), [0, 0, 0])

    def test_neither_watching_nor_a_bad_file_changes_the_game_or_the_records(self):
        player, sound = self.play_classic(), RAWVF.read_bytes()
        begin(player)
        state, stored = player.state(), self.registry.values(KEY)
        for data, words in ((sound.replace(b"Width: 9", b"Width: 50"), "too large"),
                            (sound[:150], "damaged"), (sound + bytes(16 << 20), "too long"),
                            (sound, None), (sound.decode().encode("utf-16"), None)):
            path = self.scratch_file("game.rawvf")
            path.write_bytes(data)
            player.choose("Open Replay...")
            player.pick_file(path)
            if words:
                self.assertIn(words, player.game.message_boxes[-1])
            else:
                wait(player, 9000)
                self.assertEqual(lines(player)[2], SUMMARY)
            self.assertEqual((player.close_dialogs(), player.state()), (1, state))
        self.assertEqual((self.registry.values(KEY), self.registry.subkeys(KEY)), (stored, []))
        self.assertEqual(player.status(), "Classic  0.0 s")


@on_builds("winmine", ["sample", "x64"], "replay,stats")
class TopTen(MinesTest):
    def test_each_of_them_can_be_watched_and_no_other_replay_is_kept(self):
        player = self.play()
        for seconds in (1, *range(13, 2, -1)):
            win(player, 1000 * seconds)
            player.close_dialogs()
        self.assertEqual(len(self.registry.values(REPLAYS_KEY)), 10 + 1)  # and the last game
        player.window.command(BEST_TIMES)
        statistics = player.game.dialog()
        for place, time in (0, "1.00"), (9, "11.00"):
            statistics.control(FIRST_WATCH_BUTTON + place).click()
            player.game.press(w.VK_END)
            self.assertRegex(lines(player)[3], f"^Time {time} s    3BV 13 ")
            player.game.press(w.VK_ESCAPE)
        statistics.control("Reset...").click()
        player.game.dialog().command(w.IDYES)
        self.assertEqual(self.registry.values(REPLAYS_KEY), {})
        self.assertFalse(statistics.control(FIRST_WATCH_BUTTON).visible)
