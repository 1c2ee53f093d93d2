#!/usr/bin/env python3
"""Times each command and editor request in each language, at one size and at ten times that, in ms of CPU time."""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "lsp"))
from session import Session

ROUNDS = 3
COMMANDS = [
    ["check"],
    ["fmt", "--check"],
    ["gen", "--target", "c"],
    ["gen", "--target", "java"],
    ["gen", "--target", "verilog"],
    ["sim", "--random", "1", "--ticks", "1000", "--format", "none"],
    ["diagram", "-o", "out.svg"],
    ["verify", "--never", "done && !done"],
]
AT_THE_CARET = ["hover", "completion", "definition", "references", "documentHighlight", "rename"]
OF_THE_DOCUMENT = ["documentSymbol", "semanticTokens/full", "foldingRange", "codeLens", "formatting"]


# Each is a pipeline of stages that pass a signal on; the caret is in the last use of `start`.
def sccharts(stages: int) -> str:
    signals = ", ".join(f"s{i}" for i in range(stages + 1))
    regions = "".join(
        f"  region {{\n    initial state Idle\n    if s{i} go to Busy\n"
        f"    state Busy\n    if start do s{i + 1} go to Idle\n  }}\n"
        for i in range(stages)
    )
    head = f"  input signal start\n  output signal done\n  signal {signals}\n"
    return f"scchart Line {{\n{head}  during if s{stages} do done\n  during if start do s0\n{regions}}}\n"


def esterel(stages: int) -> str:
    signals = ", ".join(f"s{i}" for i in range(stages + 1))
    threads = "".join(
        f"||\n  loop\n    await s{i};\n    await start;\n    emit s{i + 1}\n  end\n" for i in range(stages)
    )
    ends = f"  every start do emit s0 end\n||\n  every s{stages} do emit done end\n"
    return f"module Line:\ninput start;\noutput done;\nsignal {signals} in\n{ends}{threads}end\nend module\n"


def argos(stages: int) -> str:
    wires = ["start", *(f"s{i}" for i in range(1, stages)), "done"]
    parts = "\n||\n".join(
        f"controller {{\n  init Idle\n  Idle {{}} -> Busy with {wires[i]};\n"
        f"  Busy {{}} -> Idle with start / {wires[i + 1]};\n}}"
        for i in range(stages)
    )
    inside = f"internal {', '.join(wires[1:-1])} {{\n{parts}\n}}"
    return f"main line(start)(done)\nprocess line(start)(done) {{\n{inside}\n}}\n"


def signal(stages: int) -> str:
    wires = ["start", *(f"s{i}" for i in range(1, stages)), "done"]
    equations = "\n  | ".join(
        f"{wires[i + 1]} :=\n      ({wires[i]} $ 1 init false)\n      when start\n      default\n      not start\n"
        for i in range(stages)
    )
    ports = "(? boolean start; ! boolean done;)"
    return f"process Line = {ports}\n (| {equations} |)\nwhere boolean {', '.join(wires[1:-1])};\nend;\n"


LANGUAGES: dict[str, Callable[[int], str]] = {"sctx": sccharts, "strl": esterel, "argos": argos, "sig": signal}


def time_command(tickwise: str, arguments: list[str], program: Path) -> float | None:
    """None if the language does not have it."""
    times = []
    for _ in range(ROUNDS):
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        result = subprocess.run([tickwise, *arguments, program], cwd=program.parent, capture_output=True, check=False)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        if result.returncode and arguments[0] != "fmt":
            return None
        times.append(after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)
    return min(times) * 1000


def server_milliseconds(session: Session) -> float:
    threads = Path(f"/proc/{session.process.pid}/task").iterdir()
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e6


def time_requests(tickwise: str, program: Path) -> dict[str, float | None]:
    text = program.read_text()
    before = text[: text.rindex("start") + 1]
    caret = {"line": before.count("\n"), "character": len(before.rpartition("\n")[2])}
    session = Session(tickwise, program.parent)
    document = session.open(program, text)
    extras: dict[str, Any] = {"newName": "begun", "context": {}, "options": {"tabSize": 2, "insertSpaces": True}}
    times: dict[str, list[float]] = {}
    for _ in range(ROUNDS):
        for method in ["a keystroke", *AT_THE_CARET, *OF_THE_DOCUMENT]:
            start = server_milliseconds(session)
            if method == "a keystroke":
                corner = {"line": 1, "character": 0}
                session.change(document, range={"start": corner, "end": corner}, text=" ")
                session.ask("tickwise/verdict", textDocument=document)
            else:
                session.ask(f"textDocument/{method}", textDocument=document, position=caret, **extras)
            times.setdefault(method, []).append(server_milliseconds(session) - start)
    session.stop()
    return {method: min(taken) for method, taken in times.items()}


def measure(tickwise: str, extension: str, stages: int) -> dict[str, float | None]:
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / f"line.{extension}"
        program.write_text(LANGUAGES[extension](stages))
        names = [" ".join(words[:3] if words[0] == "gen" else words[:1]) for words in COMMANDS]
        times = [time_command(tickwise, words, program) for words in COMMANDS]
        return dict(zip((f"`{name}`" for name in names), times, strict=True)) | time_requests(tickwise, program)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tickwise", default=str(Path(__file__).resolve().parents[2] / "build" / "tickwise"))
    parser.add_argument("--stages", type=int, default=160, help="of the smaller programs; each has six lines")
    arguments = parser.parse_args()
    tickwise = os.path.abspath(arguments.tickwise)
    sizes = (arguments.stages, 10 * arguments.stages)
    columns = {extension: [measure(tickwise, extension, size) for size in sizes] for extension in LANGUAGES}
    print(f"| | {' | '.join(columns)} |\n|---|{'---|' * len(columns)}")
    for row in columns["sctx"][0]:
        cells = [" / ".join("-" if at[row] is None else f"{at[row]:.1f}" for at in pair) for pair in columns.values()]
        print(f"| {row} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
