"""The files of a release: they can be built again, and its Windows check works under Wine."""

import hashlib
import shutil
import subprocess

from files.media import files_in
from files.real import FileTest
from harness import ROOT, wine
from harness.paths import BUILD

DIST = BUILD / "dist"
SAVED_DATA = r"HKCU\Software\patcher"


class Release(FileTest):
    def source_name(self):
        return "patcher-" + self.patcher("--version")["version"]

    def test_the_checksums_are_those_of_all_the_other_files(self):
        files = files_in(DIST)
        sums = files.pop("SHA256SUMS").decode().splitlines()
        self.assertEqual(set(files), {"patcher.exe", "patcher.html", "windows-check.exe",
                                      self.source_name() + ".tar.gz"})
        self.assertCountEqual(sums, [f"{hashlib.sha256(data).hexdigest()}  {name}"
                                     for name, data in files.items()])

    def test_the_source_archive_builds_the_same_bytes_in_another_folder(self):
        script = ('umask 077; tar -xmf "$1" --no-same-permissions; mv patcher-* "other name"; '
                  'cd "other name"; TZ=Asia/Tokyo env -u MAKEFLAGS make dist')
        done = subprocess.run(["sh", "-ec", script, "sh", DIST / f"{self.source_name()}.tar.gz"],
                              cwd=self.folder, capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertEqual((self.folder / "other name/build/dist/SHA256SUMS").read_text(),
                         (DIST / "SHA256SUMS").read_text())


class WindowsCheck(FileTest):
    def setUp(self):
        super().setUp()
        wine().run("reg", "delete", SAVED_DATA, "/f")

    def check(self, folder, status=0):
        done = wine().run(folder / "windows-check.exe")
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done.stdout

    def saved_data(self):
        return wine().run("reg", "query", SAVED_DATA, "/s")

    def test_it_plays_both_samples_with_every_patch_and_leaves_no_data(self):
        self.assertRegex(self.check(DIST), "(?s)Minesweeper with every patch.*'opened' from 0 to "
                         ".*Solitaire with every patch.*'moves' from 0 to 1.*has passed")
        self.assertNotEqual(self.saved_data().returncode, 0)

    def test_it_leaves_the_saved_data_of_a_player_alone(self):
        wine().run("reg", "add", SAVED_DATA + r"\sol", "/v", "Game1", "/d", "mine", "/f")
        before = self.saved_data().stdout
        self.assertIn("mine", before)
        self.assertRegex(self.check(DIST), "(?s)only the default patches.*has passed")
        self.assertEqual(self.saved_data().stdout, before)

    def test_it_fails_without_a_patcher_that_works(self):
        shutil.copy(DIST / "windows-check.exe", self.folder)
        self.assertIn("must be in the same folder", self.check(self.folder, status=1))
        shutil.copy(ROOT / "samples/peek/peek.exe", self.folder / "patcher.exe")
        self.assertIn("has ended with an error", self.check(self.folder, status=1))
