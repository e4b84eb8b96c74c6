"""A game gives the same bytes from any container that other programs make."""

import random
import subprocess
import zipfile

from harness.paths import PATCHER

from .media import IMAGE, ISO, SAMPLE, SOURCES, STUB, expected, files_in, source
from .real import FileTest, for_each, real, real_folder


@for_each(SOURCES)
class Sources(FileTest):
    def check_it_gives_the_bytes_of_the_bare_game(self, name):
        path, games = source(name, self.folder)
        self.assertEqual(self.patcher(path, "--all", "-o", "out/")["notes"], [])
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

    def test_with_the_deck_cards_dll_is_copied_if_it_is_there_and_else_not_missed(self):
        game, cards = real("media-cab-sol-2003-en.ex_"), real("cards-x86.dll")
        self.patcher(game, cards, "--with", "deck", "-o", "both/")
        self.assertEqual((self.folder / "both/cards.dll").read_bytes(), cards.read_bytes())
        self.assertEqual(self.patcher(game, "--with", "deck", "-o", "a/")["notes"], [])
        [note] = self.patcher(game, "-o", "b/")["notes"]
        self.assertRegex(note, "no cards.dll.*deck")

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

    def shell(self, commands):
        subprocess.run(["sh", "-ec", commands], cwd=self.folder, check=True, capture_output=True)

    def test_other_programs_agree_on_what_our_raw_and_nero_images_hold(self):
        (self.folder / "WINMINE.EXE").write_bytes(SAMPLE.read_bytes())
        self.shell(f"{ISO} WINMINE.EXE; {IMAGE} nero in a.nrg; nrg2iso a.nrg back.iso; "
                   "cmp -n $(wc -c < in) in back.iso")
        for mode in (1, 2):
            (self.folder / "a.cue").write_text(
                f'FILE "a.bin" BINARY\n TRACK 01 MODE{mode}/2352\n INDEX 01 00:00:00\n')
            self.shell(f"{IMAGE} mode-{mode} in a.bin; bchunk a.bin a.cue back; cmp in back01.iso")

    def test_what_other_programs_make_and_we_cannot_read_is_named(self):
        (self.folder / "d").mkdir()
        (self.folder / "d/WINMINE.EXE").write_bytes(SAMPLE.read_bytes())
        for commands, words in (
                ("/usr/sbin/mkudffs -b 2048 --new-file in 600", "has only UDF files"),
                ("tar cf in d", "a tar archive"),
                ("7z a x.7z d; mv x.7z in", "Windows 11 opens it"),
                ("7z a -twim x.wim d; mv x.wim in", "a Windows image (WIM)")):
            with self.subTest(commands):
                self.shell(f"rm -f in; {commands}")
                self.assertIn(words, self.patcher("in", status=3)["error"])

    def test_a_disc_that_has_its_game_only_in_udf_is_named(self):
        (self.folder / "WINMINE.EXE").write_bytes(SAMPLE.read_bytes())
        self.shell("genisoimage -udf -o in WINMINE.EXE")
        self.patcher("in")
        image = self.folder / "in"
        image.write_bytes(image.read_bytes().replace(b"WINMINE.EXE;1", b"README1.TXT;1"))
        self.assertIn("It is a UDF disc image", self.patcher("in", status=3)["error"])

    def test_deflate64_may_reach_back_more_than_32_kb(self):
        noise = random.Random(1).randbytes(50000)
        game = self.folder / "game.exe"
        game.write_bytes(SAMPLE.read_bytes() + noise + noise)
        self.shell("7z a -tzip -mm=Deflate64 a.zip game.exe")
        self.assertLess((self.folder / "a.zip").stat().st_size, 100000)
        self.assertEqual(self.patched("a.zip"), self.patched(game))

    def test_names_in_old_code_pages_are_printed_as_ascii(self):
        for name, code_page in (("扫雷", "gbk"), ("Сапёр", "cp866"), ("マインスイーパ", "shift_jis")):
            stored = name.encode(code_page)
            with zipfile.ZipFile(self.folder / "a.zip", "w") as archive:
                archive.write(SAMPLE, "@" * len(stored))
            data = (self.folder / "a.zip").read_bytes()
            (self.folder / "a.zip").write_bytes(data.replace(b"@" * len(stored), stored))
            for words in (["--dry-run"], ["info"]):
                done = subprocess.run([PATCHER, *words, "a.zip"], cwd=self.folder, check=True,
                                      capture_output=True)
                self.assertTrue(done.stdout.isascii(), done.stdout)

    def test_the_games_of_windows_7_and_opennt_come_with_what_to_get_instead(self):
        for program, version, words in (
                ("minesweeper.exe", "6,1,7600,0", "Windows 7 or Vista.*Get winmine.exe from"),
                ("solitaire.exe", "6,1,7600,0", "Windows 7 or Vista.*Get sol.exe and cards.dll"),
                ("winmine", "4,50,1,0", "OpenNT.*Get winmine.exe"),
                ("sol", "4,50,1,0", "OpenNT.*Get sol.exe")):
            (self.folder / "a.rc").write_text(
                f'1 VERSIONINFO FILEVERSION {version} {{ BLOCK "StringFileInfo" {{ '
                f'BLOCK "040904B0" {{ VALUE "InternalName", "{program}" }} }} }}')
            self.shell(f"i686-w64-mingw32-windres a.rc a.o; {STUB} a.o")
            self.assertRegex(self.patcher("a.exe", status=3)["error"], words)
