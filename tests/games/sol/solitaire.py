"""Plays Solitaire by mouse and menu, and reads its cards and figures from its own memory."""

import collections
import itertools
import struct

from harness import BUILDS, Game, GameTest, Window, on_builds
from harness import win32 as w

from . import klondike

DEAL, UNDO, OPTIONS, FORCE_WIN = 1000, 1001, 1003, 1010
STOCK, WASTE, FOUNDATIONS, TABLEAU = 0, 1, range(2, 6), range(6, 13)
STANDARD, VEGAS, UNSCORED = range(3)
DRAW_BUTTONS, FIRST_SCORING_BUTTON = {1: 300, 3: 301}, 302
CHECK_BOXES = {"timed": 305, "status_bar": 306, "outline": 307, "cumulative": 308}
BM_SETCHECK = 0xF1
KEY = r"Software\patcher\sol"

Table = collections.namedtuple("Table", "dealt started cascading score ticks ticks_per_penalty "
                                        "draw_count recycles")
PILES_IN_TABLE = 72  # bytes from its start
Pile = collections.namedtuple("Pile", "corner faces places")


def with_and_without_the_rest(patch):
    """Run a class on every build, with `patch` alone and with all patches."""
    return on_builds("sol", BUILDS, [patch, "all"])


def item(dialog, number):
    """Return a dialog's control, faster than Window.control finds it."""
    return Window(dialog.game, dialog.game.win32("user32.GetDlgItem", dialog.handle, number))


