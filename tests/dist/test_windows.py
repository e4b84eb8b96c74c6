"""patcher.exe, under Wine."""

import json
import os
import re
import shutil
import subprocess
import zipfile
from pathlib import Path

from files.exports import imports_of, lacking
from files.media import SAMPLE, SOURCES, expected, files_in, source
from files.real import MENU_MOD, ORIGINALS, FileTest, for_each, real
from harness import ROOT, wine
from harness.paths import BUILD
from harness.wine import windows_path

EXE = BUILD / "dist/patcher.exe"
PATCH, DEFAULT, REVERT, REMOVE, VERIFY, PLAY = "1", "13", "14", "18", "22", "23"  # the buttons
FOREIGN = "José 扫雷 😊"


class WindowsTest(FileTest):
    def run_exe(self, *arguments, status=0, program=EXE):
        words = [windows_path(word) if isinstance(word, Path) else word for word in arguments]
        done = wine().run(program, *words)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def compile(self, name):
        subprocess.run(["i686-w64-mingw32-gcc", "-municode", "-I", ROOT, "-o", f"{name}.exe",
                        Path(__file__).with_name(name + ".c")], cwd=self.folder, check=True)
        return self.folder / f"{name}.exe"

    def use(self, dropped, *steps):
        """Start the window with these files, take the steps, and return all that it said."""
        line = " ".join(f'"{windows_path(path)}"' for path in (EXE, *dropped))
        return self.run_exe(line, *steps, program=self.compile("use_window")).stdout

    def assert_same_as_native(self, original):
        out = self.folder / "windows.exe"
        for choice in ([], ["--all"]):
            self.run_exe(original, "-o", out, "--force", *choice)
            self.assertEqual(out.read_bytes(), self.patched(original, *choice))


@for_each([*ORIGINALS, MENU_MOD])
class SameBytes(WindowsTest):
    def check_it_writes_what_the_native_program_does(self, name):
        self.assert_same_as_native(real(name))

    def test_the_sample(self):
        self.assert_same_as_native(SAMPLE)


@for_each(SOURCES)
class Sources(WindowsTest):
    def check_it_gives_the_bytes_of_the_bare_game(self, name):
        path, games = source(name, self.folder)
        self.run_exe(path, "--all", "-o", windows_path(self.folder / "out") + "\\")
        self.assertTrue(files_in(self.folder / "out") == expected(self, games))

    def check_the_window_gives_them_too(self, name):
        path, games = source(name, self.folder)
        if not path.is_relative_to(self.folder):  # so that nothing is written among the real games
            path = (shutil.copytree if path.is_dir() else shutil.copy)(path, self.folder / "in")
        made = re.findall(r"Made (.*?\.(?:exe|dll))", self.use([path], PATCH))
        drives = Path(wine().environment["WINEPREFIX"], "dosdevices")
        paths = [drives / (each[:2].lower() + each[2:].replace("\\", "/")) for each in made]
        files = {each.name: each.read_bytes() for each in paths}
        for each in paths:  # Those of a folder are on the desktop.
            each.unlink()
        self.assertTrue(files == expected(self, games))


