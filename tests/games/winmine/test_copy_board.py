"""The `copy-board` patch."""

from harness import on_builds
from harness import win32 as w

from .case import BUILDS, KEY, MinesTest, begin

IN_PLAY = """\
Size: 9 x 9   Mines: 10   Mines left: 8   Time: 3 s

    1  2  3  4  5  6  7  8  9
 1  F  ?  #  #  #  #  #  #  #
 2  #  F  #  ?  #  #  #  #  #
 3  1  1  2  1  1  3  #  #  #
 4  .  .  .  .  .  3  #  #  #
 5  .  .  .  .  .  3  #  #  #
 6  .  .  .  .  .  3  #  #  #
 7  .  .  .  .  .  3  #  #  #
 8  .  .  .  .  .  2  #  #  #
 9  .  .  .  .  .  1  #  #  #

Legend: # covered   . empty   1-8 mines around   F flag   ? question mark
"""

REVEALED = """\
Size: 9 x 9   Mines: 10   Mines left: 8   Time: 3 s

    1  2  3  4  5  6  7  8  9
 1  !  ?  #  #  #  #  {}  #  #
 2  #  F  #  *  #  #  *  #  #
 3  1  1  2  1  1  3  *  #  #
 4  .  .  .  .  .  3  *  #  #
 5  .  .  .  .  .  3  *  #  #
 6  .  .  .  .  .  3  *  #  #
 7  .  .  .  .  .  3  *  #  #
 8  .  .  .  .  .  2  *  #  #
 9  .  .  .  .  .  1  #  #  #

Legend: # covered   . empty   1-8 mines around   F flag   ? question mark
        * mine   X exploded mine   ! false flag
"""


def play_a_little(player):
    begin(player)
    player.click((1, 9))
    player.right_click((1, 1), (2, 1), (2, 1), (2, 2), (4, 2), (4, 2))
    player.game.tick(2)


def copied(player):
    player.choose("Copy Board")
    return player.game.clipboard().replace("\r\n", "\n")


@on_builds("winmine", BUILDS, ("copy-board", "all"))
class CopyBoard(MinesTest):
    maxDiff = None

    def test_mines_are_in_the_text_only_after_the_game(self):
        self.registry.set(KEY, "Safe", 0)
        player = self.play_classic()
        play_a_little(player)
        self.assertEqual(copied(player), IN_PLAY)
        player.click((7, 1))
        self.assertEqual(copied(player), REVEALED.format("X"))

    def test_control_c_copies_the_largest_board_whole_and_costs_no_record(self):
        player = self.play_classic()
        player.deal(30, 25, 696)
        player.game.press("C", w.VK_CONTROL)
        lines = player.game.clipboard().split("\r\n")
        self.assertEqual(lines[2].split(), [str(x) for x in range(1, 31)])
        self.assertEqual(lines[3:28], [f"{y:2}" + "  #" * 30 for y in range(1, 26)])
        begin(player)
        player.game.press("C", w.VK_CONTROL)
        player.open_safe_cells()
        self.assertEqual(player.best_times(), [1, 999, 999])


@on_builds("winmine", BUILDS, "all")
class CopyBoardAndXray(MinesTest):
    def test_mines_are_in_the_text_while_the_xray_is_on(self):
        player = self.play_classic()
        play_a_little(player)
        player.game.press(w.VK_F7)
        self.assertEqual(copied(player), REVEALED.format("*"))
        player.game.press(w.VK_F7)
        self.assertEqual(copied(player), IN_PLAY)
