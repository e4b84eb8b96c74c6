"""Plays a running Minesweeper in cells and gestures, and reads its state by the build's symbols."""

import collections

from harness import win32 as w
from harness.wine import windows_path

MINE, OPENED, SPRITE = 0x80, 0x40, 0x1F
HELD, HELD_QUESTION, QUESTION, FLAG = 0, 9, 13, 14
PLAYING, WORRIED, LOST, WON = range(4)  # the face
BEGINNER, INTERMEDIATE, EXPERT, CUSTOM = range(4)
NEW_GAME, FIRST_LEVEL, CUSTOM_DIALOG, MARKS, BEST_TIMES, COLOUR = 510, 521, 524, 527, 528, 529
FILE_NAME_BOX = 1148
ROW_BYTES, ROWS = 32, 27
TILE, FIELD_LEFT, FIELD_TOP, FACE_MIDDLE = 16, 12, 55, 28

State = collections.namedtuple("State", "board status face opened mines_left seconds clock_running")


class Player:
    """A cell is (x, y), both from 1. Set `factor` to that of the zoom."""

    def __init__(self, game):
        self.game = game
        self.window = game.window
        self.factor = 1

    def __getitem__(self, name):
        return self.game.get_int(name)

    # Looking

    def state(self):
        """Return all that a move can change."""
        return State(self.board(), *(self[name] for name in State._fields[1:]))

    def board(self):
        """Return the byte of each cell."""
        data = self.game.read("board", ROWS * ROW_BYTES)
        columns, rows = range(1, self["width"] + 1), range(1, self["height"] + 1)
        return {(x, y): data[y * ROW_BYTES + x] for y in rows for x in columns}

    def mines(self):
        return {cell for cell, byte in self.board().items() if byte & MINE}

    def opened(self):
        return {cell for cell, byte in self.board().items() if byte & OPENED}

    def showing(self, *sprites):
        """Return the unopened cells with one of these sprites."""
        return {cell for cell, byte in self.board().items() if byte & (OPENED | SPRITE) in sprites}

    def best_times(self):
        """Return the game's own three."""
        return [self.game.get_int(self.game.address("best_times") + 4 * i) for i in range(3)]

    def extras(self):
        """Return the submenu that patches add, or None."""
        return self.window.menu().find("Extras")

    def picture(self, repainted=False):
        """Return the client area down to the field's last row."""
        pixels = self.window.repainted_pixels() if repainted else self.window.pixels()
        return pixels.crop(0, 0, pixels.width, (FIELD_TOP + TILE * self["height"]) * self.factor)

    def status(self):
        """Return the footer's first line: the way of dealing, the time, and whether it counts."""
        return self.window.control("Static").text.splitlines()[0]

    def footer(self):
        """Return the phrases that follow it."""
        return self.window.control("Static").text.splitlines()[1:]

    # Dealing

    def deal(self, width, height, mines, level=CUSTOM):
        """Start a game of any size, and let the game place the mines."""
        for name, value in (("width", width), ("height", height), ("mines", mines)):
            self.game.set_int("chosen_" + name, value)
        self.game.set_int("level", level, size=2)
        self.window.command(NEW_GAME)

    def lay(self, mines, width=9, height=9, level=CUSTOM):
        """Start a game with the mines in these cells."""
        self.deal(width, height, len(mines), level)
        data = bytearray(byte & ~MINE for byte in self.game.read("board", ROWS * ROW_BYTES))
        for x, y in mines:
            data[y * ROW_BYTES + x] |= MINE
        self.game.write("board", data)

    # Gestures

    def mouse(self, message, cell, held=0):
        x, y = FIELD_LEFT + TILE * cell[0] - TILE // 2, FIELD_TOP + TILE * cell[1] - TILE // 2
        self.window.mouse(message, x * self.factor, y * self.factor, held)

    def click(self, *cells):
        for cell in cells:
            self.mouse(w.WM_LBUTTONDOWN, cell, w.MK_LBUTTON)
            self.mouse(w.WM_LBUTTONUP, cell)

    def right_click(self, *cells):
        for cell in cells:
            self.mouse(w.WM_RBUTTONDOWN, cell, w.MK_RBUTTON)
            self.mouse(w.WM_RBUTTONUP, cell)

    def drag(self, *cells):
        self.mouse(w.WM_LBUTTONDOWN, cells[0], w.MK_LBUTTON)
        for cell in cells[1:]:
            self.mouse(w.WM_MOUSEMOVE, cell, w.MK_LBUTTON)
        self.mouse(w.WM_LBUTTONUP, cells[-1])

    def chord_middle(self, cell):
        self.mouse(w.WM_MBUTTONDOWN, cell, w.MK_MBUTTON)
        self.mouse(w.WM_MBUTTONUP, cell)

    def chord_shift(self, cell):
        self.mouse(w.WM_LBUTTONDOWN, cell, w.MK_LBUTTON | w.MK_SHIFT)
        self.mouse(w.WM_LBUTTONUP, cell, w.MK_SHIFT)

    def chord_left_right(self, cell):
        self.mouse(w.WM_LBUTTONDOWN, cell, w.MK_LBUTTON)
        self.mouse(w.WM_RBUTTONDOWN, cell, w.MK_LBUTTON | w.MK_RBUTTON)
        self.mouse(w.WM_LBUTTONUP, cell, w.MK_RBUTTON)
        self.mouse(w.WM_RBUTTONUP, cell)

    def chord_right_left(self, cell):
        self.mouse(w.WM_RBUTTONDOWN, cell, w.MK_RBUTTON)
        self.mouse(w.WM_LBUTTONDOWN, cell, w.MK_LBUTTON | w.MK_RBUTTON)
        self.mouse(w.WM_RBUTTONUP, cell, w.MK_LBUTTON)
        self.mouse(w.WM_LBUTTONUP, cell)

    def press_face(self, release_at=None):
        """Press the face, and let go there or at another of the game's own pixels."""
        middle = ((self["width"] * TILE + 2 * FIELD_LEFT) // 2, FACE_MIDDLE)
        self._point(w.WM_LBUTTONDOWN, middle, w.MK_LBUTTON)
        self._point(w.WM_MOUSEMOVE, release_at or middle, w.MK_LBUTTON)
        self._point(w.WM_LBUTTONUP, release_at or middle, 0)

    def _point(self, message, pixel, held):
        self.window.mouse(message, pixel[0] * self.factor, pixel[1] * self.factor, held)

    def choose(self, text):
        """Pick an item of the menu."""
        self.window.command(self.window.menu().find(text).id)

    def zoom(self, factor):
        """Choose a factor that fits the screen."""
        self.choose(f"Zoom {factor}x")
        self.factor = factor

    def open_safe_cells(self, but=()):
        """Click every safe cell that is still covered, after taking any flag off it."""
        while True:
            left = [(cell, byte) for cell, byte in self.board().items()
                    if not byte & (MINE | OPENED) and cell not in but]
            if not left:
                return
            cell, byte = left[0]
            if byte == FLAG:
                self.right_click(cell)
            self.click(cell)
            if cell not in self.opened():
                raise AssertionError(f"a click did not open {cell}")

    def pick_file(self, path):
        """Answer the dialog that asks for a file to open or save."""
        dialog = self.game.dialog()
        dialog.control(FILE_NAME_BOX).set_text(windows_path(path))
        dialog.command(w.IDOK)

    def close_dialogs(self):
        """Answer OK until no dialog is left, and return how many there were."""
        count = 0
        while dialog := self.game.dialog():
            dialog.command(w.IDOK)
            count += 1
        return count


CHORDS = (Player.chord_middle, Player.chord_shift, Player.chord_left_right, Player.chord_right_left)


def tile(picture, cell, inset=0):
    """Return a cell's part of a picture of the window at 1x."""
    left, top = FIELD_LEFT + TILE * (cell[0] - 1), FIELD_TOP + TILE * (cell[1] - 1)
    return picture.crop(left + inset, top + inset, TILE - 2 * inset, TILE - 2 * inset)


def tiles_that_differ(picture, other):
    """Return the cells in which two pictures of the window at 1x differ."""
    return {((x - FIELD_LEFT) // TILE + 1, (y - FIELD_TOP) // TILE + 1)
            for x, y in picture.differences(other)}


def around(cell):
    """Return a cell and its eight neighbours, whether or not they are on the board."""
    return {(cell[0] + dx, cell[1] + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