class Window(WindowsTest):
    def test_dropped_on_it_has_every_patch_ticked_and_says_how_to_play(self):
        path, games = source("zip-of-iso", self.folder)
        self.assertRegex(self.use([path], PATCH), "(?s)Found Minesweeper.*not signed.*F7")
        out = path.with_name("winmine_safe.exe")
        self.assertEqual({out.name: out.read_bytes()}, expected(self, games))

    def test_double_clicked_it_says_what_to_bring_and_takes_a_drop(self):
        game = Path(shutil.copy(SAMPLE, self.folder / f"{FOREIGN}.exe"))
        self.assertRegex(self.use([], game, DEFAULT), f"(?s)I386.*Made .*{FOREIGN}_safe")
        self.assertEqual(game.with_stem(f"{FOREIGN}_safe").read_bytes(), self.patched(SAMPLE))

    def test_it_asks_before_it_replaces_a_file(self):
        game = Path(shutil.copy(SAMPLE, self.folder))
        out = game.with_name("mines_safe.exe")
        out.write_bytes(self.patched(SAMPLE))
        self.assertRegex(self.use([game], PATCH, "no"),
                         r"made it earlier, with safe.\s+Replace it\?\s+Nothing was written")
        self.assertEqual(out.read_bytes(), self.patched(SAMPLE))
        self.use([game], PATCH, "yes")
        self.assertEqual(out.read_bytes(), self.patched(SAMPLE, "--all"))

    def test_it_reverts_and_refuses_without_naming_a_command(self):
        (self.folder / "p.exe").write_bytes(self.patched(SAMPLE))
        said = self.use([self.folder / "p.exe"], VERIFY, REVERT, EXE)
        self.assertRegex(said, "(?s)is intact.*original again.*some other program")
        self.assertNotIn("patcher list", said)
        self.assertEqual((self.folder / "p_original.exe").read_bytes(), SAMPLE.read_bytes())

    def test_two_patched_games_in_a_zip_revert_to_two_names(self):
        other = self.folder / "other.exe"
        other.write_bytes(SAMPLE.read_bytes() + b"x")
        with zipfile.ZipFile(self.folder / "both.zip", "w") as archive:
            archive.writestr("a.exe", self.patched(SAMPLE))
            archive.writestr("b.exe", self.patched(other))
        self.use([self.folder / "both.zip"], REVERT)
        self.assertEqual((self.folder / "winmine_original.exe").read_bytes(), SAMPLE.read_bytes())
        self.assertEqual((self.folder / "winmine_original_2.exe").read_bytes(), other.read_bytes())

    def test_ticks_outlast_another_version_and_a_removal_and_the_result_can_be_played(self):
        game = Path(shutil.copy(SAMPLE, self.folder))
        other = self.folder / "other.exe"
        other.write_bytes(SAMPLE.read_bytes() + b"x")
        said = self.use([game, other], "untick", EXE, REMOVE, "next", PATCH, PLAY, "game")
        self.assertEqual((self.folder / "other_plus.exe").read_bytes(),
                         self.patched(other, "--all", "--without", "safe"))
        self.assertEqual(said.count("some other program"), 1)

    def test_it_takes_a_mod_before_or_after_the_game_and_warns_of_it(self):
        game = Path(shutil.copy(SAMPLE, self.folder))
        (self.folder / "mod").mkdir()
        (self.folder / "mod/a.bin").write_text("data")
        table = self.folder / "mod/m.patch"
        table.write_text("game winmine\npatch m\nsummary M\nresource rcdata 1 a.bin")
        mod = Path(shutil.make_archive(self.folder / "m", "zip", self.folder, "mod"))
        for first, second in ((game, mod), (table, game)):
            self.assertRegex(self.use([first], second, PATCH), "(?s)with your rights.*Made ")
            out = game.with_name("mines_safe.exe")
            self.assertEqual(out.read_bytes(), self.patched(SAMPLE, "--all", "--patches", mod))
            out.unlink()
        table.write_text("game winmine\npatch m\nsummary M\nwirte")
        self.assertRegex(self.use([game], table), "(?s)cannot be used.*m.patch:4:1")


