"""Times the default patch beside xdelta3 and bspatch, and shows how time and memory grow.

usage, from the top of the project: speed.py PATCHER

Needs hyperfine, GNU time, xdelta3, bsdiff, cabextract, gcab, xorriso and MinGW-w64. All files are
on a RAM disk, every run is a whole process that writes a new file, and the programs take turns so
that load hits them alike.
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
GAMES = Path(os.environ.get("PATCHER_GAMES") or "~/.cache/patcher/games").expanduser()
RUNS = 5  # in a turn. A busy host changes its speed within a second, so turns are short.


def run(command):
    return subprocess.run(command, shell=True, check=True, capture_output=True, text=True)


def median_times(commands, turns):
    """Return each command's median, in milliseconds."""
    times = [[] for _ in commands]
    for _ in range(turns):
        subprocess.run(["hyperfine", "-N", "--warmup", "1", "--runs", str(RUNS), "--prepare",
                        "rm -f out.exe", "--export-json", "times.json", *commands],
                       check=True, capture_output=True)
        for kept, result in zip(times, json.loads(Path("times.json").read_text())["results"]):
            kept += result["times"]
    return [1000 * statistics.median(kept) for kept in times]


def peak_memory(command):
    """Return the peak resident size, in megabytes."""
    return int(run(f"rm -f out.exe; /usr/bin/time -f %M {command}").stderr) * 1024 / 1e6


def compare():
    run("./patcher game.exe -o right.exe && xdelta3 -e -s game.exe right.exe delta &&"
        "bsdiff game.exe right.exe bsdelta")
    commands = ["./patcher game.exe -o out.exe", "xdelta3 -d -s game.exe delta out.exe",
                "bspatch game.exe out.exe bsdelta", "./patcher game.exe --all -o out.exe"]
    times = median_times(commands, 400)
    for command, time in zip(commands, times):
        memory = peak_memory(command)
        print(f"{time:6.2f} ms  {time / times[1]:4.2f} x  {memory:5.1f} MB  {command}")
        if "--all" not in command:
            run("cmp out.exe right.exe")


def make_program(megabytes):
    """Compile a program with that much code, and write a table with one edit for it."""
    Path("big.c").write_text(f'__asm__(".text\\n.fill {megabytes * 10**6}, 1, 0x90");\n'
                             "int main(void) { return 0; }\n")
    name = f"big{megabytes}"
    run(f"i686-w64-mingw32-gcc -s -o {name}.exe big.c && mkdir {name} &&"
        f"./patcher info --table {name}.exe > {name}/big.build")
    Path(name, "edit.patch").write_text(f"game {name}\npatch edit default\nsummary An edit\n"
                                        "on own site filler bytes 0x480000 90\nwrite filler cc\n")
    return f"./patcher --patches {name} {name}.exe -o out.exe"


def scale():
    sizes = (1, 2, 5, 10)
    commands = [make_program(size) for size in sizes]
    times = median_times(commands, 8)
    memory = [peak_memory(command) for command in commands]
    for row in zip(sizes, times, memory):
        print("{:3} MB of code: {:6.1f} ms  {:5.1f} MB".format(*row))
    for unit, values in (("ms", times), ("MB", memory)):
        slope, start = statistics.linear_regression(sizes, values)
        fit = statistics.correlation(sizes, values) ** 2
        print(f"{unit} = {start:.1f} + {slope:.2f} for each MB; r^2 = {fit:.4f}")


def large_tables():
    """Time a chain of 300 `needs`, and one patch that writes 10,000 sites."""
    make_program(3)
    for i in range(300):
        Path(f"big3/p{i}.patch").write_text(
            f"game big3\npatch p{i}\nsummary s\nneeds {f'p{i - 1}' if i else 'edit'}\n")
    shutil.copytree("big3", "sites", ignore=shutil.ignore_patterns("p*"))
    Path("sites/many.patch").write_text("game big3\npatch many\nsummary s\n" + "".join(
        f"on own site s{i} bytes {0x490000 + 2 * i:#x} 90\nwrite s{i} cc\n" for i in range(10000)))
    commands = [f"./patcher --patches {folder} {words}" for folder in ("big3", "sites")
                for words in ("big3.exe --all -o out.exe", "list")]
    for command, time in zip(commands, median_times(commands, 4)):
        print(f"{time:6.1f} ms  {command}")


def containers():
    """Time two disc images with the same games, and a cabinet beside cabextract."""
    cabinet = GAMES / "media-cab-winmine-xp-en.ex_"
    run(f"cp '{cabinet}' WINMINE.EX_" if cabinet.exists() else
        "cp game.exe winmine.exe && gcab -cz WINMINE.EX_ winmine.exe")
    for megabytes in (10, 600):
        folder = Path("disc/I386")
        folder.mkdir(parents=True)
        shutil.copy("WINMINE.EX_", folder)
        for i in range(10 * megabytes):  # An XP disc has about this many files to the megabyte.
            with open(folder / f"FILE{i:04}.DL_", "wb") as file:
                file.truncate(100_000)
        run(f"xorriso -as mkisofs -J -o {megabytes}.iso disc && rm -r disc")
    commands = ["./patcher 10.iso -o out.exe", "./patcher 600.iso -o out.exe",
                "./patcher WINMINE.EX_ -o out.exe", "cabextract -q WINMINE.EX_",
                "./patcher game.exe -o out.exe"]
    times = median_times(commands, 40)
    for command, time in zip(commands, times):
        print(f"{time:6.2f} ms  {peak_memory(command):5.1f} MB  {command}")
    print(f"600 MB against 10 MB: {times[1] / times[0]:.2f}; the cabinet against cabextract and "
          f"then patcher: {times[2] / (times[3] + times[4]):.2f}")


def downloads():
    """Time a folder of 10,000 files in which the game has another name, and then without it."""
    noise = os.urandom(1 << 20)
    with zipfile.ZipFile("some.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for i in range(20):
            archive.writestr(f"page{i}.txt", noise[:20_000].hex())
    program = (ROOT / "samples/peek/peek.exe").read_bytes()
    for i in range(10_000):
        folder = Path("Downloads", f"a{i % 10}", f"b{i % 7}")
        folder.mkdir(parents=True, exist_ok=True)
        if i % 20 == 0:
            with open(folder / f"{i}.exe", "wb") as file:
                file.write(program + noise[:50_000])
                file.truncate(100_000 + 2000 * i)
        elif i % 20 == 1:
            os.link("some.zip", folder / f"{i}.zip")
        else:
            (folder / f"{i}.{('pdf', 'jpg', 'txt')[i % 3]}").write_bytes(noise[:1000])
    game = shutil.copy("game.exe", "Downloads/a9/b6/Winmine__XP.exe")
    command = "./patcher Downloads -o out.exe"
    print(f"{median_times([command], 2)[0]:6.0f} ms  {peak_memory(command):5.1f} MB  {command}")
    os.remove(game)
    refusal = f"sh -c '{command}; test $? = 3'"
    print(f"{median_times([refusal], 2)[0]:6.0f} ms  the same without the game")


def main():
    game = GAMES / "winmine-xp-en.exe"
    if not game.exists():
        print(f"{game.name} is missing, so the sample stands in for it.")
        game = Path("samples/mines/mines.exe")
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder:
        shutil.copy(game, Path(folder, "game.exe"))
        os.symlink(Path(sys.argv[1]).resolve(), Path(folder, "patcher"))
        os.chdir(folder)
        compare()
        containers()
        downloads()
        scale()
        large_tables()


if __name__ == "__main__":
    main()
