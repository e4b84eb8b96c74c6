"""The `resume` patch."""

import zlib

from harness import on_builds
from harness import win32 as w
from harness.paths import ROOT

from .case import BUILDS, FIELD, HISTORY_KEY, KEY, MAIN_BUILDS, NO_TIMES, START, MinesTest, begin
from .player import EXPERT, FIRST_LEVEL, FLAG, NEW_GAME, QUESTION

FIXTURE = ROOT / "tests/compatibility/mines-game-v1.bin"


def play_the_fixture(player):
    begin(player)
    player.game.pass_time(500)
    player.game.tick(2)
    player.click((4, 2))
    player.right_click((2, 2), (1, 1), (1, 1))
    player.click((1, 9))


@on_builds("winmine", BUILDS, "resume")
@on_builds("winmine", MAIN_BUILDS, "all")
class Resume(MinesTest):
    def test_a_game_comes_back_paused_after_an_exit_or_a_kill_and_still_counts(self):
        player = self.play_classic()
        player.window.command(FIRST_LEVEL + EXPERT)
        player.click((5, 5))
        player.right_click(min(player.mines()), max(player.mines()), max(player.mines()))
        for end in "kill", "close":
            player.game.tick(2)
            state, picture, status = player.state(), player.picture(), player.status()
            getattr(player.game, end)()
            player = self.play()
            player.game.tick(5)
            self.assertEqual(player.status(), status)
            self.assertEqual(player.footer(), ["Press P or click to continue."])
            player.game.press("P")
            self.assertEqual(player.state(), state)
            self.assert_same_pixels(player.picture(), picture)
        self.assertTrue(player.window.menu().find("Expert").checked)
        player.open_safe_cells()
        self.assertIsNone(self.registry.get(KEY, "Game1"))
        player.close_dialogs()
        self.assertEqual(player.best_times(), [999, 999, 5])
        begin(player)
        player.game.tick(2)
        self.assertEqual(player["seconds"], 3)


@on_builds("winmine", MAIN_BUILDS, "all")
class ResumeWithOthers(MinesTest):
    def saved_games(self):
        return sorted(name for name in self.registry.values(KEY) if name[:-1] == "Game")

    def test_a_game_of_version_1_comes_back_with_its_marks_help_and_undo(self):
        self.registry.set(KEY, "Game1", FIXTURE.read_bytes())
        player = self.play_classic()
        player.game.press("P")
        self.assertEqual((player.status(), player["mine_hits"], player["clicks"]),
                         ("Classic  2.5 s  no record", 1, 6))
        self.assertEqual((player.mines(), player.showing(FLAG), player.showing(QUESTION)),
                         (FIELD, {(2, 2)}, {(1, 1)}))
        for _ in range(4):
            player.game.press("Z", w.VK_CONTROL)
        self.assertEqual((player.opened(), player["mines_left"]), ({START}, 10))

    def test_a_kill_takes_back_no_hint_and_an_exit_gives_up_no_game(self):
        player = self.play_classic()
        begin(player)
        player.game.press("H")
        player.game.kill()
        self.play().game.close()
        self.assertEqual(self.registry.values(HISTORY_KEY), {})
        player = self.play()
        player.game.press("P")
        self.assert_win_sets_no_record(player)
        self.assertEqual(player.footer()[-1], "No record: you took a hint.")

    def test_a_resumed_game_counts_for_its_own_kind_of_board(self):
        player = self.play("resume,no-guess")
        player.click((5, 5))
        player.game.kill()
        player = self.play("resume,no-guess")
        player.game.press("P")
        player.open_safe_cells()
        player.close_dialogs()
        self.assertEqual(player.best_times(), NO_TIMES)
        self.assertEqual(self.stored_times(), {"NoGuessBeginnerTime": 1})

    def test_running_copies_each_keep_their_own_game(self):
        first = self.play_classic()
        play_the_fixture(first)
        second = self.play()
        self.assertEqual(second["opened"], 0)
        begin(second)
        self.assertEqual(self.saved_games(), ["Game1", "Game2"])
        opened = [each["opened"] for each in (first, second)]
        for each in first, second:
            each.game.kill()
        first, second = self.play(), self.play()
        self.assertEqual([each["opened"] for each in (first, second)], opened)
        first.window.command(NEW_GAME)
        self.assertEqual(self.saved_games(), ["Game2"])

    def test_a_damaged_or_newer_game_is_set_aside_and_reported_once(self):
        sound = FIXTURE.read_bytes()
        newer = sound[:4] + b"\2" + sound[5:-4]
        newer += zlib.crc32(newer).to_bytes(4, "little")
        for number, data, words in (1, sound[:-1], "damaged"), (2, newer, "newer version"):
            self.registry.set(KEY, "Game1", data)
            player = self.play()
            self.assertIn(words, player.game.message_boxes[0])
            self.assertEqual((player.close_dialogs(), player["opened"]), (1, 0))
            self.assertEqual(self.registry.get(KEY, f"Game1.aside.{number}"), data)
            self.assertIsNone(self.play().game.dialog())
