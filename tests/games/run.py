#!/usr/bin/env python3
"""Runs the game tests: every test_*.py in this folder and those below it."""

import argparse
import collections
import concurrent.futures
import functools
import importlib
import itertools
import multiprocessing
import os
import signal
import subprocess
import sys
import unittest
from pathlib import Path

from harness import GameTest, wine
from harness.paths import ROOT
from harness.program import MISSING
from harness.wine import missing_tools

HERE = Path(__file__).resolve().parent


def tests_of(module):
    for suite in unittest.defaultTestLoader.loadTestsFromModule(module):
        for test in suite:
            is_template = isinstance(test, GameTest) and test.program is None
            if type(test).__module__ == module.__name__ and not is_template:
                yield test


@functools.cache
def discover():
    """Return every test by its id. A file that cannot be imported ends the run."""
    folder = parse_arguments().folder.resolve()
    sys.path.append(str(folder))
    names = (".".join(path.relative_to(folder).with_suffix("").parts)
             for path in sorted(folder.rglob("test_*.py")))
    return {test.id(): test for name in names for test in tests_of(importlib.import_module(name))}


class Outcomes(unittest.TestResult):
    """Collects (verdict, id, details), and takes a failed subtest or fixture as a failure."""

    def __init__(self):
        super().__init__()
        self.passed = []

    def addSuccess(self, test):
        self.passed.append(test)

    def all(self):
        failed = self.failures + self.errors
        failed += [(test, "passed, but was expected to fail") for test in self.unexpectedSuccesses]
        skipped = self.skipped + [(test, "expected to fail") for test, _ in self.expectedFailures]
        return ([("passed", test.id(), "") for test in self.passed]
                + [("skipped", test.id(), reason) for test, reason in skipped]
                + [("failed", test.id(), trace) for test, trace in failed])


def run_class(ids):
    """Run some tests of one class, and return their outcomes."""
    tests = [discover()[name] for name in ids]
    try:
        if isinstance(tests[0], GameTest):
            tests[0].program.original()
    except unittest.SkipTest as skip:
        return [("skipped", name, str(skip)) for name in ids]
    wine()  # if it cannot start, end the run here and not once in each test
    outcomes = Outcomes()
    unittest.TestSuite(tests).run(outcomes)
    return outcomes.all()


def run_classes(classes, jobs):
    """Yield the outcomes of each class in turn."""
    if jobs == 1:
        yield from map(run_class, classes)
        return
    # A spawned worker, unlike a forked one, runs the exit handler that stops its Wine.
    context = multiprocessing.get_context("spawn")
    pool = concurrent.futures.ProcessPoolExecutor(jobs, context)
    try:
        yield from pool.map(run_class, classes)
    finally:
        pool.shutdown(cancel_futures=True)


def print_class(name, outcomes):
    counts = collections.Counter(verdict for verdict, _, _ in outcomes)
    print(f"{name}:", ", ".join(f"{count} {verdict}" for verdict, count in counts.items()))
    for verdict, test, details in outcomes:
        if verdict == "failed":
            print(f"\nFAILED {test}\n{details}")
    sys.stdout.flush()


def print_summary(outcomes):
    reasons = collections.Counter(why for verdict, _, why in outcomes if verdict == "skipped")
    for reason, count in sorted(reasons.items()):
        print(f"{count} skipped: {reason}")
    if any(reason.startswith(MISSING) for reason in reasons):
        print("The real games are sought in $PATCHER_GAMES; see tests/games/README.md.")
    for verdict, test, _ in outcomes:
        if verdict == "failed":
            print("failed:", test)
    counts = collections.Counter(verdict for verdict, _, _ in outcomes)
    print(f"{parse_arguments().folder.name}: {counts['passed']} passed, {counts['failed']} failed, "
          f"{counts['skipped']} skipped")


def parse_arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("filters", nargs="*", metavar="FILTER",
                        help="run only the tests whose id contains every FILTER")
    parser.add_argument("-j", "--jobs", type=int, default=1, help="Wine prefixes to use at once")
    parser.add_argument("--folder", type=Path, default=HERE, help="run the tests there instead")
    parser.add_argument("--list", action="store_true", help="print the ids and run nothing")
    return parser.parse_args()


def main():
    arguments = parse_arguments()
    ids = [name for name in discover() if all(part in name for part in arguments.filters)]
    if not ids:
        sys.exit("games: no test matches")
    if arguments.list:
        print("\n".join(ids))
        return 0
    if missing := missing_tools():
        sys.exit(f"games: cannot find {', '.join(missing)}; .ci/run names the packages")
    build = os.environ.get("BUILD", "build")
    subprocess.run(["make", "-s", f"BUILD={build}", "game-tools"], cwd=ROOT, check=True)

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that Wine is stopped
    classes = {name: list(group)
               for name, group in itertools.groupby(ids, lambda test: test.rpartition(".")[0])}
    everything = []
    for outcomes, name in zip(run_classes(classes.values(), arguments.jobs), classes):
        print_class(name, outcomes)
        everything += outcomes
    print_summary(everything)
    return int(any(verdict == "failed" for verdict, _, _ in everything))


if __name__ == "__main__":
    sys.exit(main())
