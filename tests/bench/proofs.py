#!/usr/bin/env python3
"""Puts `verify --never` to the corpus: against its recorded runs, and against ABC on the exported circuits."""

import argparse
import json
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

TICKWISE = Path(__file__).resolve().parents[2] / "build" / "tickwise"
SECONDS = 10
SUFFIXES = {".sctx", ".strl", ".argos"}


def timed(*command: str | Path) -> tuple[str, float]:
    start = time.perf_counter()
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    return result.stdout, time.perf_counter() - start


def main_of(program: Path) -> list[str]:
    name = json.loads(program.with_suffix(".expected.json").read_text()).get("main")
    return ["--main", name] if name else []


def verify(program: Path, names: list[str]) -> tuple[list[str], float]:
    wishes = [word for name in names for word in ("--never", name)] + main_of(program)
    printed, seconds = timed(TICKWISE, "verify", "--format", "json", "--seconds", str(SECONDS), *wishes, program)
    return [json.loads(line)["result"] for line in printed.splitlines()], seconds


def boolean_outputs(expectation: Path) -> tuple[list[str], list[str]]:
    """All of them, and those that a recorded run shows present."""
    expected = json.loads(expectation.read_text())
    if expected.get("verdict") != "accept":
        return [], []
    ticks = [tick for run in expected.get("runs", []) for tick in run.get("outputs", [])]
    values = [(name, value) for tick in ticks for name, value in tick.items() if isinstance(value, bool)]
    names = sorted({name for name, _ in values} - {"_TERM"})
    return names, [name for name in names if (name, True) in values]


def check_recorded(programs: dict[Path, Path]) -> bool:
    counts: Counter[str] = Counter()
    for program, expectation in programs.items():
        present = boolean_outputs(expectation)[1]
        if not present or "accepted" not in timed(TICKWISE, "check", "--no-triage", *main_of(program), program)[0]:
            continue
        results = verify(program, present)[0]
        counts.update(results)
        if len(results) != len(present) or set(results) - {"violated"}:
            print(f"{program}: {dict(zip(present, results, strict=False))}")
    print(f"outputs that a recorded run shows present: {dict(counts)}")
    return not counts["proved"]


def ask_abc(program: Path, name: str) -> tuple[str, float] | None:
    with tempfile.TemporaryDirectory() as folder:
        timed(TICKWISE, "gen", "--target", "aiger", "--never", name, "-o", folder, *main_of(program), program)
        for circuit in Path(folder).glob("*.aig"):
            printed, seconds = timed("berkeley-abc", "-c", f"read {circuit}; fold; pdr -T {SECONDS}")
            is_violated = "was asserted" in printed
            return "violated" if is_violated else "proved" if "Property proved" in printed else "unknown", seconds
    return None


def compare_with_abc(programs: dict[Path, Path], count: int) -> bool:
    properties = [(program, name) for program, path in programs.items() for name in boolean_outputs(path)[0]]
    random.Random(1).shuffle(properties)
    counts: Counter[tuple[str, str]] = Counter()
    seconds = [0.0, 0.0]
    for program, name in properties:
        theirs = ask_abc(program, name) if counts.total() < count else None
        if theirs:
            ours, taken = verify(program, [name])
            counts[ours[0], theirs[0]] += 1
            seconds = [seconds[0] + taken, seconds[1] + theirs[1]]
            if ours[0] != theirs[0]:
                print(f"{program}: {name} is {ours[0]}, and for ABC {theirs[0]}")
    print(f"(Tickwise, ABC): {dict(counts)}; {seconds[0]:.1f} s against {seconds[1]:.1f} s")
    return not counts["proved", "violated"] and not counts["violated", "proved"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--every", type=int, default=1)
    parser.add_argument("--abc", type=int, metavar="PROPERTIES", help="compare so many with ABC instead")
    arguments = parser.parse_args()
    sources = [path for folder in arguments.folders for path in folder.rglob("*")]
    pairs = [(path, path.with_suffix(".expected.json")) for path in sorted(sources) if path.suffix in SUFFIXES]
    programs = dict([pair for pair in pairs if pair[1].exists()][:: arguments.every])
    return 0 if (compare_with_abc(programs, arguments.abc) if arguments.abc else check_recorded(programs)) else 1


if __name__ == "__main__":
    sys.exit(main())
