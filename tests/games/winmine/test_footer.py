"""The footer, and the clock behind dialogs."""

from harness import on_builds
from harness import win32 as w

from .case import FIELD, MAIN_BUILDS, START, MinesTest, begin
from .player import NEW_GAME, tiles_that_differ

DESKTOP_KEY = r"Control Panel\Desktop"


def paper(player):
    return player.window.control("Static").pixels().pixel(0, 0)


@on_builds("winmine", MAIN_BUILDS, "all")
class Footer(MinesTest):
    def test_it_shows_the_dealing_the_time_to_a_tenth_and_whether_the_game_counts(self):
        player = self.play()
        player.click((5, 5))
        player.game.pass_time(370)
        player.game.tick(2)
        player.choose("Classic")
        shown = {player.status(): paper(player)}
        for key in w.VK_F8, w.VK_F3:
            player.game.press(key)
            shown[player.status()] = paper(player)
        self.assertEqual(list(shown), ["No Guessing  2.3 s", "No Guessing  2.3 s  no record",
                                       "No Guessing  0.0 s  practice"])
        self.assertEqual(len(set(shown.values())), 3)
        player.window.command(NEW_GAME)
        self.assertEqual(player.status(), "Classic  0.0 s")

    def test_the_clock_stops_and_the_board_is_hidden_behind_our_dialogs(self):
        player = self.play_classic()
        for _ in "the last game", "this one":
            begin(player)
        picture = player.picture()
        for item in "How to Play", "Statistics...", "Open Board...", "Watch Last Game":
            player.choose(item)
            player.game.tick(3)
            player.game.dialog().move(0, 0)
            self.assertEqual(tiles_that_differ(player.picture(), picture), set(player.board()))
            player.game.dialog().command(w.IDCANCEL)
            self.assert_same_pixels(player.picture(), picture)
        player.game.tick(1)
        self.assertEqual((player["seconds"], player.status()), (2, "Classic  1.0 s"))

    def test_after_a_loss_it_names_the_keys_and_what_does_not_fit_takes_turns(self):
        player = self.play_to_lose()
        begin(player)
        player.click((2, 2))
        self.assertEqual(player.footer()[:4],
                         ["That cell had a 25.00% risk.", "Ctrl+Z: undo", "F3: retry", "R: replay"])
        footer, pages = player.window.control("Static"), []
        while (page := footer.pixels()) not in pages:
            pages.append(page)
            player.game.tick(30)
        self.assertGreater(len(pages), 2)
        self.assertEqual(page, pages[0])

    def test_after_a_win_with_a_hit_it_names_the_replay(self):
        player = self.play_classic()
        begin(player)
        player.click((2, 2))
        player.open_safe_cells()
        self.assertEqual((player.footer()[0], player.footer()[-1]), ("R: replay", "Mines hit: 1"))

    def test_it_stays_within_a_small_window_on_a_fine_screen(self):
        self.registry.set(DESKTOP_KEY, "LogPixels", 288)
        self.addCleanup(self.registry.delete, DESKTOP_KEY, "LogPixels")
        player = self.play()
        client, footer = player.window.client, player.window.control("Static").rect
        self.assertEqual((footer.left, footer.right, footer.bottom),
                         (client.left, client.right, client.bottom))
        self.assertGreaterEqual(footer.height, 26)


@on_builds("winmine", ["sample"], "hint")
class WithoutStatistics(MinesTest):
    def test_a_custom_board_has_no_record(self):
        player = self.play()
        player.lay(FIELD)
        player.click(START)
        self.assertEqual(player.status(), "Classic  0.0 s  no record")
