"""The stored format, written from docs/stored-data.md and apart from the payloads' own code."""

import collections
import io
import struct
import zlib

Entry = collections.namedtuple("Entry", "name score seconds deal date rules won marks",
                               defaults=(60, 1, 20010203, 0, 0, 0))
Scores = collections.namedtuple("Scores", "last_name tallies lists")
FASTEST = 4
CHOSEN_DEAL, EXTRA_UNDO = 1, 2


def seal(signature, body, version=1):
    data = signature + struct.pack("<I", version) + body
    return data + struct.pack("<I", zlib.crc32(data))


def _unseal(signature, data):
    if data != seal(signature, data[8:-4]):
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
    body = _name(last_name) + _numbers(*[0] * 12)
    for number in range(5):
        entries = lists.get(number, [])
        body += _numbers(len(entries))
        body += b"".join(_name(entry.name) + _numbers(*entry[1:]) for entry in entries)
    return seal(b"SOLS", body)


def decode_scores(data):
    """Nothing stored reads as empty."""
    stream = _unseal(b"SOLS", data or encode_scores({}, ""))
    return Scores(_read_name(stream), [_read_numbers(stream, 2) for _ in range(6)],
                  [[Entry(_read_name(stream), *_read_numbers(stream, 7))
                    for _ in range(_read_numbers(stream, 1)[0])] for _ in range(5)])


def encode_bankroll(money):
    return seal(b"SOLB", _numbers(money, *[0] * 24))


def money(data):
    return _read_numbers(_unseal(b"SOLB", data), 1)[0]
