"""The stored format, written from docs/stored-data.md and apart from the payloads' own code."""

import collections
import io
import struct
import zlib

Entry = collections.namedtuple("Entry", "name score seconds deal date rules won marks",
                               defaults=(60, 1, 20010203, 0, 0, 0))
Scores = collections.namedtuple("Scores", "last_name tallies lists")
Tally = collections.namedtuple("Tally", "played won best_streak streak timed_wins seconds")
FASTEST = 4
CHOSEN_DEAL, EXTRA_UNDO, HINT = 1, 2, 4
SavedGame = collections.namedtuple(
    "SavedGame", "deal rules timed cumulative marks score result ticks moves banked cheated "
    "reached_foundation penalties could_undo count current positions")


def seal(signature, body, version=1):
    data = signature + struct.pack("<I", version) + body
    return data + struct.pack("<I", zlib.crc32(data))


def flip_a_bit(data):
    return data[:8] + bytes([data[8] ^ 1]) + data[9:]


def _unseal(signature, data, version=1):
    if data != seal(signature, data[8:-4], version):
        raise AssertionError(f"not a sound record: {data!r}")
    return io.BytesIO(data[8:-4])


def _numbers(*values):
    return struct.pack(f"<{len(values)}i", *values)


def _name(text):
    units = text.encode("utf-16-le")
    return _numbers(len(units) // 2) + units


def _read_numbers(stream, count):
    return struct.unpack(f"<{count}i", stream.read(4 * count))


def _read_name(stream):
    return stream.read(2 * _read_numbers(stream, 1)[0]).decode("utf-16-le")


def encode_scores(lists, last_name="Ann"):
    """`lists` maps a list's number to its entries. No games are counted."""
    body = _name(last_name) + _numbers(*[0] * 7 * 6)
    for number in range(5):
        entries = lists.get(number, [])
        body += _numbers(len(entries))
        body += b"".join(_name(entry.name) + _numbers(*entry[1:]) for entry in entries)
    return seal(b"SOLS", body, 2)


def decode_scores(data):
    """Nothing stored reads as empty."""
    stream = _unseal(b"SOLS", data or encode_scores({}, ""), 2)
    return Scores(_read_name(stream), [Tally(*_read_numbers(stream, 6)) for _ in range(7)],
                  [[Entry(_read_name(stream), *_read_numbers(stream, 7))
                    for _ in range(_read_numbers(stream, 1)[0])] for _ in range(5)])


def encode_bankroll(money):
    return seal(b"SOLB", _numbers(money, *[0] * 24))


def money(data):
    return _read_numbers(_unseal(b"SOLB", data), 1)[0]


def decode_game(data):
    """Each of the `positions` is 13 piles, as klondike.layout gives them."""
    stream = _unseal(b"SOLG", data)
    numbers, spots, positions = _read_numbers(stream, 16), {}, []
    for _ in range(numbers[-2]):
        for _ in range(stream.read(11)[-1]):
            card, pile, height = stream.read(3)
            spots[card] = pile, height & 0x7F, card | (height & 0x80) << 8
        positions.append([tuple(face for pile, _, face in sorted(spots.values()) if pile == number)
                          for number in range(13)])
    return SavedGame(*numbers, positions)
