"""The `zoom` patch."""

import subprocess

from harness import Program, on_builds, screen, wine
from harness import win32 as w

from .case import BUILDS, FIELD, KEY, MAIN_BUILDS, START, MinesTest, begin
from .player import BEGINNER, CHORDS, COLOUR, EXPERT, FIRST_LEVEL, PLAYING, WON

SMALL_SCREEN = (1100, 1160)
TASKBAR = 40
DESKTOP_KEY = r"Control Panel\Desktop"
MENU_CAN_HIDE = 2  # the stored setting with which F5 and F6 work
GWL_EXSTYLE, WS_EX_LAYOUTRTL = -20, 0x400000


def ticked_zoom(player):
    return [item.text.replace("&", "") for item in player.window.menu().find("Zoom").items
            if item.checked]


@on_builds("winmine", BUILDS, ("zoom", "all"))
class Zoom(MinesTest):
    def test_each_factor_is_the_original_picture_enlarged(self):
        games = player, original = self.play_classic(), self.play("")
        for factor, chord in zip((2, 3, 4, 2, 1), (*CHORDS, CHORDS[0])):
            player.zoom(factor)
            self.assert_same_game(*games)
            for each in games:
                begin(each)
                each.right_click((2, 2), (4, 2), (1, 1), (1, 1))
                chord(each, START)
                each.game.tick(2)
                each.mouse(w.WM_LBUTTONDOWN, (9, 9), w.MK_LBUTTON)
            self.assertGreater(player["opened"], 9)
            held = original.window.pixels()  # a repaint would lose the worried face
            self.assert_same_above_footer(player, player.window.pixels(), held.enlarge(factor))
            for each in games:
                each.mouse(w.WM_LBUTTONUP, (9, 9))
                each.window.command(COLOUR)
            self.assert_same_game(*games)
        for each in games:
            each.lay(FIELD, width=12, height=10)
        player.zoom(2)
        for each in games:
            each.click(START)
            each.open_safe_cells()
        self.assertEqual(player["face"], WON)
        self.assert_same_game(*games)

    def test_the_mouse_is_exact_at_a_tiles_edge_and_the_face_works(self):
        player = self.play_classic()
        player.zoom(3)
        player.lay(FIELD)
        for x, y in (3 * 28 - 1, 3 * 71 - 1), (3 * 28, 3 * 87), (3 * 12 - 1, 3 * 140), (-5, -5):
            player.window.mouse(w.WM_LBUTTONDOWN, x, y, w.MK_LBUTTON)
            player.window.mouse(w.WM_LBUTTONUP, x, y)
        self.assertEqual(player.opened(), {(1, 1), (2, 3)})
        player.press_face(release_at=(20, 28))
        self.assertEqual(player["opened"], 2)
        player.press_face()
        self.assertEqual((player["opened"], player["face"]), (0, PLAYING))
        self.assert_same_pixels(player.window.pixels(), player.window.repainted_pixels())

    def test_a_game_survives_hiding_the_menu_and_minimising(self):
        self.store_game_setting("Menu", MENU_CAN_HIDE)
        games = player, _ = self.play_classic(), self.play("")
        player.zoom(2)
        for each in games:
            begin(each)
        for key, cell in (w.VK_F5, (1, 1)), (w.VK_F6, (2, 1)):
            for each in games:
                each.game.press(key)
                each.click(cell)
            has_menu = player.game.win32("user32.GetMenu", player.window.handle) != 0
            self.assertEqual(has_menu, key == w.VK_F6 or self.program.build == "sample")
            self.assert_same_game(*games)
            for each in games:
                each.window.post(w.WM_SYSCOMMAND, w.SC_MINIMIZE)
                each.window.post(w.WM_SYSCOMMAND, w.SC_RESTORE)
                each.game.tick(1)
            self.assert_same_game(*games)

    def test_keys_and_the_wheel_go_from_1x_to_8x(self):
        player = self.play()
        player.lay({(1, 1)}, 9, 7)
        small = player.picture()

        def press(key):
            player.game.press(key, w.VK_CONTROL)
            return ticked_zoom(player)

        def turn(amount, held=w.MK_CONTROL):
            player.window.post(w.WM_MOUSEWHEEL, (amount & 0xFFFF) << 16 | held)
            return ticked_zoom(player)

        self.assertEqual([press(w.VK_OEM_MINUS), press(w.VK_OEM_PLUS), press(w.VK_ADD),
                          press(w.VK_SUBTRACT), turn(w.WHEEL_DELTA, held=0), turn(60), turn(60),
                          turn(-w.WHEEL_DELTA), turn(9 * w.WHEEL_DELTA), press(w.VK_ADD)],
                         [[f"Zoom {factor}x"] for factor in (1, 2, 3, 2, 2, 2, 3, 2, 8, 8)])
        player.factor = 8
        self.assert_same_pixels(player.picture(), small.enlarge(8))

    def test_fit_to_screen_follows_the_board_and_is_remembered(self):
        player = self.play()
        player.lay(FIELD, 30, 16)
        player.choose("Fit to Screen")
        self.assertEqual(ticked_zoom(player), ["Fit to Screen", "Zoom 5x"])
        player.lay(FIELD, 20, 9)
        self.assertEqual(ticked_zoom(player), ["Fit to Screen", "Zoom 7x"])
        self.assertIn("Fit to Screen", ticked_zoom(self.play()))

    def test_a_far_place_survives_minimising_and_a_restart(self):
        player = self.play()
        player.zoom(2)
        player.window.move(1500, 1100)
        frame = player.window.rect
        player.window.post(w.WM_SYSCOMMAND, w.SC_MINIMIZE)
        player.window.post(w.WM_SYSCOMMAND, w.SC_RESTORE)
        self.assertEqual(player.window.rect, frame)
        player.window.post(w.WM_SYSCOMMAND, w.SC_MINIMIZE)
        player.game.close()
        self.assertEqual(self.play().window.rect, frame)

    def test_restoring_does_not_place_the_window_since_it_may_still_be_gliding(self):
        player = self.play()
        player.zoom(2)
        player.window.resize(300, 300)
        for command in w.SC_MINIMIZE, w.SC_RESTORE:
            player.window.post(w.WM_SYSCOMMAND, command)
        self.assertEqual(player.window.rect.width, 300)

    def test_the_factor_is_remembered_also_by_a_game_that_starts_minimised(self):
        first = self.play()
        first.zoom(3)
        self.assertEqual(self.registry.get(KEY, "Zoom"), 3)
        picture = first.window.pixels()
        self.assert_same_pixels(self.play().window.pixels(), picture)
        late = self.play(minimised=True)
        late.window.post(w.WM_SYSCOMMAND, w.SC_RESTORE)
        self.assert_same_pixels(late.window.pixels(), picture)


