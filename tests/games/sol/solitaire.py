"""Plays Solitaire by mouse and menu, and reads its cards and figures from its own memory."""

import collections
import dataclasses
import itertools
import struct
import time

from harness import BUILDS, Game, GameTest, Window, on_builds
from harness import win32 as w

from . import klondike
from .klondike import FOUNDATIONS, STOCK

EVERY_BUILD = ("sample", *BUILDS)
DEAL, UNDO, OPTIONS, FORCE_WIN = 1000, 1001, 1003, 1010
STANDARD, VEGAS, UNSCORED = range(3)
DRAW_BUTTONS, FIRST_SCORING_BUTTON = {1: 300, 3: 301}, 302
CHECK_BOXES = {"timed": 305, "status_bar": 306, "outline": 307, "cumulative": 308}
BM_SETCHECK = 0xF1
KEY = r"Software\patcher\sol"
SW_MAXIMIZE, SW_RESTORE = 3, 9
NO_ANSWER, CAN_BE_WON, NO_WIN_FOUND, NO_MOVE_LEFT = range(4)
TABLE_SIZE = (585, 384)  # the original's client area

Table = collections.namedtuple("Table", "dealt started cascading score ticks ticks_per_penalty "
                                        "draw_count recycles")
PILES_IN_TABLE = 72  # bytes from its start
Pile = collections.namedtuple("Pile", "corner faces places")


def with_and_without_the_rest(patch):
    """Run a class on every build, with `patch` alone and with all patches."""
    return on_builds("sol", EVERY_BUILD, [patch, "all"])


def item(dialog, number):
    """Return a dialog's control, faster than Window.control finds it."""
    return Window(dialog.game, dialog.game.win32("user32.GetDlgItem", dialog.handle, number))


class Solitaire(Game):
    """Where the program has score-dump, every action ends by checking its globals.

    Unless told otherwise, each deal has a new clock, set to a deal that no patch would replace.
    """

    def __init__(self, program, seed=None, **options):
        self._seeds = itertools.cycle(klondike.always_winnable())
        super().__init__(program, next(self._seeds) if seed is None else seed, **options)
        self.check_dump()

    def has(self, patch):
        return self.program.patches == "all" or patch in self.program.patches.split(",")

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

    def places(self):
        """Return where each pile and each card lies."""
        return [(pile.corner, pile.places) for pile in self.piles()]

    @property
    def zoom(self):
        return self.get_int("card_width") / 71

    def felt(self):
        """Return the pixels of the table, without the status bar."""
        image = self.window.pixels()
        bar = self.get_int("status_bar_height")
        return image.crop(0, 0, image.width, image.height - bar)

    def card_picture(self, pile):
        """Return the pixels of a pile's top card, or of its place, less the rows of the corners."""
        [pile] = self.piles([pile])
        x, y = pile.places[-1] if pile.places else pile.corner
        width, height = self.get_int("card_width"), self.get_int("card_height")
        return self.window.pixels().crop(x, y + 6, width, height - 12)

    @property
    def title(self):
        """The game's own name, in English."""
        return "Klondike sample" if self.program.build == "sample" else "Solitaire"

    @property
    def status_bar(self):
        [bar] = self.window.controls()
        return bar

    # score-dump

    def dump(self):
        """Return the first four globals of score-dump."""
        return tuple(self.get_int(name) for name in ("score", "seconds", "scoring", "deal"))

    def check_dump(self):
        if self.has("score-dump"):
            state = self.state
            real = state.score, state.ticks // 4, self.scoring, self.deal_number
            if self.dump() != real:
                raise AssertionError(f"the globals are {self.dump()}, but the game has {real}")

    # hint

    def hint(self):
        """Return the outlook, and the move as (from, to, cards)."""
        return self.get_int("outlook"), tuple(
            self.get_int(name) for name in ("hint_from", "hint_to", "hint_cards"))

    def answer(self):
        """Wait for the search to end, and return the hint."""
        deadline = time.monotonic() + 60
        while self.get_int("outlook") == NO_ANSWER and time.monotonic() < deadline:
            self.sync()
        self.sync()
        return self.hint()

    def ask(self):
        self.window.post(w.WM_KEYDOWN, ord("H"))
        return self.answer()

    def follow(self, move):
        source, target, _ = move
        if source in (STOCK, target):
            self.turn(source)
        else:
            self.move(*move)

    # Actions

    def resize_table(self, width, height):
        frame, client = self.window.rect, self.window.client
        self.window.resize(width + frame.width - client.width,
                           height + frame.height - client.height)

    def zoom_to(self, factor):
        self.resize_table(*(factor * side for side in TABLE_SIZE))

    def show(self, how):
        self.win32("user32.ShowWindow", self.window.handle, how)
        self.sync()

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

    def play_by_clicks(self, step):
        """Make a step of a line, clicking a card until it lies where the line has it."""
        verb, *numbers = step
        if verb != "move":
            self.play([step])
            return
        source, target, count = numbers
        card = self.cards()[source][-count]
        for _ in range(8):
            self.click(self.grip(source, count))
            [source] = [number for number, pile in enumerate(self.cards()) if card in pile]
            if source == target:
                return
        raise AssertionError(f"no click takes the card of {step} there: {self.cards()}")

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

    def play_until_home(self):
        """Play the winning line until a card is on a foundation, and return the steps left."""
        steps = list(self.winning_line())
        while not any(pile.faces for pile in self.piles(FOUNDATIONS)):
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
        """Stop the cascade, and decline another deal."""
        dialog = self.stop_cascade()
        dialog.command(w.IDCANCEL if dialog.text == "You Won" else w.IDNO)
        self.check_dump()

    def log_off(self):
        """Send what Windows sends at logoff, and end the process as it does."""
        if not self.window.send(w.WM_QUERYENDSESSION):
            raise AssertionError("the game refuses to log off")
        self.window.send(w.WM_ENDSESSION, True)
        self.kill()


class SolitaireTest(GameTest):
    """A test starts in a small window, and with what would get in its way switched off, unless its
    class says that it tests those things.
    """

    tests_zoom = tests_auto_play = tests_clicks = tests_questions = False

    def setUp(self):
        super().setUp()
        settings = {}
        if not self.tests_zoom and self.program.patches == "all":
            settings |= {"Left": 20, "Top": 20, "Width": 600, "Height": 440}
        if not self.tests_auto_play and self.program.patches == "all":
            settings |= {"AutoTurn": 0, "AutoFinish": 0}
        if not self.tests_clicks:
            settings |= {"OneClick": 0}
        if not self.tests_questions:
            settings |= {"AskFirst": 0}
        for name, value in settings.items():
            self.registry.set(KEY, name, value)

    def start(self, patches=None, build=None, release="", has_cards_dll=True, **options):
        program = self.program if patches is None else self.program.with_patches(patches)
        program = dataclasses.replace(program, build=build or program.build, release=release,
                                      has_cards_dll=has_cards_dll)
        game = Solitaire(program, **options)
        self.addCleanup(game.kill)
        return game
