"""A game gives the same bytes from any container that other programs make."""

import subprocess

from harness.paths import PATCHER

from .media import SAMPLE, SOURCES, expected, files_in, source
from .real import FileTest, for_each, real, real_folder


@for_each(SOURCES)
class Sources(FileTest):
    def check_it_gives_the_bytes_of_the_bare_game(self, name):
        path, games = source(name, self.folder)
        notes = self.patcher(path, "--all", "-o", "out/")["notes"]
        self.assertEqual(["cards.dll" in note for note in notes], [True] * ("cab-sol" in name))
        self.assertTrue(files_in(self.folder / "out") == expected(self, games))


class Media(FileTest):
    def zipped(self, *words):
        subprocess.run(["zip", "-qj", "a.zip", *words], cwd=self.folder, check=True)
        return self.folder / "a.zip"

    def test_the_x64_build_of_a_disc_comes_with_its_own_cards(self):
        self.patcher(real_folder("discs/x64"), "--game", "solitaire", "--build", "x64", "--all")
        made = files_in(self.folder)
        games = {"sol": real("sol-x64-en.exe"), "cards": real("cards-x64.dll")}
        self.assertTrue(made == expected(self, games))

    def test_a_16_bit_game_in_a_zip_is_called_that_under_any_name(self):
        self.assertRegex(self.patcher(self.zipped(real("other-95-sol.exe")), status=3)["error"],
                         "sol.exe is not supported. It is a 16-bit program")

    def test_an_encrypted_zip_is_named(self):
        report = self.patcher(self.zipped("-P", "secret", SAMPLE), status=3)
        self.assertIn("It is encrypted", report["error"])

    def test_each_part_of_a_split_zip_is_named(self):
        self.zipped("-0", "-s", "64k", SAMPLE, PATCHER)
        for part in ("a.z01", "a.zip"):
            self.assertIn("split zip", self.patcher(part, status=3)["error"])
