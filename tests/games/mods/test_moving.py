"""Instructions that patcher moves, all over Wine's own files: read by objdump, and run."""

import bisect
import collections
import itertools
import re
import struct
import subprocess

from files.real import FileTest, for_each
from files.test_objdump import wine_files
from harness import run_patcher, wine
from harness.wine import windows_path

from .compiling import compiled

MACHINES = {"i386": "i686", "x86_64": "x86_64"}
Instruction = collections.namedtuple("Instruction", "address code text")

# It spoils what a C function may, and on x64 ends the program unless the stack unwinds to its top.
PROBE = r"""
#include "patches/common/payload.h"
static volatile double number = 1;
static int count;
static DWORD64 top;
PROBE(spoil) {
    DWORD error = GetLastError(), written;
    number = number / 3 + 1;
    if (++count == 2000) WriteFile(GetStdHandle(STD_ERROR_HANDLE), "probed", 6, &written, NULL);
#ifdef _WIN64
    CONTEXT context;
    DWORD64 base, frame;
    void *data;
    RtlCaptureContext(&context);
    for (RUNTIME_FUNCTION *entry; context.Rip; ) {
        if ((entry = RtlLookupFunctionEntry(context.Rip, &base, NULL))) {
            RtlVirtualUnwind(0, base, context.Rip, entry, &context, &data, &frame, NULL);
        } else {
            context.Rip = *(DWORD64 *)context.Rsp;
            context.Rsp += 8;
        }
    }
    if (top && top != context.Rsp) ExitProcess(99);
    top = context.Rsp;
#endif
    SetLastError(error);
}
"""
IMPORTS = """import kernel32.dll GetLastError SetLastError WriteFile GetStdHandle ExitProcess
import kernel32.dll RtlCaptureContext RtlLookupFunctionEntry RtlVirtualUnwind
"""
BATCH = """@echo off
setlocal enabledelayedexpansion
for /l %%i in (1,1,5) do (set /a n=n*3+%%i & if !n! gtr 9 (echo big !n!) else call :small %%i)
set t=abcdef
echo %t:~1,3% %t:c=X%
for /f "tokens=2 delims=," %%a in ("x,y,z") do echo %%a
goto :eof
:small
echo small %1
"""


def disassemble(machine, path):
    text = subprocess.run([f"{MACHINES[machine]}-w64-mingw32-objdump", "-dwz", "-Mintel", path],
                          capture_output=True, text=True, check=True).stdout
    for address, code, words in re.findall(r"^ *(\w+):\t([\w ]+)\t(.*)", text, re.M):
        words = re.sub(r" <.*?>|(?<=\[rip)[+-]\w+|0x", "", words)  # leaves where it leads
        yield Instruction(int(address, 16), bytes.fromhex(code), " ".join(words.split()))


def entered(listing, image, sections):
    """Return what a branch, a pointer or the table of a switch may lead to."""
    addresses = {int(number, 16) for each in listing
                 for number in re.findall(r" ([0-9a-f]{6,})$", each.text)}
    starts = {each.address for each in listing}
    for table, section in itertools.product(list(addresses), sections):
        at = table - int(section["address"], 16)
        while 0 <= at < section["raw_size"] - 4 and (case := table + struct.unpack_from(
                "<i", image, section["offset"] + at)[0]) in starts:
            addresses.add(case)
            at += 4
    return addresses.union(*(memoryview(image[at:at - 4]).cast("I") for at in range(4)))


def sites_of(listing, targets):
    """Yield runs of instructions that can be moved. None starts within an epilogue."""
    run = []
    for before, each in zip(listing, listing[1:]):
        if each.address in targets or re.match(r"(bnd |rep\w* )?(ret|jmp|ud2)", before.text):
            run = []
        is_doubtful = re.match(r"\(bad|\.byte|int3|nop|xchg ax|fwait|data16|cs ", each.text)
        if is_doubtful or (not run and re.match("pop|ret|jmp|rex.W jmp", each.text)):
            run = []
            continue
        run.append(each)
        if sum(len(part.code) for part in run) >= 5:
            yield run
            run = []


