#!/usr/bin/env python3
"""Times the code actions for one error of each kind, added as further regions to a large accepted chart."""

import argparse
import statistics
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "lsp"))
from session import Session

DECLARATION = "\n  int benchA, benchB"
# Two regions each; the actions are asked for at the `$`.
ERRORS = {
    "write-conflict": ("do $benchA = 1 go to S", "do benchA = 2 go to S"),
    "causality-cycle": ("if $benchA > 0 do benchB++ go to S", "if benchB > 0 do benchA++ go to S"),
    "immediate-loop": ("$immediate if benchA < 3 do benchA++ go to S", ""),
    "compiler-cycle": ("{ initial state T if $2 benchA go to U state U } if benchB go to S", ""),
    "unknown-name": ("if $benchC go to S", ""),
}


def with_error(text: str, bodies: tuple[str, str]) -> str:
    head, _, rest = text.partition("{")
    regions = "".join(f"  region {{\n    initial state S {body}\n  }}\n" for body in bodies)
    return f"{head}{{{DECLARATION}{rest[: rest.rindex('}')]}{regions}}}\n"


def measure(session: Session, chart: Path, code: str, rounds: int) -> None:
    before, _, after = with_error(chart.read_text(), ERRORS[code]).rpartition("$")
    document = session.open(chart.resolve(), before + after)
    place = {"line": before.count("\n"), "character": len(before.rpartition("\n")[2].encode())}
    times = []
    for _ in range(rounds + 1):
        start = time.perf_counter()
        actions = session.call("textDocument/codeAction", textDocument=document, range={"start": place, "end": place})
        times.append((time.perf_counter() - start) * 1000)
    session.close(document)
    del times[0]  # it also waits for the first analysis
    print(f"{code}: {len(actions)} fixes, median {statistics.median(times):.0f} ms, best {min(times):.0f} ms")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("chart", type=Path, help="one whose top level has regions")
    parser.add_argument("--tickwise", default="build/tickwise")
    parser.add_argument("--rounds", type=int, default=7)
    options = parser.parse_args()
    session = Session(options.tickwise)
    for code in ERRORS:
        measure(session, options.chart, code, options.rounds)
    return session.stop()


if __name__ == "__main__":
    sys.exit(main())
