#!/usr/bin/env python3
"""Measures `tickwise fix` on the charts below some folders that are rejected for causality.

For each folder it prints how many get a fix, and how many are accepted after applying the first fix again and
again. It also applies every listed fix to a copy, and fails if one leaves the chart invalid, fails to lessen
its errors, or loses a comment.
"""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

OFFER = re.compile(r"(\d+)\. .* \[([a-z-]+) at .*\]")
COMMENT = re.compile(rb"//[^\r\n]*|/\*.*?\*/", re.DOTALL)
CAUSALITY_CODES = {"write-conflict", "update-conflict", "causality-cycle", "immediate-loop", "compiler-cycle"}
MOST_ROUNDS = 30


def run(program: str, *arguments: str | Path) -> str:
    result = subprocess.run([program, *arguments], capture_output=True, check=False)
    if result.returncode not in (0, 1, 2):
        raise SystemExit(f"{program} ended with status {result.returncode} on {arguments}")
    return result.stdout.decode(errors="replace")


def check(program: str, path: Path) -> list[dict]:
    return [json.loads(line) for line in run(program, "check", "--no-triage", "--format=json", path).splitlines()]


def error_count(report: dict) -> int:
    return sum(diagnostic["severity"] == "error" for diagnostic in report["diagnostics"])


class Copy:
    """A chart in a scratch folder, with the charts beside it if it imports any."""

    def __init__(self, chart: Path, folder: Path) -> None:
        self.originals = list(chart.parent.rglob("*.sctx")) if b"import" in chart.read_bytes() else [chart]
        self.copies = [folder / original.relative_to(chart.parent) for original in self.originals]
        self.path = folder / chart.name
        self.restore()

    def restore(self) -> None:
        for original, copy in zip(self.originals, self.copies, strict=True):
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(original, copy)

    def comments(self) -> Counter[bytes]:
        return Counter(COMMENT.findall(self.path.read_bytes()))


def fault_of(program: str, copy: Copy, before: dict, number: str, code: str) -> str | None:
    comments = copy.comments()
    run(program, "fix", copy.path, "--apply", number)
    after = check(program, copy.path)[0]
    lost = comments - copy.comments()
    copy.restore()
    if after.get("reason") == "invalid":
        return "leaves the chart invalid"
    if error_count(after) > error_count(before) - (code in CAUSALITY_CODES):
        return "does not lessen the errors"
    return "loses a comment" if lost else None


def reaches_acceptance(program: str, copy: Copy) -> bool:
    for _ in range(MOST_ROUNDS):
        if not run(program, "fix", copy.path, "--apply", "1"):
            return False
        if check(program, copy.path)[0]["verdict"] == "accept":
            return True
    return False


def measure(program: str, report: dict, applies_all: bool) -> Counter[str]:
    chart = Path(report["path"])
    with tempfile.TemporaryDirectory() as folder:
        copy = Copy(chart, Path(folder))
        offers = OFFER.findall(run(program, "fix", copy.path, "--list"))
        counts = Counter(charts=1, fixes=len(offers), fixed=any(code in CAUSALITY_CODES for _, code in offers))
        for number, code in offers if applies_all else offers[:1]:
            if fault := fault_of(program, copy, report, number, code):
                counts["faults"] += 1
                print(f"{chart}: fix {number} {fault}", file=sys.stderr)
        counts["accepted"] = reaches_acceptance(program, copy)
    if not counts["accepted"]:
        print(f"{chart}: {'stays rejected' if counts['fixed'] else 'no fix'}", file=sys.stderr)
    return counts


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--tickwise", default="build/tickwise")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take only every Nth rejected chart")
    parser.add_argument("--first-only", action="store_true", help="apply only the first fix of each list")
    parser.add_argument("--goal", type=float, default=0, help="fail if a smaller percentage of all charts gets a fix")
    options = parser.parse_args()
    overall: Counter[str] = Counter()
    for folder in options.folders:
        rejected = [report for report in check(options.tickwise, folder) if report.get("reason") == "causality"]
        total: Counter[str] = Counter()
        for report in rejected[:: options.every]:
            total += measure(options.tickwise, report, not options.first_only)
        overall += total
        print(
            f"{folder}: {total['charts']} charts, {total['fixed']} get a fix, {total['accepted']} end accepted;"
            f" {total['fixes']} fixes, {total['faults']} faulty"
        )
    return 1 if overall["faults"] or 100 * overall["fixed"] < options.goal * overall["charts"] else 0


if __name__ == "__main__":
    sys.exit(main())
