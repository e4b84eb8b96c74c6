"""What a probe can change, and what compile.sh takes."""

import re
import subprocess

from files.real import FileTest, for_each
from harness import run_patcher, wine

from .compiling import compile_folder, compiled

PROGRAM = r"""
#include <stdio.h>
int main(void) {
    int a = 1, d = 2;
    __asm__ volatile("cmp %%eax, %%edx; mov $0x12345678, %%ecx; jne 1f; add $100, %%eax; 1:"
                     : "+a"(a), "+d"(d) : : "ecx");
    printf("%d %d", a, d);
}
"""
PROBES = """
#include "patches/common/payload.h"
static volatile double half = 0.5;
PROBE(first) { registers->eax += (unsigned)(int)(half * 20); registers->flags |= PROBE_ZERO; }
PROBE(second) {
#ifdef _WIN64
    registers->rdx = registers->rax * 2 + (registers->rsp % 16 != 0);
#else
    registers->edx = registers->eax * 2 + (registers->esp != (uintptr_t)(registers + 1) + 4);
#endif
}
"""


@for_each(["i686", "x86_64"])
class Probes(FileTest):
    def check_two_probes_change_registers_and_flags_in_their_order(self, machine):
        subprocess.run([f"{machine}-w64-mingw32-gcc", "-xc", "-o", "own.exe", "-"], input=PROGRAM,
                       text=True, cwd=self.folder, check=True)
        own = self.folder / "own.exe"
        (self.folder / "own.build").write_text(run_patcher("info", "--table", own))
        found = self.patcher("find", "b9 78 56 34 12 75 ??", own, "--patches", ".")["matches"]
        (self.folder / "p.c").write_text(PROBES)
        (self.folder / "p.patch").write_text(
            "game own\npatch p default\nsummary P\npayload p.o\nwrap found second 60\n"
            "wrap found first\n" + found[0]["line"].replace("bytes", "probe"))
        self.assert_round_trip(own, "--patches", compiled(self.folder))
        self.assertEqual([wine().run(self.folder / name).stdout for name in ("own.exe", "out.exe")],
                         ["1 2", "111 22"])


class Compiling(FileTest):
    def test_assembly_is_for_the_processors_that_it_suits(self):
        (self.folder / "a.s").write_text("pushal\n")
        self.assertIn("a.s assembles only for x86", compile_folder(self.folder).stdout)
        self.assertEqual([path.parent.name for path in self.folder.glob("*/a.o")], ["x86"])

    def test_it_never_does_nothing_in_silence(self):
        for source, error in ((None, "has no .c or .s file"), ("a.s", "does not assemble"),
                              ("a.c", "error")):
            if source:
                (self.folder / source).write_text("nonsense !\n")
            done = compile_folder(self.folder)
            self.assertTrue(done.returncode and re.search(error, done.stderr), done.stderr)
