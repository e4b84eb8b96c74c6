#!/usr/bin/env python3
"""Draws the pictures of the sample Minesweeper, and the same pictures for its dark skin.

Each bitmap is a column of pictures in Minesweeper's own order, with the first at the bottom.
"""

import dataclasses
import math
import pathlib
import struct

SAMPLES = pathlib.Path(__file__).resolve().parent

# A bitmap may have 16 colours, and the tiles use them all.
LIGHT = {
    "covered": 0x5C92D0, "lit edge": 0x8CB8E8, "shaded edge": 0x3A66A0,
    "opened": 0xF0EEE6, "grid": 0xD2CFC4, "ink": 0x141B26, "shine": 0xFFFFFF,
    "flag": 0xFFC840, "danger": 0xE23830,
    "numbers": (0x2060C8, 0x188848, 0xD43C2C, 0x703CB0, 0xB06408, 0x008894, 0x141B26, 0x707884),
    "skin": 0xFFC840, "features": 0x141B26, "display": 0x141B26, "figures": 0xF0EEE6,
}
DARK = {
    "covered": 0x4A5468, "lit edge": 0x66728C, "shaded edge": 0x2F3644,
    "opened": 0x1E222A, "grid": 0x2F3644, "ink": 0xE6EAF2, "shine": 0x1E222A,
    "flag": 0xFF7068, "danger": 0xD83038,
    "numbers": (0x6EB0FF, 0x70D680, 0xFF7068, 0xC498FF, 0xFFB858, 0x58D8D8, 0xE6EAF2, 0x98A0B0),
    "skin": 0xFFC85C, "features": 0x1E222A, "display": 0x12151A, "figures": 0xFFB858,
}


def shapes(text):
    """Split a drawing of several shapes side by side. A shape is its rows, with # for a pixel."""
    return list(zip(*(row.split() for row in text.strip().splitlines())))


*NUMBERS, QUESTION = shapes("""
    ...##...  .######.  #######.  ....###.  ########  ..#####.  ########  .######.  .######.
    ..###...  ########  ########  ...####.  ########  .######.  ########  ########  ########
    .####...  ##....##  ......##  ..##.##.  ##......  ###.....  .....###  ##....##  ##....##
    ...##...  ......##  ......##  .##..##.  ##......  ##......  .....##.  ##....##  .....###
    ...##...  ....####  ..#####.  ##...##.  #######.  #######.  ....###.  .######.  ...####.
    ...##...  ..#####.  ..#####.  ########  ########  ########  ....##..  .######.  ...##...
    ...##...  .###....  ......##  ########  ......##  ##....##  ...###..  ##....##  ...##...
    ...##...  ###.....  ......##  .....##.  ......##  ##....##  ...##...  ##....##  ........
    .######.  ########  ########  .....##.  ########  ########  ...##...  ########  ...##...
    .######.  ########  #######.  .....##.  #######.  .######.  ...##...  .######.  ...##...
""")

# The digits of the counter and the clock, then a blank and a minus.
FIGURES = shapes("""
    .##.  ..#.  .##.  ###.  #..#  ####  .##.  ####  .##.  .##.  ....  ....
    #..#  .##.  #..#  ...#  #..#  #...  #...  ...#  #..#  #..#  ....  ....
    #..#  ..#.  ...#  ...#  #..#  #...  #...  ...#  #..#  #..#  ....  ....
    #..#  ..#.  ..#.  .##.  #..#  ###.  ###.  ..#.  .##.  #..#  ....  ####
    #..#  ..#.  .#..  ...#  ####  ...#  #..#  ..#.  #..#  .###  ....  ....
    #..#  ..#.  #...  ...#  ...#  ...#  #..#  .#..  #..#  ...#  ....  ....
    #..#  ..#.  #...  ...#  ...#  ...#  #..#  .#..  #..#  ...#  ....  ....
    .##.  .###  ####  ###.  ...#  ###.  .##.  .#..  .##.  .##.  ....  ....
""")

SMILING, WORRIED, LOST, WON = shapes("""
    ............  ............  ............  ............
    ..##....##..  ..##....##..  .#.#....#.#.  ..##....##..
    ..##....##..  ..##....##..  ..#......#..  .#..#..#..#.
    ..##....##..  ..##....##..  .#.#....#.#.  .#..#..#..#.
    ............  ............  ............  ............
    ............  ............  ............  ............
    ............  .....##.....  ............  .##########.
    .#........#.  ....####....  ....####....  .##########.
    ..#......#..  ....####....  ...#....#...  ..########..
    ...######...  ....####....  ..#......#..  ...######...
    ............  .....##.....  ............  ............
""")

