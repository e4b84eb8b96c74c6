"""A long session holds no more of Windows' objects than a short one."""

import collections

from harness import on_builds
from harness import win32 as w

from .case import BUILDS, MinesTest
from .player import COLOUR

GDI_PLACES = 512  # a fresh game uses about a third of them
SPARE = 100  # more than the free places that play leaves in the table of kernel handles


def gdi_objects(game):
    """Count each type. Wine has no GetGuiResources, but it takes a table index as a handle."""
    return collections.Counter(game.win32("gdi32.GetObjectType", place) & 0xFF
                               for place in range(GDI_PLACES))


def highest_kernel_handle(game):
    """Free places are used first, so fresh handles show how many others are open."""
    handles = [game.win32("kernel32.CreateMutexW", None, 0, None) for _ in range(SPARE)]
    for handle in handles:
        game.win32("kernel32.CloseHandle", handle)
    return max(handles)


def handles_in_use(game):
    return gdi_objects(game), highest_kernel_handle(game)


def use_everything(player):
    for factor in 2, 1:
        player.zoom(factor)
        player.deal(9, 9, 78)  # which is marked as guesswork
        player.click((5, 5))
        for key in "H", "O", "P", "P", w.VK_LEFT, w.VK_F7, w.VK_F8:
            player.game.press(key)
        player.window.command(COLOUR)
        for item in "Safe Mines", "Copy Board", "Statistics...":
            player.choose(item)
        player.close_dialogs()
        player.game.press("R")
        player.close_dialogs()


@on_builds("winmine", BUILDS, "all")
class Leaks(MinesTest):
    def test_using_everything_again_takes_no_more_handles(self):
        player = self.play()
        use_everything(player)
        before = handles_in_use(player.game)
        self.assertGreater(len(before[0]), 3)  # so the objects are seen
        for _ in range(3):
            use_everything(player)
        self.assertEqual(handles_in_use(player.game), before)
