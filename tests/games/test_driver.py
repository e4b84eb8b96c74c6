"""The driver itself, on the unpatched games."""

from harness import BUILDS, SCRATCH, GameError, GameTest, on_builds, screen
from harness import win32 as w
from harness.program import OTHER_BASE

VARIANTS = (*BUILDS, "nt4-rebased", "nt31-rebased")
NEW_GAME, CUSTOM, MARKS = 510, 524, 527
DEAL, UNDO = 1000, 1001
EM_SETSEL, WM_COPY = 0xB1, 0x301
KEY = r"Software\patcher\test"


def click(window, x, y):
    window.mouse(w.WM_LBUTTONDOWN, x, y, w.MK_LBUTTON)
    window.mouse(w.WM_LBUTTONUP, x, y)


@on_builds("winmine", ("sample", *VARIANTS))
class Minesweeper(GameTest):
    def played(self, seed):
        game = self.start(seed=seed)
        for x in range(20, 140, 16):
            click(game.window, x, x + 43)
        return game.window.pixels()

    def test_the_seed_decides_the_board(self):
        first = self.played(seed=1)
        self.assert_same_pixels(self.played(seed=1), first)
        self.assertNotEqual(self.played(seed=2), first)

    def test_a_tick_moves_the_clock_and_a_key_starts_a_new_game(self):
        game = self.start()
        fresh = game.window.pixels()
        click(game.window, 20, 63)
        before = game.window.pixels()
        game.tick(3)
        self.assertNotEqual(game.window.pixels(), before)
        game.press(w.VK_F2)
        self.assert_same_pixels(game.window.pixels(), fresh)
        self.assert_same_pixels(game.window.repainted_pixels(), fresh)
        self.assertEqual(game.base == OTHER_BASE, self.program.rebased)
        self.assertEqual(game.close(), 0)

    def test_input_is_awaited_while_the_face_is_held(self):
        window = self.start().window
        fresh = window.pixels()
        click(window, 20, 63)
        before = window.pixels()
        face = window.client.width // 2, 28
        window.mouse(w.WM_LBUTTONDOWN, *face, w.MK_LBUTTON)
        self.assertNotEqual(window.pixels(), before)
        window.mouse(w.WM_LBUTTONUP, *face)
        self.assert_same_pixels(window.pixels(), fresh)

    def test_menus_and_dialogs_can_be_read_and_used(self):
        game = self.start()
        marks = game.window.menu().find(MARKS).checked
        game.window.command(MARKS)
        self.assertEqual(game.window.menu().find(MARKS).checked, not marks)
        game.window.command(CUSTOM)
        game.dialog().control("Edit").set_text("20")
        game.dialog().control("OK").click()
        self.assertIsNone(game.dialog())
        self.assertGreater(game.window.client.height, 20 * 16)


@on_builds("sol", ("sample", *VARIANTS))
class Solitaire(GameTest):
    def test_the_seed_decides_the_deal(self):
        game = self.start(seed=4)
        first = game.window.pixels()
        game.set_seed(5)
        game.window.command(DEAL)
        self.assertNotEqual(game.window.pixels(), first)
        game.set_seed(4)
        game.window.command(DEAL)
        self.assert_same_pixels(game.window.pixels(), first)
        self.assertEqual(game.close(), 0)

    def test_the_menu_is_read_as_it_would_open(self):
        window = self.start().window
        self.assertFalse(window.menu().find(UNDO).enabled)
        click(window, 40, 40)
        self.assertTrue(window.menu().find(UNDO).enabled)

    def test_input_is_awaited_in_the_cascade_and_in_a_message_box(self):
        game = self.start()
        game.press("2", w.VK_MENU, w.VK_SHIFT)
        self.assertEqual(game.message_boxes, [])
        game.press(w.VK_ESCAPE)
        self.assertEqual(len(game.message_boxes), 1)
        game.dialog().command(w.IDYES)
        self.assertIsNone(game.dialog())


@on_builds("winmine", ["sample", "x64"])
class Machinery(GameTest):
    def test_a_crash_fails_the_test(self):
        game = self.start()
        with self.assertRaisesRegex(GameError, "crashed with exception c0000005 at 0x10$"):
            game.call(0x10)

    def test_memory_can_be_written_and_read(self):
        game = self.start()
        with game.memory(4) as address:
            game.set_int(address, -2)
            self.assertEqual(game.read(address, 4), b"\xfe\xff\xff\xff")
        with self.assertRaisesRegex(GameError, "cannot read"):
            game.read(0, 4)

    def test_the_registry_keeps_each_kind_of_value(self):
        values = {"number": 7, "текст": "名前", "bytes": b"\0\1\0"}
        for name, value in values.items():
            self.registry.set(KEY, name, value)
        self.assertEqual(self.registry.values(KEY), values)
        self.assertEqual(self.registry.subkeys(r"Software\patcher"), ["test"])
        self.registry.delete(KEY, "number")
        self.assertIsNone(self.registry.get(KEY, "number"))
        self.registry.forget_games()
        self.assertEqual(self.registry.subkeys(r"Software\patcher"), [])

    def test_an_early_exit_fails_the_test(self):
        game = self.start()
        with self.assertRaisesRegex(GameError, "exited with status 0x7"):
            game.win32("kernel32.ExitProcess", 7)

    def test_text_copied_from_a_control_is_on_the_clipboard(self):
        game = self.start()
        game.window.command(CUSTOM)
        box = game.dialog().control("Edit")
        box.set_text("Жук 名")
        box.send(EM_SETSEL, 0, -1)
        box.send(WM_COPY)
        self.assertEqual(game.clipboard(), "Жук 名")

    def test_a_dialog_is_shown_and_painted_as_soon_as_its_command_returns(self):
        game = self.start()
        for _ in range(20):
            game.window.command(CUSTOM)
            popup = game.win32_aside("user32.GetLastActivePopup", game.window.handle)
            self.assertTrue(game.win32_aside("user32.IsWindowVisible", popup))
            dialog = game.dialog()
            self.assertEqual(dialog.handle, popup)
            button = dialog.control(w.IDOK)
            self.assert_same_pixels(button.pixels(), button.repainted_pixels())
            dialog.command(w.IDCANCEL)

    def test_two_games_at_one_place_keep_their_own_pixels(self):
        first, second = self.start(), self.start()
        fresh = second.window.pixels()
        click(first.window, 20, 63)
        self.assertNotEqual(first.window.pixels(), fresh)
        self.assert_same_pixels(second.window.pixels(), fresh)

    def test_a_screenshot_includes_an_open_menu(self):
        game = self.start()
        closed, opened = SCRATCH / "menu-closed.png", SCRATCH / "menu-open.png"
        game.screenshot(closed)
        game.open_menu()
        game.screenshot(opened)
        self.assertEqual(len(game.windows()), 2)
        self.assertNotEqual(opened.read_bytes(), closed.read_bytes())


@on_builds("winmine", ["sample"])
class Screen(GameTest):
    def width(self):
        return self.start().win32("user32.GetSystemMetrics", 0)

    def test_the_size_can_be_changed_for_a_while(self):
        with screen(1024, 768):
            self.assertEqual(self.width(), 1024)
        self.assertEqual(self.width(), 2560)
