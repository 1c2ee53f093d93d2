#!/usr/bin/env python3
"""Triages each chart that is rejected for causality, replays the witnesses, and tries to refute the proofs."""

import argparse
import json
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

TICKWISE = Path(__file__).resolve().parents[2] / "build" / "tickwise"
RANDOM_TICKS = 2000


def run(*arguments: str, given: str = "") -> subprocess.CompletedProcess[str]:
    return subprocess.run([TICKWISE, *arguments], capture_output=True, text=True, input=given, check=False)


def replays(chart: str, witness: list[dict[str, object]]) -> bool:
    ticks = "".join(json.dumps(tick) + "\n" for tick in witness)
    result = run("sim", "--anyway", "--inputs", "-", "--input-format", "json", "--format", "json", chart, given=ticks)
    return "error[run-time-error]" in result.stderr and len(result.stdout.splitlines()) == len(witness) - 1


def is_refuted(chart: str) -> bool:
    result = run("sim", "--anyway", "--random", "1", "--ticks", str(RANDOM_TICKS), "--format", "none", chart)
    faults = [line for line in result.stderr.splitlines() if line.startswith("error[run-time-error]")]
    return any("divides by zero" not in fault and "has no element" not in fault for fault in faults)


def triage(chart: str, counts: Counter[str]) -> None:
    start = time.perf_counter()
    report = json.loads(run("check", "--format", "json", chart).stdout)
    seconds = time.perf_counter() - start
    errors = [error for error in report["diagnostics"] if error["severity"] == "error"]
    witnesses = [error["witness"] for error in errors if "witness" in error]
    proved = sum("cannot happen" in error["message"] for error in errors)
    is_decided = bool(witnesses or proved == len(errors)) and seconds < 1
    is_wrong = not all(replays(chart, run) for run in witnesses) or (proved == len(errors) and is_refuted(chart))
    counts.update(charts=1, decided=is_decided, wrong=is_wrong, errors=len(errors), happen=len(witnesses), never=proved)
    if is_wrong or not is_decided:
        print(f"{'wrong' if is_wrong else 'open'} after {seconds:.2f} s: {chart}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--every", type=int, default=1)
    arguments = parser.parse_args()
    charts = sorted(str(chart) for folder in arguments.folders for chart in folder.rglob("*.sctx"))
    reports = map(json.loads, run("check", "--no-triage", "--format", "json", *charts).stdout.splitlines())
    counts: Counter[str] = Counter()
    for chart in [report["path"] for report in reports if report.get("reason") == "causality"][:: arguments.every]:
        triage(chart, counts)
    print(dict(counts))
    return 1 if counts["wrong"] else 0


if __name__ == "__main__":
    sys.exit(main())
