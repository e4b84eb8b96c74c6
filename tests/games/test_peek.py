"""samples/peek reads a running game through the addresses that `patcher info --json` prints."""

import dataclasses

from harness import BUILDS, ROOT, GameTest, on_builds, run_patcher, wine
from harness import win32 as w
from winmine.player import Player

MINES = {(1, 1), (3, 1), (9, 9)}
FIELD = """\
F 2 * # # # # # #
x ? # # # # # # #
# # # # # # # # #
# # # # # # # # #
# # # # # # # # #
# # # # # # # # #
# # # # # # # # #
# # # # # # # # #
# # # # # # # # *
""".splitlines()
ACE_DEAL, FIRST_COLUMN = 3, (45, 150)  # a deal whose first column is an ace, and a pixel of it


class PeekTest(GameTest):
    def info(self):
        """For a rebased program, as for one that Windows has moved, this gives the old base."""
        on_disk = dataclasses.replace(self.program, rebased=False)
        return run_patcher("info", "--json", on_disk.path())

    def start_peek(self, *arguments, name=None):
        name = name or ("peek64.exe" if self.program.build == "x64" else "peek.exe")
        peek = self.enterContext(wine().start(ROOT / "samples/peek" / name, *arguments))
        self.addCleanup(peek.kill)
        return peek

    def peek(self, *arguments, name=None):
        """Return the lines that peek prints."""
        peek = self.start_peek(*arguments, name=name)
        output, errors = peek.communicate(self.info())
        self.assertEqual(peek.returncode, 0, errors)
        return output.splitlines()

    def assert_refuses(self, words, *arguments, name=None, info=None):
        peek = self.start_peek(*arguments, name=name)
        output, errors = peek.communicate(info or self.info())
        self.assertIn(words, errors)
        self.assertEqual((peek.returncode, output), (1, ""))


@on_builds("winmine", ("sample", "sample-rebased", *BUILDS), "safe")
class Minefield(PeekTest):
    def test_the_field_is_printed_with_a_legend_and_the_figures(self):
        player = Player(self.start())
        player.lay(MINES)
        player.click((2, 1), (3, 1))
        player.right_click((1, 1), (1, 2), (2, 2), (2, 2))
        player.game.tick(6)
        for name in (None, "peek64.exe"):
            *field, legend, figures = self.peek("winmine.exe", name=name)
            self.assertEqual(field, FIELD)
            self.assertLessEqual(set("".join(FIELD)), set(legend + "2"))
            self.assertEqual(
                figures, "width=9 height=9 mines=3 mines_left=1 opened=1 mine_hits=1 seconds=7")


@on_builds("winmine", ["sample"])
class Unpatched(PeekTest):
    def test_the_games_own_globals_need_no_patch(self):
        player = Player(self.start())
        player.lay(MINES)
        player.click((2, 1), (3, 1))
        lines = self.peek("winmine.exe")
        self.assertEqual(lines[0], "* 2 ! # # # # # #")
        self.assertEqual(lines[-1], "width=9 height=9 mines=3 mines_left=3 opened=1 seconds=1")

    def test_two_copies_are_told_apart_by_process_id(self):
        first, second = self.start(), self.start()
        Player(second).deal(12, 10, 20)
        self.assert_refuses("give a process id", "winmine.exe")
        self.assertIn("width=9 ", self.peek(str(first.process_id))[-1])
        self.assertIn("width=12 ", self.peek(str(second.process_id))[-1])

    def test_a_game_that_is_not_running_is_refused(self):
        self.assert_refuses("not running", "winmine.exe")

    def test_input_without_globals_is_refused(self):
        self.start()
        self.assert_refuses("lists no globals", "winmine.exe", info='{"globals": {}}')

    def test_watching_prints_each_change_and_ends_with_the_game(self):
        game = self.start()
        peek = self.start_peek("winmine.exe", "--watch")
        peek.stdin.write(self.info())
        peek.stdin.close()
        figures = (line for line in peek.stdout if "=" in line)
        self.assertIn("mines_left=10 ", next(figures))
        Player(game).right_click((1, 1))
        self.assertIn("mines_left=9 ", next(figures))
        game.close()
        self.assertEqual((list(figures), peek.wait()), ([], 0))

    def test_watching_may_be_asked_for_first_and_waits_for_the_game_to_start(self):
        peek = self.start_peek("--watch", "winmine.exe")
        peek.stdin.write(self.info())
        peek.stdin.close()
        self.assertIn("peek: waiting for winmine.exe to start\n", peek.stderr)
        game = self.start()
        self.assertTrue(any("mines_left=10 " in line for line in peek.stdout))
        game.close()
        self.assertEqual(peek.wait(), 0)


@on_builds("winmine", ["x64"])
class WrongWidth(PeekTest):
    def test_the_32_bit_reader_names_the_64_bit_one(self):
        self.start()
        self.assert_refuses("peek64.exe", "winmine.exe", name="peek.exe")


@on_builds("sol", ("sample", *BUILDS, "nt4-rebased"), "score-dump")
class Score(PeekTest):
    def test_the_live_score_is_printed(self):
        game = self.start(seed=ACE_DEAL)
        line = "score={} scoring=0 deal={} draw=3 moves={} won=0 seconds={}".format
        self.assertEqual(self.peek("sol.exe"), [line(0, ACE_DEAL, 0, 0)])
        for message in (w.WM_LBUTTONDOWN, w.WM_LBUTTONUP, w.WM_LBUTTONDBLCLK, w.WM_LBUTTONUP):
            game.window.mouse(message, *FIRST_COLUMN)
        game.tick(41)  # ten seconds cost two of the ace's ten points
        self.assertEqual(self.peek("sol.exe"), [line(8, ACE_DEAL, 1, 10)])


@on_builds("sol", ["sample", "xp"], "hint")
class Hint(PeekTest):
    def test_the_hint_is_printed_without_score_dump(self):
        self.start(seed=ACE_DEAL)
        self.assertEqual(self.peek("sol.exe"),
                         ["outlook=0 hint_from=-1 hint_to=-1 hint_cards=0 proven_lost=0"])
