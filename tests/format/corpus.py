#!/usr/bin/env python3
"""Formats copies of the programs below some folders, and checks that this changes nothing but white space.

Each program is tried as it is, and again with its white space scrambled. A second run of the formatter must
change nothing, and the verdict, the diagnostics' codes and a run on random inputs must stay the same.
"""

import argparse
import json
import random
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

SUFFIXES = {".sctx", ".strl", ".argos", ".sig"}
QUOTED_OR_GAP = re.compile(rb"""//[^\n]*\n|/\*.*?\*/|"(?:[^"\\]|\\.)*"|`[^`]*`|(?P<gap>[ \t]+)""", re.DOTALL)
BLANKS = [b" "] * 20 + [b"  ", b"   ", b"\t", b"\n", b"\r\n", b"\n   ", b"\n\n\n "]
COMMENTS = [b" /* c */ ", b"  // c\n", b"\n  // c\n", b"\n//  c\n", b"\n    // c\n\n", b"\n /* a\n  b */ "]
GAPS = BLANKS + COMMENTS


def programs_in(folder):
    return sorted(path for path in folder.rglob("*") if path.suffix.lower() in SUFFIXES)


def tickwise(program, folder, *arguments):
    return subprocess.run([program, *arguments], cwd=folder, capture_output=True, check=False, timeout=600)


def verdicts(program, folder):
    reports = map(
        json.loads, tickwise(program, folder, "check", "--no-triage", "--format=json", ".").stdout.splitlines()
    )
    return {
        Path(report["path"]): (report["verdict"], report.get("reason"), [d["code"] for d in report["diagnostics"]])
        for report in reports
    }


def run_of(program, folder, path):
    result = tickwise(program, folder, "sim", "--random", "1", "--ticks", "30", "--format", "json", f"./{path}")
    return result.returncode, result.stdout


def scramble(folder):
    dice = random.Random(1)
    for path in programs_in(folder):
        path.write_bytes(QUOTED_OR_GAP.sub(lambda m: dice.choice(GAPS) if m["gap"] else m[0], path.read_bytes()))


def format_faults(program, folder, indent):
    first = tickwise(program, folder, "fmt", "--indent", indent, ".")
    if first.returncode not in (0, 1):
        yield f"fmt ended with status {first.returncode}"
    for line in first.stderr.decode(errors="replace").splitlines():
        if line.startswith("tickwise:") and not line.endswith("syntax errors"):
            yield line
    for path in tickwise(program, folder, "fmt", "--check", "--indent", indent, ".").stdout.splitlines():
        yield f"{path.decode()}: a second run changes it"


def runs_alike(program, old, new, path):
    return run_of(program, old, path) == run_of(program, new, path)


def faults_between(program, old, new, indent, runs):
    yield from format_faults(program, new, indent)
    before, after = verdicts(program, old), verdicts(program, new)
    for path, verdict in before.items():
        old_text, new_text = (old / path).read_bytes(), (new / path).read_bytes()
        if b"".join(old_text.split()) != b"".join(new_text.split()):
            yield f"{path}: more than white space has changed"
        elif after.get(path) != verdict:
            yield f"{path}: {verdict} has become {after.get(path)}"
        elif runs and old_text != new_text and verdict[0] == "accept" and not runs_alike(program, old, new, path):
            yield f"{path}: it runs differently"


def copy(source, target):
    shutil.copytree(source, target, copy_function=shutil.copyfile, ignore=shutil.ignore_patterns("*.expected.json"))
    for folder in [target, *filter(Path.is_dir, target.rglob("*"))]:
        folder.chmod(0o755)


def faults_in(program, folder, scrambled, indent):
    with tempfile.TemporaryDirectory() as scratch:
        old, new = Path(scratch, "old"), Path(scratch, "new")
        copy(folder, old)
        if scrambled:
            scramble(old)
        copy(old, new)
        how = f"{folder}, scrambled, indent {indent}" if scrambled else folder
        return [f"{how}: {fault}" for fault in faults_between(program, old, new, indent, runs=not scrambled)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tickwise", type=Path, default=Path(__file__).parents[2] / "build/tickwise")
    parser.add_argument("folders", type=Path, nargs="+")
    arguments = parser.parse_args()
    program = arguments.tickwise.resolve()
    faults = [
        fault
        for folder in arguments.folders
        for scrambled, indent in [(False, "2"), (True, "2"), (True, "tab")]
        for fault in faults_in(program, folder, scrambled, indent)
    ]
    count = sum(len(programs_in(folder)) for folder in arguments.folders)
    print(*faults, f"{count} programs formatted, {len(faults)} faults", sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
