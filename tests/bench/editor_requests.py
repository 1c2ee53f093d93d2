#!/usr/bin/env python3
"""Times the editor's requests at the last transition of each chart, from sending to the answer's last byte.

"at rest" follows a finished analysis, and its first request builds the symbol index. "typing" follows an edit at
once, while analysis runs; "broken" does too, but the edit is a stray quote near the top of the file.
"""

import argparse
import statistics
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "lsp"))
from session import Session

AT_THE_CARET = ["hover", "completion", "definition"]
OF_THE_DOCUMENT = ["semanticTokens/full", "documentSymbol", "foldingRange", "references"]
PAUSE = 0.002  # lets analysis begin


def measure(session: Session, chart: Path, rounds: int) -> float:
    text = chart.read_text()
    document = session.open(chart.resolve(), text)
    before = text[: text.rindex(" to ") + len(" to ")]
    target = {"line": before.count("\n"), "character": len(before.rpartition("\n")[2].encode())}
    trigger = text[: text.rindex("if ") + len("if ")]
    name = {"line": trigger.count("\n"), "character": len(trigger.rpartition("\n")[2].encode())}

    def timed(method: str) -> float:
        start = time.perf_counter()
        position = target if method == "definition" else name
        session.ask(f"textDocument/{method}", textDocument=document, position=position)
        return (time.perf_counter() - start) * 1000

    def type_at_top(inserted: str, deleted: int = 0) -> None:
        span = {"start": {"line": 1, "character": 0}, "end": {"line": 1, "character": deleted}}
        session.change(document, range=span, text=inserted)

    def settle() -> None:
        session.ask("textDocument/diagnostic", textDocument=document)

    def once(method: str, typed: str) -> float:
        settle()
        type_at_top(typed or " ")
        time.sleep(PAUSE) if typed else settle()
        milliseconds = timed(method)
        type_at_top("", 1)
        return milliseconds

    print(f"{chart.name}, {text.count(chr(10))} lines; median and worst in ms")
    slowest = 0.0
    for method in AT_THE_CARET + OF_THE_DOCUMENT:
        situations = {"at rest": "", "typing": " ", "broken": '"'} if method in AT_THE_CARET else {"at rest": ""}
        times = {label: [once(method, typed) for _ in range(rounds)] for label, typed in situations.items()}
        cells = [f"{label} {statistics.median(each):5.1f} {max(each):5.1f}" for label, each in times.items()]
        print(f"  {method:20} {'   '.join(cells)}", flush=True)
        if method in AT_THE_CARET:
            slowest = max(slowest, *(statistics.median(each) for each in times.values()))
    return slowest


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--tickwise", default="build/tickwise")
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument(
        "--goal", type=float, default=float("inf"), help="fail if a median at the caret exceeds this many ms"
    )
    parser.add_argument("charts", nargs="+", type=Path)
    args = parser.parse_args()
    session = Session(args.tickwise)
    slowest = max(measure(session, chart, args.rounds) for chart in args.charts)
    sys.exit(session.stop() or slowest > args.goal)


if __name__ == "__main__":
    main()
