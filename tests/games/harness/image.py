"""Captured pixels: compare them, cut them, enlarge them and save them as PNG."""

import dataclasses
import struct
import zlib
from pathlib import Path


@dataclasses.dataclass(frozen=True)
class Image:
    """`data` holds red, green and blue bytes, row by row from the top. Compare with ==."""

    width: int
    height: int
    data: bytes = dataclasses.field(repr=False)

    @classmethod
    def from_dib(cls, width, height, bits):
        """Convert the bits of a top-down, 32-bit Windows bitmap."""
        data = bytearray(3 * width * height)
        for channel in range(3):
            data[channel::3] = bits[2 - channel::4]
        return cls(width, height, bytes(data))

    @classmethod
    def stack(cls, layers):
        """Paint (x, y, image) layers, lowest first, on a teal ground that just holds them."""
        left, top = min(x for x, _, _ in layers), min(y for _, y, _ in layers)
        width = max(x + image.width for x, _, image in layers) - left
        height = max(y + image.height for _, y, image in layers) - top
        data = bytearray(b"\x00\x80\x80" * (width * height))
        for x, y, image in layers:
            for number, row in enumerate(image.rows(), y - top):
                start = 3 * (number * width + x - left)
                data[start:start + len(row)] = row
        return cls(width, height, bytes(data))

    def rows(self):
        """Return the bytes of each row."""
        stride = 3 * self.width
        return [self.data[y * stride:(y + 1) * stride] for y in range(self.height)]

    def pixel(self, x, y):
        """Return (red, green, blue)."""
        start = 3 * (y * self.width + x)
        return tuple(self.data[start:start + 3])

    def crop(self, x, y, width, height):
        """Return a part, which must lie inside."""
        if not (0 <= x <= self.width - width and 0 <= y <= self.height - height):
            raise ValueError(f"{width}x{height} at ({x}, {y}) is outside {self}")
        rows = self.rows()[y:y + height]
        return Image(width, height, b"".join(row[3 * x:3 * (x + width)] for row in rows))

    def enlarge(self, factor):
        """Return this with each pixel as a square of `factor` by `factor`."""
        rows = (b"".join(row[i:i + 3] * factor for i in range(0, len(row), 3)) * factor
                for row in self.rows())
        return Image(self.width * factor, self.height * factor, b"".join(rows))

    def differences(self, other):
        """Return the (x, y) of each pixel that differs in an image of the same size."""
        if (self.width, self.height) != (other.width, other.height):
            raise AssertionError(f"sizes differ: {self} and {other}")
        return [(x, y)
                for y, (ours, theirs) in enumerate(zip(self.rows(), other.rows())) if ours != theirs
                for x in range(self.width) if ours[3 * x:3 * x + 3] != theirs[3 * x:3 * x + 3]]

    def save(self, path):
        """Write a PNG file."""
        header = struct.pack(">IIBBBBB", self.width, self.height, 8, 2, 0, 0, 0)  # 8-bit RGB
        pixels = zlib.compress(b"".join(b"\0" + row for row in self.rows()))
        chunks = _chunk(b"IHDR", header) + _chunk(b"IDAT", pixels) + _chunk(b"IEND", b"")
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        Path(path).write_bytes(b"\x89PNG\r\n\x1a\n" + chunks)


def _chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