class Solitaire(Game):
    """Where the program has score-dump, every action ends by checking its globals.

    Unless told otherwise, each deal has a new clock, set to a deal that no patch would replace.
    """

    def __init__(self, program, seed=None, **options):
        self._seeds = itertools.cycle(klondike.always_winnable())
        self.has_dump = program.patches == "all" or "score-dump" in program.patches
        super().__init__(program, next(self._seeds) if seed is None else seed, **options)
        self.check_dump()

    # The game's own state

    def _table_address(self):
        return self.get_pointer("game") + self.table.consts["table_offset"]

    @property
    def state(self):
        return Table(*struct.unpack("<8i", self.read(self._table_address(), 32)))

    @property
    def score(self):
        return self.state.score

    @property
    def scoring(self):
        return self.get_int("scoring_button") - FIRST_SCORING_BUTTON

    @property
    def deal_number(self):
        return self.get_int("deal_seed")

    def piles(self, numbers=range(13)):
        size = self.pointer_size
        pointers = self.read(self._table_address() + PILES_IN_TABLE, 13 * size)
        return [self._pile(int.from_bytes(pointers[number * size:][:size], "little"))
                for number in numbers]

    def _pile(self, address):
        header = struct.Struct(f"<{2 * self.pointer_size}x2i{8 + self.pointer_size}xi4x")
        x, y, count = header.unpack(self.read(address, header.size))
        data = self.read(address + header.size, 12 * count) if count else b""
        cards = list(struct.iter_unpack("<H2x2i", data))
        return Pile((x, y), tuple(card[0] for card in cards), [card[1:] for card in cards])

    def cards(self):
        """Return the piles as klondike.layout does."""
        return [pile.faces for pile in self.piles()]

    # score-dump

    def dump(self):
        """Return the four globals of score-dump."""
        return tuple(self.get_int(name) for name in ("score", "seconds", "scoring", "deal"))

    def check_dump(self):
        if self.has_dump:
            state = self.state
            real = state.score, state.ticks // 4, self.scoring, self.deal_number
            if self.dump() != real:
                raise AssertionError(f"the globals are {self.dump()}, but the game has {real}")

    # Actions

    def command(self, number):
        self.window.command(number)
        self.check_dump()

    def extra(self, text):
        """Choose an item of the submenu by its words."""
        self.command(self.window.menu().find(text).id)

    def wait(self, seconds):
        self.tick(4 * seconds)
        self.check_dump()

    def deal(self, seed=None):
        self.set_seed(next(self._seeds) if seed is None else seed)
        self.command(DEAL)

    def options(self, scoring=None, draw=None, seed=None, **boxes):
        """Change options in the real dialog. `boxes` are named in CHECK_BOXES."""
        self.set_seed(next(self._seeds) if seed is None else seed)
        self.command(OPTIONS)
        dialog = self.dialog()
        if scoring is not None:
            dialog.command(FIRST_SCORING_BUTTON + scoring)
        if draw is not None:
            dialog.command(DRAW_BUTTONS[draw])
        for name, ticked in boxes.items():
            item(dialog, CHECK_BOXES[name]).send(BM_SETCHECK, ticked)
        dialog.command(w.IDOK)
        self.check_dump()

    def grip(self, pile, depth=1):
        """Return a point on the visible edge of a card, counted from the top, or of the base."""
        [pile] = self.piles([pile])
        x, y = pile.places[-depth] if pile.places else pile.corner
        return x + 8, y + 2

    def gesture(self, *events):
        """Post (message, point) pairs, and wait for the last."""
        for number, (message, point) in enumerate(events, 1):
            held = w.MK_LBUTTON if message in (w.WM_LBUTTONDOWN, w.WM_MOUSEMOVE) else 0
            self.window.mouse(message, *point, held, sync=number == len(events))
        self.check_dump()

    def click(self, point):
        self.gesture((w.WM_LBUTTONDOWN, point), (w.WM_LBUTTONUP, point))

    def click_felt(self):
        self.click((2, 2))

    def double_click(self, pile):
        point = self.grip(pile)
        self.click(point)
        self.gesture((w.WM_LBUTTONDBLCLK, point), (w.WM_LBUTTONUP, point))

    def right_click(self):
        self.gesture((w.WM_RBUTTONDOWN, (2, 2)), (w.WM_RBUTTONUP, (2, 2)))

    def draw(self):
        self.click(self.grip(STOCK))

    recycle = draw

    def turn(self, pile):
        self.click(self.grip(pile))

    def move(self, source, target, count=1):
        start, end = self.grip(source, count), self.grip(target)
        self.gesture((w.WM_LBUTTONDOWN, start), (w.WM_MOUSEMOVE, end), (w.WM_LBUTTONUP, end))

    def play(self, steps):
        for verb, *numbers in steps:
            getattr(self, verb)(*numbers)

    def winning_line(self):
        rules = ("vegas" if self.scoring == VEGAS else "draw") + str(self.state.draw_count)
        return klondike.winning_line(rules, self.deal_number)

    def play_until_scoring(self):
        """Play the winning line until the score rises, and return the steps that are left."""
        steps, before = list(self.winning_line()), self.score
        while self.score <= before:
            self.play([steps.pop(0)])
        return steps

    def win(self, seconds=0):
        """Win a fresh deal by real play in that time, and leave the cascade running."""
        first, *rest = self.winning_line()
        self.play([first])
        self.wait(seconds)
        self.play(rest)
        if not self.state.cascading:
            raise AssertionError(f"the line did not win deal {self.deal_number}: {self.cards()}")

    def stop_cascade(self):
        """Return the dialog that follows."""
        self.window.post(w.WM_KEYDOWN, w.VK_SHIFT)
        self.check_dump()
        return self.dialog()

    def finish_win(self):
        """Stop the cascade, accept the name if one is asked for, and decline another deal."""
        if self.stop_cascade().text == "New High Score":
            self.dialog().command(w.IDOK)
        self.dialog().command(w.IDNO)
        self.check_dump()

    def log_off(self):
        """Send what Windows sends at logoff, and end the process as it does."""
        if not self.window.send(w.WM_QUERYENDSESSION):
            raise AssertionError("the game refuses to log off")
        self.window.send(w.WM_ENDSESSION, True)
        self.kill()


class SolitaireTest(GameTest):
    def start(self, patches=None, **options):
        program = self.program if patches is None else self.program.with_patches(patches)
        game = Solitaire(program, **options)
        self.addCleanup(game.kill)
        return game
