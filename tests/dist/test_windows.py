"""patcher.exe, under Wine."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

from files.real import MENU_MOD, ORIGINALS, FileTest, for_each, real
from harness import ROOT, wine
from harness.paths import BUILD
from harness.wine import windows_path

EXE = BUILD / "dist/patcher.exe"
SAMPLE = ROOT / "samples/mines/mines.exe"
FOREIGN = "José 扫雷 😊"

# Microsoft documents each as present in Windows XP. Check a new one before adding it.
XP_IMPORTS = {
    "kernel32.dll": """CloseHandle CreateFileW DeleteFileW ExitProcess FindClose FindFirstFileW
        FindNextFileW FlushConsoleInputBuffer FlushFileBuffers FormatMessageW GetCommandLineW
        GetConsoleMode GetConsoleProcessList GetConsoleWindow GetCurrentProcessId GetFileAttributesW
        GetFileInformationByHandle GetFileType GetLastError GetProcessHeap GetStdHandle HeapAlloc
        HeapFree MoveFileExW MultiByteToWideChar ReadConsoleInputW ReadFile WideCharToMultiByte
        WriteConsoleW WriteFile GetStartupInfoW""",
    "msvcrt.dll": "memchr memcmp memcpy memmove memset strcmp strlen",
    "shell32.dll": "CommandLineToArgvW",
    "user32.dll": "GetAncestor GetDesktopWindow",
}


class WindowsTest(FileTest):
    def run_exe(self, *arguments, status=0, program=EXE):
        words = [windows_path(word) if isinstance(word, Path) else word for word in arguments]
        done = wine().run(program, *words)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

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


class Windows(WindowsTest):
    def foreign_game(self):
        (self.folder / FOREIGN).mkdir()
        return Path(shutil.copyfile(SAMPLE, self.folder / FOREIGN / "winmine.exe"))

    def test_it_is_32_bit_and_imports_only_what_xp_has(self):
        text = subprocess.run(["i686-w64-mingw32-objdump", "-p", EXE], capture_output=True,
                              text=True, check=True).stdout
        self.assertRegex(text, r"\(PE32\)(.|\n)*MajorSubsystemVersion\t4")
        dlls = re.findall(r"DLL Name: (.*)\n.*\n((?:\t.*\n)*)", text)
        self.assertEqual(len(dlls), len(XP_IMPORTS))
        for dll, members in dlls:
            names = {line.split()[-1] for line in members.splitlines()}
            self.assertLessEqual(names, set(XP_IMPORTS[dll.lower()].split()))

    def test_it_has_a_manifest_and_a_version(self):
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
        for out in (game.parent, game.parent / "missing/out.exe", "NUL"):
            self.run_exe(game, "-o", out, "--force", status=5)
        self.run_exe(game.parent, status=5)
        self.run_exe("verify", game, status=4)
        self.run_exe(EXE, status=3)
        self.run_exe(status=2)
        self.assertEqual(list(game.parent.iterdir()), [game])
        self.assertEqual(game.read_bytes(), SAMPLE.read_bytes())

    def test_it_reads_a_folder_of_tables(self):
        tables = ROOT / "tests/compatibility/tables-v1"
        words = [tables / "toy.exe", "--patches", tables, "--all"]
        self.run_exe(*words, "-o", self.folder / "out.exe")
        self.assertEqual((self.folder / "out.exe").read_bytes(), self.patched(*words))

    def in_own_console(self, prefix, status):
        launcher = self.folder / "own_console.exe"
        subprocess.run(["i686-w64-mingw32-gcc", "-municode", "-o", launcher,
                        Path(__file__).with_name("own_console.c")], check=True)
        game = self.foreign_game()
        out = game.with_name("winmine_safe.exe")
        line = f'{prefix}{windows_path(EXE)} "{windows_path(game)}"'
        shown = self.run_exe(line, out, program=launcher, status=status).stdout
        self.assertEqual(out.read_bytes(), self.patched(SAMPLE))
        return shown

    def test_after_a_drop_it_shows_unicode_and_waits_for_a_key(self):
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
