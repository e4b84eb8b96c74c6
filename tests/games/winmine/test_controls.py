"""The `controls` patch."""

from harness import on_builds
from harness import win32 as w

from .case import BUILDS, FIELD, KEY, START, MinesTest, begin
from .player import FIELD_LEFT, FIELD_TOP, HELD, LOST, NEW_GAME, TILE, tiles_that_differ

TRUE_FLAGS = (2, 2), (4, 2)


def press(player, *keys):
    for key in keys:
        player.game.press(key)


def field_of(player):
    return player.picture().crop(FIELD_LEFT, FIELD_TOP, 9 * TILE, 9 * TILE)


@on_builds("winmine", BUILDS, ("controls", "all"))
class Controls(MinesTest):
    def test_a_left_click_on_a_number_is_a_chord_until_that_is_switched_off(self):
        player, original = self.play_to_lose(), self.play("")
        for flags in TRUE_FLAGS[:1], TRUE_FLAGS, ((2, 2), (3, 2)):
            for each in player, original:
                begin(each)
                each.right_click(*flags)
            player.click(START)
            original.chord_middle(START)
            self.assert_same_game(player, original)
        self.assertEqual(player["face"], LOST)
        player.choose("Left Click Chords")
        begin(player)
        player.right_click(*TRUE_FLAGS)
        player.click(START)
        self.assertEqual((player.opened(), self.registry.get(KEY, "LeftClickChords")), ({START}, 0))

    def test_a_press_that_slides_off_or_onto_a_number_is_no_chord(self):
        player = self.play_classic()
        begin(player)
        player.right_click(*TRUE_FLAGS)
        player.drag((2, 3), START)
        self.assertEqual(player.opened(), {START})
        player.drag(START, (2, 3))
        self.assertEqual((player.opened(), player.showing(HELD)), ({START, (2, 3)}, set()))

    def test_the_keyboard_plays_as_the_mouse_does(self):
        player, original = self.play_classic(), self.play("")
        for each in player, original:
            each.lay(FIELD)
        press(player, w.VK_UP, w.VK_LEFT, w.VK_RIGHT, w.VK_RIGHT, w.VK_DOWN, w.VK_DOWN, w.VK_SPACE,
              w.VK_UP, w.VK_LEFT, "F", w.VK_RIGHT, w.VK_RIGHT, "F", w.VK_LEFT, w.VK_DOWN,
              w.VK_RETURN)
        original.click(START)
        original.right_click(*TRUE_FLAGS)
        original.chord_middle(START)
        self.assertEqual(player.state(), original.state())
        self.assertEqual(tiles_that_differ(player.picture(), original.picture()), {START})
        for each in player, original:
            each.click((1, 1))
        self.assert_same_game(player, original)
        press(player, w.VK_DOWN, *[w.VK_RIGHT] * 12, w.VK_RETURN)
        self.assertIn((9, 2), player.opened())

    def test_p_stops_the_clock_and_hides_the_board(self):
        player = self.play_classic()
        begin(player)
        press(player, "P")
        hidden = field_of(player)
        begin(player)
        player.click((1, 9))
        state, picture = player.state(), player.picture()
        for go_on in lambda: press(player, "P"), lambda: player.click((2, 2)):
            press(player, "P", w.VK_LEFT, w.VK_SPACE, "F", "H", "O", w.VK_F8)
            player.window.post(w.WM_SYSCOMMAND, w.SC_MINIMIZE)
            player.window.post(w.WM_SYSCOMMAND, w.SC_RESTORE)
            player.game.tick(5)
            self.assert_same_pixels(field_of(player), hidden)
            go_on()
            self.assertEqual(player.state(), state)
            self.assert_same_pixels(player.picture(), picture)
        player.game.tick(2)
        player.open_safe_cells()
        player.close_dialogs()
        self.assertEqual(player.best_times(), [3, 999, 999])

    def test_ctrl_and_a_digit_choose_a_level(self):
        player = self.play()
        for key, name, mines in ("3", "Expert", 99), ("2", "Intermediate", 40):
            player.game.press(key)
            self.assertNotEqual(player["mines"], mines)
            player.game.press(key, w.VK_CONTROL)
            item = player.window.menu().find(name)
            self.assertEqual((player["mines"], item.checked, item.text[-7:]),
                             (mines, True, "\tCtrl+" + key))

    def test_a_new_game_ends_the_pause(self):
        player = self.play_classic()
        player.lay(FIELD)
        fresh = player.picture()
        for start_anew in player.press_face, lambda: player.window.command(NEW_GAME):
            begin(player)
            press(player, "P")
            start_anew()
            player.game.tick(2)
            self.assert_same_pixels(player.picture(), fresh)