@on_builds("winmine", BUILDS, "zoom")
class ZoomOnASmallScreen(MinesTest):
    def test_the_window_stays_on_it_at_the_largest_factor_that_fits(self):
        with screen(*SMALL_SCREEN):
            for patches in "zoom", "all":
                self.registry.set(KEY, "Zoom", 4)
                player, original = self.play_classic(patches), self.play("")
                for width, height, factor in (30, 16, 2), (9, 9, 4), (30, 24, 2), (20, 13, 3):
                    player.window.move(SMALL_SCREEN[0] - 200, SMALL_SCREEN[1] - 100)
                    player.factor = factor
                    for each in player, original:
                        each.lay(FIELD, width, height)
                        each.click(START)
                    self.assert_on_screen(player.window.rect)
                    self.assert_same_game(player, original)
                    self.assertEqual(ticked_zoom(player), [f"Zoom {factor}x"])
                    self.assertEqual(player.window.menu().find("Zoom").items[-1].text,
                                     f"Zoom &{5 if factor == 4 else factor}x")
                player.zoom(1)
                player.window.move(SMALL_SCREEN[0] - 200, SMALL_SCREEN[1] - 100)
                player.lay(FIELD, 30, 16)
                self.assert_on_screen(player.window.rect)
                player.game.kill()
                original.game.kill()

    def assert_on_screen(self, frame):
        self.assertTrue(0 <= frame.left and frame.right <= SMALL_SCREEN[0], frame)
        self.assertTrue(0 <= frame.top and frame.bottom <= SMALL_SCREEN[1], frame)


