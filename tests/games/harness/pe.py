"""Just enough of the PE format, apart from the patcher's own code, to alter test copies."""

import struct

MACHINES = {0x014C: "x86", 0x8664: "x64"}
OPTIONAL_HEADER = 24  # from the PE signature
IMAGE_BASE, CHECKSUM, RESOURCE_DIRECTORY, RELOCATION_DIRECTORY = 28, 64, 112, 136  # in PE32
PADDING, HIGHLOW = 0, 3  # kinds of relocation


def _get(layout, image, offset):
    values = struct.unpack_from("<" + layout, image, offset)
    return values if len(values) > 1 else values[0]


def _signature(image):
    return _get("I", image, 0x3C)


def machine(image):
    """Return "x86" or "x64"."""
    return MACHINES[_get("H", image, _signature(image) + 4)]


def _file_offset(image, rva):
    count, optional_size = _get("H12xH", image, _signature(image) + 6)
    table = _signature(image) + OPTIONAL_HEADER + optional_size
    for index in range(count):
        start, size, offset = _get("12xIII", image, table + 40 * index)
        if start <= rva < start + size:
            return offset + rva - start
    raise ValueError(f"address {rva:#x} is not in the file")


def _relocations(image):
    rva, size = _get("II", image, _signature(image) + OPTIONAL_HEADER + RELOCATION_DIRECTORY)
    if not size:
        raise ValueError("the image has no base relocations")
    block = _file_offset(image, rva)
    end = block + size
    while block < end:
        page, block_size = _get("II", image, block)
        if block_size < 8:
            raise ValueError(f"a relocation block has size {block_size}")
        for (entry,) in struct.iter_unpack("<H", image[block + 8:block + block_size]):
            if entry >> 12 == HIGHLOW:
                yield page + (entry & 0xFFF)
            elif entry >> 12 != PADDING:
                raise ValueError(f"unknown relocation {entry:#x}")
        block += block_size


def rebase(image, base):
    """Return a PE32 image as a loader would leave it at `base`, going by its relocation table."""
    optional = _signature(image) + OPTIONAL_HEADER
    distance = base - _get("I", image, optional + IMAGE_BASE)
    moved = bytearray(image)
    for rva in _relocations(image):
        offset = _file_offset(image, rva)
        struct.pack_into("<I", moved, offset, (_get("I", moved, offset) + distance) % 2**32)
    struct.pack_into("<I", moved, optional + IMAGE_BASE, base)
    struct.pack_into("<I", moved, optional + CHECKSUM, 0)
    return bytes(moved)


def with_language(image, language):
    """Return a PE32 image whose resources all claim to be in another language."""
    optional = _signature(image) + OPTIONAL_HEADER
    root = _file_offset(image, _get("I", image, optional + RESOURCE_DIRECTORY))

    def entries(directory):
        count = sum(_get("HH", image, directory + 12))
        return range(directory + 16, directory + 16 + 8 * count, 8)

    def below(entry):
        return entries(root + _get("I", image, entry + 4) % 2**31)

    changed = bytearray(image)
    for entry in (leaf for kind in entries(root) for name in below(kind) for leaf in below(name)):
        struct.pack_into("<I", changed, entry, language)
    return bytes(changed)
