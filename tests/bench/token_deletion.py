#!/usr/bin/env python3
"""Measures recovery from syntax errors: deletes each token of each accepted chart in a folder, in turn.

A cut is handled well if it gives at most two errors and the first is within a line of it. A cut that leaves
a valid chart is counted apart.
"""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

TOKEN = re.compile(
    r"""(?P<comment> //[^\n]* | /\*.*?\*/ )
    | "(?:[^"\\]|\\.)*" | `[^`]*` | \d+\.\d*(?:[eE][+-]?\d+)?f? | \^?\w+
    | (?:>>>|<<|>>|[-+*/%&|^<>=!])= | >>> | << | >> | && | \|\| | \+\+ | -- | -> | !& | \S""",
    re.VERBOSE | re.DOTALL,
)


def errors_of(program: str, files: list[Path]) -> list[list[dict]]:
    result = subprocess.run(
        [program, "check", "--no-triage", "--format=json", *files], capture_output=True, check=False
    )
    reports = {report["path"]: report for report in map(json.loads, result.stdout.splitlines())}
    if len(reports) != len(files):
        raise SystemExit(f"{program} ended with status {result.returncode} on {files[len(reports)].name}")
    return [[d for d in reports[str(file)]["diagnostics"] if d["severity"] == "error"] for file in files]


def cuts_of(program: str, chart: Path) -> Iterator[tuple[int, str, list[dict]]]:
    """The line, the token and the errors of each cut. The cut files lie beside the chart, for its imports."""
    text = chart.read_text(encoding="utf-8", errors="replace")
    tokens = [token for token in TOKEN.finditer(text) if not token["comment"]]
    files = [chart.with_name(f"{chart.stem}-cut{token.start()}.sctx") for token in tokens]
    for token, file in zip(tokens, files):
        file.write_text(f"{text[: token.start()]} {text[token.end() :]}", encoding="utf-8")
    for token, file, errors in zip(tokens, files, errors_of(program, files)):
        file.unlink()
        yield text.count("\n", 0, token.start()) + 1, token[0], errors


def outcome(line: int, errors: list[dict]) -> str:
    if not errors:
        return "still valid"
    if len(errors) > 2:
        return "more than two errors"
    return "well handled" if abs(errors[0]["line"] - line) <= 1 else "first error elsewhere"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--program", default="build/tickwise")
    parser.add_argument("--every", type=int, default=1, help="take only every n-th chart")
    parser.add_argument("--verbose", action="store_true", help="list the cuts that are handled badly")
    parser.add_argument("--goal", type=float, default=0, help="fail if a smaller percentage is handled well")
    options = parser.parse_args()

    counts: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as scratch:
        for source in options.folder.rglob("*.sctx"):
            copy = scratch / source.relative_to(options.folder)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, copy)
        for chart in sorted(Path(scratch).rglob("*.sctx"))[:: options.every]:
            if errors_of(options.program, [chart])[0]:
                continue
            for line, token, errors in cuts_of(options.program, chart):
                result = outcome(line, errors)
                counts[result] += 1
                if options.verbose and result not in ("still valid", "well handled"):
                    found = "; ".join(f"{error['line']}: {error['message']}" for error in errors[:3])
                    print(f"{chart.relative_to(scratch)}:{line}: without {token}: {found}")

    print(f"{counts.total()} cuts, of which {counts.pop('still valid', 0)} leave a valid chart; of the others:")
    for result, count in counts.most_common():
        print(f"{count / counts.total():7.1%}  {result}")
    sys.exit(100 * counts["well handled"] < options.goal * counts.total())


if __name__ == "__main__":
    main()