@on_builds("winmine", BUILDS, "zoom")
class ZoomOnAFineScreen(MinesTest):
    def test_at_200_percent_windows_need_not_stretch_it(self):
        size = self.play("").window.client
        self.registry.set(KEY, "Zoom", 2)
        self.registry.set(DESKTOP_KEY, "LogPixels", 192)
        self.addCleanup(self.registry.delete, DESKTOP_KEY, "LogPixels")
        player = self.play()
        self.assertTrue(player.game.win32("user32.IsProcessDPIAware") & 0xFF)
        self.assertEqual(ticked_zoom(player), ["Zoom 2x"])
        self.assertAlmostEqual(player.window.client.width, 2 * size.width, delta=8)
        self.assertAlmostEqual(player.window.client.height, 2 * size.height, delta=8)
        player.zoom(1)
        self.assertEqual(ticked_zoom(self.play()), ["Zoom 1x"])


@on_builds("winmine", MAIN_BUILDS, "all")
class ZoomOnACommonScreen(MinesTest):
    def test_the_first_window_is_centred_at_2x_and_expert_fits_at_3x_above_a_taskbar(self):
        with screen(1920, 1080):
            self.registry.delete(KEY, "Zoom")
            player = self.play()
            for level in BEGINNER, EXPERT:
                player.window.command(FIRST_LEVEL + level)
                frame = player.window.rect
                self.assertAlmostEqual(frame.left + frame.right, 1920, delta=2)
                self.assertAlmostEqual(frame.top + frame.bottom, 1080, delta=2)
                self.assertEqual(ticked_zoom(player), ["Zoom 2x"])
            footer = player.window.control("Static")
            height = footer.rect.height
            player.zoom(3)
            self.assertLessEqual(player.window.rect.height, 1080 - TASKBAR)
            self.assertEqual(footer.rect.height, height)
            player.window.move(10, 20)
            player.window.command(FIRST_LEVEL + BEGINNER)
            self.assertEqual(player.window.rect[:2], (10, 20))


@on_builds("winmine", ["sample"], "zoom")
class ZoomOnAFrenchKeyboard(MinesTest):
    def set_layout(self, name):
        subprocess.run(["setxkbmap", name], env=wine().environment, check=True)

    def test_ctrl_and_the_key_that_types_a_minus_zoom_out(self):
        self.registry.set(KEY, "Zoom", 3)
        self.addCleanup(self.set_layout, "us")
        for layout, factor in ("us", 3), ("fr", 2):
            self.set_layout(layout)
            player = self.play()
            player.game.press("6", w.VK_CONTROL)
            self.assertEqual(ticked_zoom(player), [f"Zoom {factor}x"])


class RightToLeft(Program):
    """Stands in for the Arabic and Hebrew editions: Windows mirrors a program whose description
    starts with two left-to-right marks.
    """

    def __str__(self):
        return super().__str__() + "-mirrored"

    def original(self):
        description = "Entertainment Pack Minesweeper Game"
        old, new = (text.encode("utf-16-le") for text in (description, 2 * "\u200e" + description))
        path = wine().folder / "mirrored.exe"
        path.write_bytes(super().original().read_bytes().replace(old, new[:len(old)]))
        return path


@on_builds("winmine", ["xp"], "all")
class ZoomRightToLeft(MinesTest):
    def test_a_mirrored_window_is_enlarged_as_it_is(self):
        self.program = RightToLeft("winmine", "xp", patches="all")
        games = player, _ = self.play_classic(), self.play("")
        style = player.game.win32("user32.GetWindowLongW", player.window.handle, GWL_EXSTYLE)
        self.assertTrue(style & WS_EX_LAYOUTRTL)
        player.zoom(3)
        for each in games:
            begin(each)
            each.right_click((2, 2), (4, 2), (1, 1), (1, 1))
            each.chord_left_right(START)
            each.game.tick(12)
        self.assert_same_game(*games)
        player.press_face()
        self.assertEqual(player["opened"], 0)
