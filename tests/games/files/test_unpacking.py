"""Our readers of containers, against other tools: on whole install discs, and on any archives."""

import collections
import hashlib
import io
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from harness.paths import BUILD

from .real import DISCS, for_each, real_folder

EMPTY = hashlib.sha256().hexdigest()
NAMED = ("Quantum", "split", "encrypted", "method other than", "zisofs")


def start(path):
    with open(path, "rb") as file:
        return file.read(4)


def digest(data):
    return hashlib.sha256(data).hexdigest()


def ours(paths):
    """Return for each path the hash and size of its files. A hash may be a sentence on why not."""
    printed = subprocess.run([BUILD / "unpack", *paths], capture_output=True, check=True).stdout
    return [[line.split("\t") for line in part.splitlines()[1:]]
            for part in ("\n" + printed.decode()).split("\n== ")[1:]]


def theirs(path):
    """Return the hashes of the files in a container. A link counts as a file of its target."""
    commands = [["cabextract", "-q", path]] if start(path) == b"MSCF" else [
        ["bsdtar", "--passphrase", "none", "-xf", path],
        ["xorriso", "-osirrox", "on", "-indev", path, "-extract", "/", "."]]
    links = start(path)[:2] == b"PK"
    for command in commands:
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run(command, cwd=folder, capture_output=True, check=False)
            hashes = {digest(os.readlink(bytes(each)) if each.is_symlink() else each.read_bytes())
                      for each in Path(folder).rglob("*")
                      if (links if each.is_symlink() else each.is_file())}
        if hashes:
            break
    return hashes


def unzip_finds_damage(path):
    return start(path)[:2] == b"PK" and subprocess.run(
        ["unzip", "-P", "none", "-t", path], capture_output=True, check=False).returncode > 1


@for_each(DISCS)
class Discs(unittest.TestCase):
    def check_every_compressed_file_unpacks_as_with_cabextract_or_msexpand(self, name):
        paths = [path for path in real_folder(name).rglob("*")
                 if path.is_file() and start(path) in (b"MSCF", b"SZDD")]
        self.assertGreater(len(paths), 500)
        for path, files in zip(paths, ours(paths), strict=True):
            command = ["msexpand"] if start(path) == b"SZDD" else ["cabextract", "-sqp", path]
            with open(path, "rb") as file:
                joined = io.BytesIO(subprocess.check_output(command, stdin=file))
            for found, size in files:
                self.assertEqual(found, digest(joined.read(int(size))), path)
            self.assertEqual(joined.read(), b"", path)
        print(f"{name}: {len(paths)} compressed files agree")


class Archives(unittest.TestCase):
    def test_each_unpacks_as_with_other_tools_or_is_named_as_not_read(self):
        paths = sorted(real_folder("archives").iterdir())
        verdicts = collections.Counter()
        for path, files in zip(paths, ours(paths), strict=True):
            with self.subTest(path.name):
                errors = {found for found, _ in files if " " in found}
                hashes = {found for found, _ in files} - errors - {EMPTY}
                if not errors:
                    self.assertEqual(hashes, theirs(path) - {EMPTY})
                    verdicts["agree"] += 1
                elif all(any(map(error.count, NAMED)) for error in errors):
                    verdicts["named as not read"] += 1
                else:
                    self.assertTrue(unzip_finds_damage(path), errors)
                    verdicts["damaged, as unzip finds too"] += 1
        print(dict(verdicts))
