"""Alters a real file in the ways that one language's edition differs from another's."""

import struct

IMPORTS, RESOURCES, RELOCATIONS, DEBUG, BOUND_IMPORTS = 1, 2, 5, 6, 11
SIZE, RVA, RAW_SIZE, OFFSET = 8, 12, 16, 20  # in a section header


class Edition:
    def __init__(self, data):
        self.data = bytearray(data)
        self.header = self.get(0x3C)
        count, optional_size = struct.unpack_from("<H12xH", data, self.header + 6)
        self.width = 8 if optional_size == 240 else 4
        table = self.header + 24 + optional_size
        self.directories = table - 128
        self.sections = [table + 40 * index for index in range(count)]

    def get(self, at):
        return struct.unpack_from("<I", self.data, at)[0]

    def put(self, at, value):
        struct.pack_into("<I", self.data, at, value)

    def add(self, at, amount):
        self.put(at, (self.get(at) + amount) % 2**32)

    def directory(self, index):
        return struct.unpack_from("<II", self.data, self.directories + 8 * index)

    def section_of(self, rva):
        return [at for at in self.sections if self.get(at + RVA) <= rva][-1]

    def offset(self, rva):
        section = self.section_of(rva)
        return rva - self.get(section + RVA) + self.get(section + OFFSET)

    def debug_entries(self):
        rva, size = self.directory(DEBUG)
        return range(self.offset(rva), self.offset(rva) + size, 28)

    def descriptors(self):
        at = self.offset(self.directory(IMPORTS)[0])
        while self.get(at + 12):
            yield at
            at += 20

    def relink(self):
        """Change the link stamp wherever it stands."""
        self.add(self.header + 8, 777)
        for entry in self.debug_entries():
            self.add(entry + 4, 777)
            if self.get(entry + 12) == 2:
                self.data[self.get(entry + 24) + 8] ^= 0x55

    def rebind(self):
        """Bind the imports to other DLLs' addresses."""
        for descriptor in self.descriptors():
            self.add(descriptor + 4, 0 if self.get(descriptor + 4) == 0xFFFFFFFF else 5)
            slot = self.offset(self.get(descriptor + 16))
            while self.get(slot):
                self.data[slot + 1] ^= 0x5A
                slot += self.width
        if self.directory(BOUND_IMPORTS)[0]:
            self.add(self.directory(BOUND_IMPORTS)[0], 5)

    def unbind(self):
        """Take the binding away."""
        start, size = self.directory(BOUND_IMPORTS)
        self.data[start:start + size] = bytes(size)
        struct.pack_into("<Q", self.data, self.directories + 8 * BOUND_IMPORTS, 0)
        for descriptor in self.descriptors():
            struct.pack_into("<Q", self.data, descriptor + 4, 0)

    def translate(self):
        """Change a word of the resources."""
        word = "Game".encode("utf-16-le")
        at = self.data.index(word, self.offset(self.directory(RESOURCES)[0]))
        self.data[at:at + len(word)] = "Spil".encode("utf-16-le")

    def grow_resources(self, extra=0x2000):
        """Lengthen the resources by whole pages, and move all that follows them."""
        resources = self.section_of(self.directory(RESOURCES)[0])
        end = self.get(resources + OFFSET) + self.get(resources + RAW_SIZE)
        for entry in self.debug_entries():
            self.add(entry + 24, extra if self.get(entry + 24) >= end else 0)
        for index in (IMPORTS, RELOCATIONS):
            moves = self.directory(index)[0] > self.get(resources + RVA)
            self.add(self.directories + 8 * index, extra if moves else 0)
        for section in self.sections[self.sections.index(resources) + 1:]:
            self.add(section + RVA, extra)
            self.add(section + OFFSET, extra)
        self.add(resources + SIZE, extra if self.get(resources + SIZE) else 0)
        self.add(resources + RAW_SIZE, extra)
        self.add(self.header + 80, extra)
        self.data[end:end] = b"R" * extra
