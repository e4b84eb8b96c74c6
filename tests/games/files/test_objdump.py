"""pe/ reads the same sections and imports as objdump, in every PE file that Wine ships."""

import re
import subprocess
import unittest
from pathlib import Path

from harness.paths import BUILD


def wine_files(machine):
    roots = ("/usr/lib", "/usr/local/lib", "/opt")
    return [path for root in roots for pattern in ("wine", "*/wine", "*/lib*/wine")
            for path in sorted(Path(root).glob(f"{pattern}/{machine}-windows/*"))
            if path.read_bytes()[:2] == b"MZ"]


def objdump_lines(machine, path):
    tool = {"i386": "i686", "x86_64": "x86_64"}[machine] + "-w64-mingw32-objdump"
    text = subprocess.run([tool, "-p", "-h", path], capture_output=True, check=True).stdout
    text = text.decode("latin-1")
    yield f"file {path}"
    for dll, members in re.findall(r"\tDLL Name: (.*)\n.*\n((?:\t.*\n)*)", text):
        yield f"dll {dll}"
        for entry, name in re.findall(r"^\t(\w+)\t +\w+  (\S+)", members, re.M):
            yield f"ordinal {int(entry, 16) & 0xFFFF}" if name == "<none>" else f"name {name}"
    for name, *numbers in re.findall(r"^ *\d+ (\S+) +(\w+)  (\w+)  \w+  (\w+)  2\*\*", text, re.M):
        yield " ".join(["section", name, *(f"{int(number, 16):x}" for number in numbers)])


class Objdump(unittest.TestCase):
    def compare(self, machine):
        paths = wine_files(machine)
        if not paths:
            self.skipTest(f"Wine's {machine} files were not found")
        imports = 0
        for path in paths:
            ours = subprocess.run([BUILD / "list-imports", path], capture_output=True, text=True,
                                  check=True).stdout.splitlines()
            self.assertEqual(ours, list(objdump_lines(machine, path)))
            imports += sum(line.startswith(("name", "ordinal")) for line in ours)
        self.assertGreater(imports, len(paths))
        print(f"objdump agrees on {len(paths)} {machine} files, with {imports} imports")

    def test_pe32(self):
        self.compare("i386")

    def test_pe32_plus(self):
        self.compare("x86_64")
