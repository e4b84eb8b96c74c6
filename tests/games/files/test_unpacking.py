"""Our readers of containers, against other tools: on whole install discs, and on any archives."""

import collections
import hashlib
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from harness.paths import BUILD

from .real import DISCS, for_each, real_folder

EMPTY = hashlib.sha256().hexdigest()
NAMED = ("Quantum", "split", "encrypted", "method other than")


def start(path):
    with open(path, "rb") as file:
        return file.read(4)


def ours(paths):
    """Return for each path the hashes of its files, or the sentences on why not."""
    printed = subprocess.run([BUILD / "unpack", *paths], capture_output=True, check=True).stdout
    return [[line.partition("\t")[0] for line in part.split("\n")[1:-1]]
            for part in ("\n" + printed.decode()).replace("\n== ", "\n\0").split("\0")[1:]]


def theirs(path):
    """Return the hashes of the files in a container. A link counts as a file of its target."""
    if start(path) == b"SZDD":
        with open(path, "rb") as file:
            return [hashlib.sha256(subprocess.check_output("msexpand", stdin=file)).hexdigest()]
    with tempfile.TemporaryDirectory() as folder:
        command = ["cabextract", "-q"] if start(path) == b"MSCF" else [
            "bsdtar", "--passphrase", "none", "-xf"]
        subprocess.run([*command, path], cwd=folder, capture_output=True, check=False)
        links = start(path)[:2] == b"PK"
        return [hashlib.sha256(os.readlink(bytes(each)) if each.is_symlink() else each.read_bytes())
                .hexdigest() for each in Path(folder).rglob("*")
                if (links if each.is_symlink() else each.is_file())]


@for_each(DISCS)
class Discs(unittest.TestCase):
    def check_every_compressed_file_unpacks_as_with_cabextract_or_msexpand(self, name):
        paths = [path for path in real_folder(name).rglob("*")
                 if path.is_file() and start(path) in (b"MSCF", b"SZDD")]
        self.assertGreater(len(paths), 500)
        for path, hashes in zip(paths, ours(paths), strict=True):
            self.assertEqual(sorted(hashes), sorted(theirs(path)), path)
        print(f"{name}: {len(paths)} compressed files agree")


class Archives(unittest.TestCase):
    def test_each_unpacks_as_with_cabextract_or_bsdtar_or_is_named_as_not_read(self):
        paths = sorted(real_folder("archives").iterdir())
        verdicts = collections.Counter()
        for path, hashes in zip(paths, ours(paths), strict=True):
            with self.subTest(path.name):
                errors = {each for each in hashes if " " in each}
                self.assertEqual([each for each in errors if not any(map(each.count, NAMED))], [])
                compare = self.assertLessEqual if errors else self.assertEqual
                if not any("encrypted" in each for each in errors):
                    compare(set(hashes) - errors - {EMPTY}, set(theirs(path)) - {EMPTY})
                verdicts["named as not read" if errors else "agree"] += 1
        print(dict(verdicts))
