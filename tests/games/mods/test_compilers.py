"""What real compilers make: mistakes that must be refused, and ordinary programs that must not."""

import shutil
import subprocess

from files.real import FileTest
from harness import ROOT, run_patcher, wine

from .compiling import compile_folder, compiled, write_mod

SAMPLE = ROOT / "samples/mines/mines.exe"
STEP = "WRAPPER(void, f, (int x, int y)) { next_f(x, y); }\n"

PROGRAM = """
#include <stdio.h>
int answer(void) { return 41; }
int (*volatile ask)(void) = answer;
int main(void) { printf("%d", ask()); }
"""
PAYLOAD = """
#include <windows.h>
int next_f(void), one = 1, *volatile pointer = &one;
int f(void) { return next_f() + *pointer * IsCharAlphaW(L'a'); }
"""


class Mistakes(FileTest):
    def refusal(self, source):
        folder = compiled(write_mod("m", "wrap step f", source))
        return self.patcher(SAMPLE, "--patches", folder, "--with", "m", "--dry-run",
                            status=2)["error"]

    def test_a_wrapper_of_another_convention_is_refused_at_its_line(self):
        for declared, arguments in (("f(int x, int y)", "x, y"), ("__stdcall f(int x)", "x"),
                                    ("__fastcall f(int x, int y)", "x, y")):
            source = (f"void {declared.replace('f(', 'next_f(')};\n"
                      f"void {declared} {{ next_f({arguments}); seconds = 5; }}")
            self.assertIn("m.patch:5:6: 'step' is stdcall with 8 bytes", self.refusal(source))

    def test_a_constructor_or_a_thread_local_variable_is_refused(self):
        source = "__attribute__((constructor)) static void first(void) { seconds = 5; }\n"
        self.assertIn("constructor", self.refusal(source + STEP))
        self.assertIn("thread-local", self.refusal("_Thread_local int own = 1;\n" + STEP))

    def test_a_wrapper_of_another_type_than_its_site_does_not_compile(self):
        for parameters, compiles in (("int x, int y", True), ("int x, char *y", False)):
            source = f"WRAPPER_FOR(step, void, f, ({parameters})) {{ (void)x, (void)y; }}"
            done = compile_folder(write_mod("m", "", source))
            self.assertEqual("conflicting types" not in done.stderr, compiles)


class Programs(FileTest):
    def test_a_stripped_x64_program_with_resources_has_room_for_all_that_a_payload_needs(self):
        def run(command):
            return subprocess.run(command, shell=True, cwd=self.folder, check=True, text=True,
                                  capture_output=True).stdout

        (self.folder / "own.c").write_text(PROGRAM)
        (self.folder / "f.c").write_text(PAYLOAD)
        (self.folder / "own.rc").write_text("1 VERSIONINFO FILEVERSION 1,0,0,0 {}")
        tools = "x86_64-w64-mingw32"
        run(f"{tools}-windres own.rc rc.o && {tools}-gcc -o full.exe own.c rc.o && rm rc.o &&"
            f"{tools}-strip -o own.exe full.exe && {tools}-gcc -Os -c f.c")
        at = {line.split()[-1]: line.split()[0]
              for line in run(f"{tools}-nm full.exe").splitlines()}
        (self.folder / "own.build").write_text(
            run_patcher("info", "--table", self.folder / "own.exe")
            + f"site ask pointer 0x{at['ask']} {bytes.fromhex(at['answer'])[::-1].hex()}\n")
        (self.folder / "p.patch").write_text("game own\npatch p default\nsummary s\npayload f.o\n"
                                             "import user32.dll IsCharAlphaW\nwrap ask f")
        self.assert_round_trip(self.folder / "own.exe", "--patches", ".")
        self.assertEqual(wine().run(self.folder / "out.exe").stdout, "42")


class Rebuilding(FileTest):
    def test_a_compile_error_keeps_the_objects_and_a_changed_source_is_reported(self):
        def make(target):
            return subprocess.run(["make", "-s", target, "CFLAGS=-O0", "BUILD=build"], text=True,
                                  cwd=self.folder, capture_output=True, check=False)

        for name in ("pe", "patcher", "patches", "samples", "tests"):
            shutil.copytree(ROOT / name, self.folder / name)
        shutil.copy(ROOT / "Makefile", self.folder)
        with open(self.folder / "patches/common/commands.c", "a") as source:
            source.write("a mistake")
        self.assertNotEqual(make("binaries").returncode, 0)
        done = make("all")
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertIn("patches/common/x86/commands.o is stale", done.stderr)
        subprocess.run(["build/patcher", SAMPLE, "--all", "--dry-run"], cwd=self.folder, check=True,
                       capture_output=True)
