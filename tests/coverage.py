"""Judges a run of the unit tests: lines of pe/ and the engine reached, and messages checked.

usage, from the top of the project: coverage.py FOLDER_OF_THE_RUN

A message is any string of four or more words in pe/, the engine or the command line. It counts as
tested when a CHECK_CONTAINS that held was looking at a text with that message in it.
"""

import collections
import json
import re
import subprocess
import sys
from pathlib import Path

LEAST_SHARE = 0.95
PARTS = ("pe/base", "pe", "patcher/tables", "patcher/record", "patcher/identify", "patcher/link",
         "patcher/media", "patcher/author", "patcher/front", "patcher", "patcher/cli",
         "patcher/session")
# The processor decides which lines of this file run, and the verdict must be the same everywhere.
PROCESSOR_SPECIFIC = Path("pe/base/sha256_x86.c")
STRINGS = re.compile(r'''//.*|#include.*|'(?:\\.|[^'\\])*'|((?:"(?:\\.|[^"\\])*"\s*)+)''')
CONVERSION = re.compile(r"%[-.*0-9zl]*[sux]")


def line_counts(folder):
    counts = collections.defaultdict(dict)
    for data in folder.rglob("*.gcda"):
        report = subprocess.run(["gcov", "--json-format", "--stdout", data], capture_output=True,
                                check=True).stdout
        for file in json.loads(report)["files"]:
            path = Path(file["file"])
            if path.suffix != ".c" or path == PROCESSOR_SPECIFIC:
                continue
            for line in file["lines"]:
                counts[str(path.parent)][path, line["line_number"]] = line["count"]
    return counts


def messages(path):
    for strings in STRINGS.findall(path.read_text(encoding="utf-8")):
        text = "".join(re.findall(r'"((?:\\.|[^"\\])*)"', strings))
        words = re.findall(r"[A-Za-z']{2,}", CONVERSION.sub("", text))
        if len(words) >= 4 and " " in text and "://" not in text:  # a link is a file's signature
            yield text.encode().decode("unicode_escape")


def pattern(text):
    return ".*".join(re.escape(part) for part in CONVERSION.split(text.strip("\n")) if part)


def main():
    folder = Path(sys.argv[1])
    counts = line_counts(folder)
    failures = 0
    for part in PARTS:
        reached = sum(count > 0 for count in counts[part].values())
        share = reached / len(counts[part])
        print(f"{part}/: {reached} of {len(counts[part])} lines, {share:.1%}")
        failures += share < LEAST_SHARE
    checked = (folder / "messages").read_text(encoding="utf-8", errors="replace")
    every = [(path, text) for part in PARTS
             for path in sorted(Path(part).glob("*.c")) for text in messages(path)]
    for path, text in every:
        if not re.search(pattern(text), checked):
            print(f"{path}: no test checks: {text!r}")
            failures += 1
    print(f"coverage: {len(PARTS) + len(every) - failures} passed, {failures} failed")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
