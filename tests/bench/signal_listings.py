#!/usr/bin/env python3
"""Compares Tickwise's clock trees with Polychrony's listings of them, and checks that the programs parse.

For each accepted NAME.SIG with a NAME_TRA.SIG, and each two signals whose names are unique in the program, both must
say the same on whether they share a clock, and on whether one's clock lies under the other's.
"""

import argparse
import collections
import itertools
import json
import re
import subprocess
import sys
from pathlib import Path

UNREADABLE = {"OSCILLO_TRA", "OSCILLO_BOOL_TRA", "VTSUPER_BOOL_TRA"}  # other array forms; stray text
Paths = dict[str, tuple[object, ...]]  # for each signal, the clocks from the root down to its own


def our_paths(dump: str) -> Paths:
    paths: Paths = {}
    counts: collections.Counter[str] = collections.Counter()
    path: list[int] = []
    for number, line in enumerate(dump.splitlines()):
        path[line.index("*") // 2 :] = [number]
        for name in line.split()[1:]:
            paths[name] = tuple(path)
            counts[name] += 1
    return {name: path for name, path in paths.items() if counts[name] == 1}


def listed_paths(listing: str) -> Paths:
    """The model ACT_c holds the subtree of the clock c: it defines the clocks right under c."""
    clock: dict[str, str] = {}
    parent: dict[str, str] = {}
    models = [""]
    pattern = r"process ACT_(\w+) =|%ACT_(\w+)%|\| (\w+(?: \^= \w+)+)|\| (\w+) := (?:when |\w+ \^[-+*])"
    for opened, closed, synchronous, defined in re.findall(pattern, listing):
        if opened:
            models.append(opened)
        elif closed:
            models.pop()
        elif defined:
            clock[defined], parent[defined] = defined, models[-1]
        else:
            first, *others = synchronous.split(" ^= ")
            clock.update(dict.fromkeys([first, *others], first))

    def path(name: str) -> tuple[str, ...]:
        return (*path(parent[name]), name) if parent.get(name) else (name,)

    return {name: path(first) for name, first in clock.items()}


def relation(paths: Paths, a: str, b: str) -> str:
    return "with" if paths[a] == paths[b] else "under" if paths[a][: len(paths[b])] == paths[b] else "not under"


def compare(tickwise: str, source: Path, listing: Path) -> int:
    dump = subprocess.run(
        [tickwise, "check", "--dump-after", "clocks", source], capture_output=True, text=True, check=True
    )
    ours, theirs = our_paths(dump.stdout), listed_paths(listing.read_text())
    names = sorted(ours.keys() & theirs.keys())
    wrong = [(a, b) for a, b in itertools.permutations(names, 2) if relation(ours, a, b) != relation(theirs, a, b)]
    for a, b in wrong:
        print(f"{source.stem}: {a} is {relation(ours, a, b)} {b}, but listed {relation(theirs, a, b)} it")
    print(f"{source.stem}: {len(names)} signals, {len(wrong)} pairs differ")
    return len(wrong) + (not names)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tickwise", default="build/tickwise")
    parser.add_argument("folder", type=Path)
    args = parser.parse_args()
    failures = 0
    for source in sorted(args.folder.rglob("*.SIG")):
        done = subprocess.run([args.tickwise, "check", "--format", "json", source], capture_output=True, check=False)
        report = json.loads(done.stdout)
        errors = {d["code"] for d in report["diagnostics"] if d["severity"] == "error"}
        if errors & {"syntax", "unsupported"} and source.stem not in UNREADABLE:
            print(f"{source.stem} does not parse")
            failures += 1
        listing = source.with_stem(source.stem + "_TRA")
        if not errors and listing.exists():
            failures += compare(args.tickwise, source, listing)
    sys.exit(failures > 0)


if __name__ == "__main__":
    main()
