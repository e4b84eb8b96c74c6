"""Turns an ISO image into a raw one or one of Nero's, which no program of Debian's writes.

usage: disc_images.py mode-1|mode-2|nero ISO OUT
"""

import struct
import sys
from pathlib import Path

SECTOR, RAW_SECTOR, GAP = 2048, 2352, 150
SYNC = b"\0" + b"\xff" * 10 + b"\0"


def raw(iso, mode):
    """The codes that correct errors are left as zeros."""
    sectors = []
    for number in range(len(iso) // SECTOR):
        seconds, frame = divmod(GAP + number, 75)
        address = bytes.fromhex("{:02}{:02}{:02}".format(*divmod(seconds, 60), frame))
        header = SYNC + address + bytes([mode]) + (b"\0\0\x08\0" * 2 if mode == 2 else b"")
        sectors.append((header + iso[number * SECTOR:][:SECTOR]).ljust(RAW_SECTOR, b"\0"))
    return b"".join(sectors)


def nero(iso):
    image = bytes(GAP * SECTOR) + iso
    return image + b"END!\0\0\0\0NER5" + struct.pack(">Q", len(image))


if __name__ == "__main__":
    kind, source, out = sys.argv[1:]
    data = Path(source).read_bytes()
    Path(out).write_bytes(nero(data) if kind == "nero" else raw(data, int(kind[-1])))