class Windows(WindowsTest):
    def foreign_game(self):
        (self.folder / FOREIGN).mkdir()
        return Path(shutil.copyfile(SAMPLE, self.folder / FOREIGN / "winmine.exe"))

    def test_it_is_32_bit_and_imports_only_what_xp_has(self):
        text = subprocess.run(["i686-w64-mingw32-objdump", "-p", EXE], capture_output=True,
                              text=True, check=True).stdout
        self.assertRegex(text, r"\(PE32\)(.|\n)*MajorSubsystemVersion\t4")
        self.assertEqual(lacking(imports_of(EXE), "x64/I386/W"), set())

    def test_it_has_an_icon_a_manifest_and_a_version(self):
        self.assertIn((ROOT / "patcher/windows/patcher.ico").read_bytes()[-1000:], EXE.read_bytes())
        self.assertIn(b'level="asInvoker"', EXE.read_bytes())
        version = self.patcher("--version")["version"]
        self.assertEqual(self.patcher("info", EXE, status=3)["version"], version + ".0")

    def test_a_path_in_any_script_is_patched_verified_and_reverted(self):
        game = self.foreign_game()
        out = game.with_name("winmine_safe.exe")
        report = json.loads(self.run_exe(game, "--json").stdout)
        self.assertEqual(report["output"], windows_path(out))
        self.assertEqual(out.read_bytes(), self.patched(SAMPLE))
        self.assertIn(FOREIGN, self.run_exe("verify", out).stdout)
        self.run_exe("revert", out)
        reverted = game.with_name("winmine_safe_original.exe")
        self.assertEqual(reverted.read_bytes(), SAMPLE.read_bytes())

    def test_it_harms_no_file_and_gives_the_same_statuses(self):
        game = self.foreign_game()
        itself = game.with_name("WINMINE.EXE")
        self.assertIn("exists", self.run_exe(game, "-o", itself, status=5).stderr)
        for out in (game.parent / "missing/out.exe", "NUL"):
            self.run_exe(game, "-o", out, "--force", status=5)
        self.run_exe("verify", game.parent, status=5)
        self.run_exe("verify", game, status=4)
        self.run_exe(EXE, status=3)
        self.run_exe(status=2)
        self.assertEqual(list(game.parent.iterdir()), [game])
        self.assertEqual(game.read_bytes(), SAMPLE.read_bytes())

    def test_it_knows_one_file_by_any_of_its_names(self):
        game = self.foreign_game()
        os.link(game, game.with_name("link.exe"))
        out = game.with_name("été.exe")
        for name in ("WINMINE.EXE", "winmine.exe.", "link.exe"):
            done = self.run_exe(game, "--map", game.with_name(name), "--force", status=2)
            self.assertIn("would replace the input", done.stderr)
        for name in ("ÉTÉ.EXE", "été.exe. ", rf"..\{FOREIGN}\été.exe"):
            path = windows_path(game.parent) + "\\" + name
            done = self.run_exe(game, "-o", out, "--map", path, "--force", status=2)
            self.assertIn("name one file", done.stderr)
        self.assertEqual({path.name for path in game.parent.iterdir()}, {game.name, "link.exe"})
        self.assertEqual(game.read_bytes(), SAMPLE.read_bytes())

    def test_a_dry_run_foresees_a_missing_drive_or_folder_and_a_forbidden_name(self):
        for words in (["-o", "Q:\\games\\"], ["-o", windows_path(self.folder) + "\\new\\a|b\\"],
                      ["-o", self.folder / "a.exe", "--map", self.folder / "missing/m.txt"]):
            report = json.loads(self.run_exe(SAMPLE, *words, "--dry-run", "--json").stdout)
            self.assertRegex(report["refusal"], "^cannot (write|make the folder)")

    def test_it_expands_wildcards_and_understands_a_slash_and_a_question_mark(self):
        for name in ("a.exe", "b.exe"):
            (self.folder / name).write_bytes(self.patched(SAMPLE))
        self.assertEqual(self.run_exe("verify", self.folder / "?.exe").stdout.count("intact"), 2)
        self.run_exe("verify", self.folder / "none*", status=5)
        self.assertIn("Exit status", self.run_exe("/?").stdout)

    def test_it_reads_the_real_system32_of_64_bit_windows(self):
        report = self.run_exe("info", "--json", r"C:\windows\system32\notepad.exe", status=3)
        self.assertEqual(json.loads(report.stdout)["machine"], "x64")

    def test_it_waits_for_a_file_that_another_program_holds_for_a_moment(self):
        out = self.folder / "out.exe"
        out.write_bytes(b"old")
        line = f'"{windows_path(EXE)}" "{windows_path(SAMPLE)}" --force -o "{windows_path(out)}"'
        self.run_exe(line, out, self.folder / ".patcher-*.tmp", program=self.compile("hold_file"))
        self.assertEqual(out.read_bytes(), self.patched(SAMPLE))

    def test_it_never_uses_a_temporary_name_twice(self):
        words = [windows_path(SAMPLE), "-o", windows_path(self.folder / "a.exe"),
                 "--map", windows_path(self.folder / "a.txt")]
        trace = subprocess.run(["wine", EXE, *words], capture_output=True, text=True, check=True,
                               env=wine().environment | {"WINEDEBUG": "trace+file"}).stderr
        names = re.findall(r"CreateFileW .*(\.patcher-[-0-9]*\.tmp).*GENERIC_WRITE", trace)
        self.assertEqual((len(names), len(set(names))), (4, 4))

    def test_it_reads_a_folder_of_tables(self):
        tables = ROOT / "tests/compatibility/tables-v1"
        words = [tables / "toy.exe", "--patches", tables, "--all"]
        self.run_exe(*words, "-o", self.folder / "out.exe")
        self.assertEqual((self.folder / "out.exe").read_bytes(), self.patched(*words))

    def in_own_console(self, prefix, status):
        launcher = self.compile("own_console")
        game = self.foreign_game()
        out = game.with_name("winmine_safe.exe")
        line = f'{prefix}{windows_path(EXE)} --force "{windows_path(game)}"'
        shown = self.run_exe(line, out, program=launcher, status=status).stdout
        self.assertEqual(out.read_bytes(), self.patched(SAMPLE))
        return shown

    def test_with_an_option_in_a_console_of_its_own_it_shows_unicode_and_waits_for_a_key(self):
        self.assertIn("José 扫雷", self.in_own_console("", status=0))

    def test_in_a_unix_terminal_it_does_not_wait(self):
        terminal, line = os.openpty()
        self.addCleanup(os.close, terminal)
        self.addCleanup(os.close, line)
        done = subprocess.run(["wine", EXE, "--version"], env=wine().environment, stdin=line,
                              stdout=line, stderr=line, timeout=120, check=False)
        self.assertEqual(done.returncode, 0)

    def test_in_a_console_that_it_shares_it_does_not_wait(self):
        self.in_own_console("cmd /c ", status=9)
