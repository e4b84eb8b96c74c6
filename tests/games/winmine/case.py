"""What the Minesweeper tests share: a base class, the stored settings' key, and one minefield."""

from harness import BUILDS as WINDOWS_BUILDS
from harness import GameTest, wine

from .player import BEGINNER, FIRST_LEVEL, WON, Player, tiles_that_differ

BUILDS = ("sample", *WINDOWS_BUILDS)
MAIN_BUILDS = ("sample", "xp", "x64", "nt31")
KEY = r"Software\patcher\winmine"
HISTORY_KEY = KEY + r"\History"
GAME_KEY = r"Software\Microsoft\winmine"
SAMPLE_KEY = r"Software\patcher\sample"
NO_TIMES = [999, 999, 999]
REBASED = ("nt4-rebased", "nt31-rebased")
OTHER_EDITIONS = ("xp-ru", "xp-ja", "xp-zh")

#     1 2 3 4 5 6 7 8 9
#  1  . . . . . . * . .
#  2  . * . * . . * . .      START is the 2 at (3, 3).
#  3  . . 2 . . . * . .      The wall goes down to row 8, so that no one flood wins.
FIELD = frozenset({(2, 2), (4, 2)} | {(7, y) for y in range(1, 9)})
START = (3, 3)


class MinesTest(GameTest):
    def setUp(self):
        """The tests' screen is so large that `zoom` would start at 4x."""
        super().setUp()
        self.registry.set(KEY, "Zoom", 1)

    def play(self, patches=None, **options):
        """Start the game, and return its Player."""
        return Player(self.start(patches, **options))

    def play_classic(self, patches=None, **options):
        """Start it with `opening` and `no-guess` off, so that the mines of lay() stay put."""
        self.registry.set(KEY, "Opening", 0)
        self.registry.set(KEY, "NoGuess", 0)
        return self.play(patches, **options)

    def play_to_lose(self, patches=None, **options):
        """Like play_classic, with `safe` switched off too."""
        self.registry.set(KEY, "Safe", 0)
        return self.play_classic(patches, **options)

    def scratch_file(self, name):
        """Return a path at which there is no file."""
        path = wine().folder / name
        path.unlink(missing_ok=True)
        return path

    def store_game_setting(self, name, value):
        """Store one of the game's own settings, wherever this build seeks it."""
        self.registry.set(SAMPLE_KEY, {"Difficulty": "Level"}.get(name, name), value)
        self.registry.set(GAME_KEY, "AlreadyPlayed", 1)
        self.registry.set(GAME_KEY, name, value)
        self.registry.set_ini("entpack.ini", "Minesweeper", name, value)

    def assert_same_game(self, player, expected, marked=()):
        """Fail unless two games are in one state and look alike, also after a repaint. Exactly the
        `marked` cells must look different.
        """
        self.assertEqual(player.state(), expected.state())
        picture = expected.window.pixels().enlarge(player.factor)
        if marked:
            for repainted in False, True:
                self.assertEqual(tiles_that_differ(player.picture(repainted), expected.picture()),
                                 set(marked))
            return
        for pixels in player.window.pixels(), player.window.repainted_pixels():
            self.assert_same_above_footer(player, pixels, picture)

    def assert_same_above_footer(self, player, pixels, picture):
        """A footer covers the margin below the field."""
        for footer in player.window.controls():
            top = min(footer.rect.top - player.window.client.top, picture.height)
            pixels, picture = (each.crop(0, 0, each.width, top) for each in (pixels, picture))
        self.assert_same_pixels(pixels, picture)

    def assert_is_over_the_game(self, player):
        """Fail unless the open dialog has the game's middle for its own."""
        own, game = player.game.dialog().rect, player.window.rect
        self.assertAlmostEqual(own.left + own.right, game.left + game.right, delta=2)
        self.assertAlmostEqual(own.top + own.bottom, game.top + game.bottom, delta=2)

    def stored_times(self):
        """Return the best times that patches have stored."""
        return {name: value for name, value in self.registry.values(KEY).items()
                if name.endswith("Time")}

    def assert_win_sets_no_record(self, player):
        """Finish the game, which must be of a level that has best times."""
        stored = self.stored_times()
        player.open_safe_cells()
        self.assertEqual(player["face"], WON)
        self.assertIsNone(player.game.dialog())
        self.assertEqual(player.best_times(), NO_TIMES)
        self.assertEqual(self.stored_times(), stored)

    def assert_clean_win_enters_best_times(self, player):
        """Play FIELD as a new Beginner game."""
        begin(player)
        player.game.tick(4)
        player.open_safe_cells()
        self.assertTrue(player.close_dialogs())
        self.assertEqual(player.best_times(), [5, 999, 999])


def begin(player):
    """Start a Beginner game on FIELD, and open START."""
    player.lay(FIELD, level=BEGINNER)
    player.click(START)


def win(player, milliseconds):
    """Win on FIELD in that time."""
    begin(player)
    player.game.tick(milliseconds // 1000)
    player.game.pass_time(milliseconds % 1000)
    player.open_safe_cells()


def shown_words(player):
    """Return the words of the dialog that is open, and close it."""
    words = [control.text for control in player.game.dialog().controls()]
    player.close_dialogs()
    return " ".join(words)


def start_level(player, level):
    player.window.command(FIRST_LEVEL + level)
    player.click((5, 5))