PENNANT, CROSS = shapes("""
    ##......  ##....##
    ####....  ###..###
    ######..  .######.
    ########  ..####..
    ######..  ..####..
    ####....  .######.
    ##......  ###..###
    ........  ##....##
""")


@dataclasses.dataclass
class Picture:
    rows: list

    @classmethod
    def filled(cls, width, height, colour):
        return cls([[colour] * width for _ in range(height)])

    def box(self, left, top, width, height, colour):
        for row in self.rows[top:top + height]:
            row[left:left + width] = [colour] * width
        return self

    def disc(self, radius, colour):
        """Draw it in the middle of a square picture."""
        middle = (len(self.rows) - 1) / 2
        for y, row in enumerate(self.rows):
            for x in range(len(row)):
                if math.hypot(x - middle, y - middle) <= radius:
                    row[x] = colour
        return self

    def shape(self, left, top, shape, colour, scale=1):
        for y, row in enumerate(shape):
            for x, mark in enumerate(row):
                if mark == "#":
                    self.box(left + x * scale, top + y * scale, scale, scale, colour)
        return self


def raised(theme, size=16):
    picture = Picture.filled(size, size, theme["shaded edge"])
    picture.box(0, 0, size - 1, size - 1, theme["lit edge"])
    return picture.box(1, 1, size - 2, size - 2, theme["covered"])


def flat(theme, ground="opened"):
    return Picture.filled(16, 16, theme["grid"]).box(0, 0, 15, 15, theme[ground])


def mine(theme, ground):
    picture = flat(theme, ground).disc(4.4, theme["ink"])
    picture.box(2, 7, 12, 2, theme["ink"]).box(7, 2, 2, 12, theme["ink"])
    return picture.box(6, 6, 2, 2, theme["shine"])


def flag(theme):
    picture = raised(theme).box(4, 3, 1, 10, theme["ink"]).box(3, 12, 4, 1, theme["ink"])
    return picture.shape(5, 3, PENNANT, theme["flag"])


def tiles(theme):
    numbers = [flat(theme).shape(4, 3, shape, colour)
               for shape, colour in zip(NUMBERS, theme["numbers"])]
    return [flat(theme), *numbers, flat(theme).shape(4, 3, QUESTION, theme["ink"]),
            mine(theme, "opened"), flat(theme).shape(4, 4, CROSS, theme["danger"]),
            mine(theme, "danger"), raised(theme).shape(4, 3, QUESTION, theme["ink"]),
            flag(theme), raised(theme)]


def digits(theme):
    return [Picture.filled(13, 23, theme["display"]).shape(3, 4, shape, theme["figures"], scale=2)
            for shape in FIGURES]


def faces(theme):
    def face(button, look, skin="skin"):
        return button.disc(9.6, theme[skin]).shape(6, 7, look, theme["features"])

    return [face(raised(theme, 24), SMILING), face(raised(theme, 24), WORRIED),
            face(raised(theme, 24), LOST, "danger"), face(raised(theme, 24), WON),
            face(Picture.filled(24, 24, theme["shaded edge"]), SMILING)]


def bitmap_file(pictures):
    """Return a .bmp of 16 colours. Such a file holds its bottom row first."""
    rows = [row for picture in pictures for row in reversed(picture.rows)]
    colours = sorted({colour for row in rows for colour in row})
    palette = struct.pack("<16I", *colours, *[0] * (16 - len(colours)))
    pixels = b""
    for row in rows:
        numbers = "".join(f"{colours.index(colour):x}" for colour in row)
        pixels += bytes.fromhex(numbers + "0" * (-len(numbers) % 8))
    header = struct.pack("<IiiHHII16x", 40, len(rows[0]), len(rows), 1, 4, 0, len(pixels))
    start = 14 + len(header) + len(palette)
    return struct.pack("<2sI4xI", b"BM", start + len(pixels), start) + header + palette + pixels


def files():
    """Return the contents of each file, by its path."""
    return {SAMPLES / folder / f"{draw.__name__}.bmp": bitmap_file(draw(theme))
            for folder, theme in (("mines", LIGHT), ("dark-skin", DARK))
            for draw in (tiles, digits, faces)}


if __name__ == "__main__":
    for path, contents in files().items():
        path.write_bytes(contents)