@for_each(MACHINES)
class Moving(FileTest):
    def patch(self, machine, name, most):
        """Make out.exe of a copy of Wine's file, and return its sites and its map."""
        paths = [path for path in wine_files(machine) if path.name == name]
        if not paths:
            self.skipTest(f"Wine's {machine} files were not found")
        image = paths[0].read_bytes().replace(b"Wine builtin DLL", b"A copy of Wine's")
        image += bytes(-len(image) % 4)
        (self.folder / "in.exe").write_bytes(image)
        listing = list(disassemble(machine, self.folder / "in.exe"))
        report = self.patcher("info", "in.exe", status=3)
        sections = report["sections"]
        sites = list(sites_of(listing, entered(listing, image, sections)))
        if machine == "x86_64":  # gcc's stack probe has no unwind data of its own.
            table, = (each for each in sections if each["name"] == ".pdata")
            functions = list(struct.iter_unpack("<III", image[table["offset"]:][:table["size"]]))
            sites = [run for run in sites for rva in [run[0].address - int(report["base"], 16)]
                     if rva < functions[bisect.bisect(functions, (rva + 1,)) - 1][1]]
        sites = sites[::len(sites) // most + 1]
        lines, stubs = [], []
        for number, run in enumerate(sites):
            kind = "probe" if number % 2 else "entry"
            lines += [f"on own site s{number} {kind} {run[0].address:#x} "
                      + b"".join(each.code for each in run).hex(),
                      f"wrap s{number} " + ("spoil" if number % 2 else f"f{number}")]
            stubs += [".globl {0}f{1}\n{0}f{1}: jmp {0}next_f{1}\n".format(
                "_" * (machine == "i386"), number)] * (kind == "entry")
        (self.folder / "spoil.c").write_text(PROBE)
        (self.folder / "stubs.s").write_text("".join(stubs))
        table = run_patcher("info", "--table", self.folder / "in.exe")
        (self.folder / "in.build").write_text(table)
        heading = "game in\npatch p default\nsummary P\npayload spoil.o stubs.o\n" + IMPORTS
        (self.folder / "p.patch").write_text(heading + "\n".join(lines))
        report = self.assert_round_trip(self.folder / "in.exe", "--patches", compiled(self.folder))
        (self.folder / "in.build").unlink()
        return sites, {entry["name"]: entry for entry in report["map"]}

    def check_objdump_reads_the_same_instructions_with_the_same_targets(self, machine):
        kinds = collections.Counter()
        for name in ("cmd.exe", "gdiplus.dll", "msvcrt.dll"):
            sites, entries = self.patch(machine, name, 3000)
            listing = list(disassemble(machine, self.folder / "out.exe"))
            for number, run in enumerate(sites):
                entry = entries[f"trampoline_for_s{number}"]
                start = int(entry["address"], 16)
                first = bisect.bisect(listing, (start,)) + number % 2  # after a probe's call
                last = bisect.bisect(listing, (start + entry["size"],))
                moved = [each.text for each in listing[first:last] if each.text != "nop"]
                end = run[-1].address + len(run[-1].code)
                self.assertEqual(moved, [each.text for each in run] + [f"jmp {end:x}"])
                kinds.update(re.findall(r"^j|^call(?= \w+$)|rip", "\n".join(moved[:-1]), re.M))
            kinds["sites"] += len(sites)
        self.assertGreater(min(kinds.values()), 300)
        print(f"objdump agrees on {machine}: {dict(kinds)}")

    def check_the_command_interpreter_runs_as_before(self, machine):
        sites, _ = self.patch(machine, "cmd.exe", 100000)
        (self.folder / "a.bat").write_text(BATCH)
        before, after = (wine().run(self.folder / name, "/c", windows_path(self.folder / "a.bat"))
                         for name in ("in.exe", "out.exe"))
        self.assertIn("big 58", before.stdout)
        self.assertEqual((after.returncode, after.stdout), (before.returncode, before.stdout))
        self.assertIn("probed", after.stderr)
        print(f"{machine} cmd.exe runs with {len(sites)} sites moved")
