#!/usr/bin/env python3
"""Times the verdict on generated Signal programs of several shapes and sizes.

Prints the least CPU time of a few runs of `tickwise check`, in milliseconds, and fails on a wrong verdict.
"""

import argparse
import json
import random
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

# The equations of one stage. Stage {i} follows stage {p}; each has the inputs c{i} and a{i}, and defines x{i}.
Stage = Callable[[int], list[str]]


def staged(*equations: str) -> Stage:
    return lambda i: [equation.format(i=i, p=i - 1) for equation in equations]


def tangle(i: int) -> list[str]:
    """Samples and merges signals that are picked at random, all over the program."""
    j, k = (random.Random(2 * i + side).randrange(i) for side in (0, 1))
    return [
        f"c{i} ^= a{i} ^= x0",
        f"u{i} := x{j} when c{i}",
        f"v{i} := x{k} when (a{i} > 0)",
        f"x{i} := u{i} default v{i}",
    ]


def bushy(i: int) -> list[str]:
    """A balanced tree of modes, each with a counter."""
    return [f"c{i} ^= a{i} ^= x{(i - 1) // 2}", f"u{i} := (u{i}$1 init 0) + a{i}", f"x{i} := u{i} when c{i}"]


MODES = ("c{i} ^= a{i} ^= x{p}", "u{i} := (x{p} + a{i}) when c{i}", "v{i} := x{p} when not c{i}")
SHAPES: dict[str, tuple[str, Stage]] = {
    "flat": (
        "endochronous",
        staged(
            "c{i} ^= a{i} ^= x0",
            "u{i} := x{p}$1 init 0",
            "v{i} := u{i} * 2 + a{i}",
            "x{i} := if c{i} then v{i} else x{p}",
        ),
    ),
    "modes": ("endochronous", staged(*MODES, "x{i} := u{i} default v{i}")),
    "deep": ("endochronous", staged(*MODES, "x{i} := (u{i} default v{i}) when (a{i} > 0)")),
    "priority": ("endochronous", staged("c{i} ^= a{i} ^= x0", "u{i} := x{p} when c{i}", "x{i} := x{p} when not c{i}")),
    "wide merge": (
        "endochronous",
        staged(
            "c{i} ^= x0",
            "a{i} ^= when c{i}",
            "x{i} := a{i} default (x{p} when c{p})",
            "u{i} := x{i} cell ^x0",
            "u{i} ^= x0",
        ),
    ),
    "bushy": ("endochronous", bushy),
    "tangle": ("endochronous", tangle),
    "false cycles": (
        "endochronous",
        staged(
            "c{i} ^= a{i} ^= x0",
            "u{i} := ((a{i} when c{i}) default v{i}) + 1",
            "v{i} := ((u{i} when c{i}) default x{p}) * 2",
            "x{i} := (v{i} when c{i}) default u{i}",
        ),
    ),
    "calls": ("endochronous", staged("c{i} ^= a{i} ^= x0", "x{i} := Hold(x{p} + a{i}, c{i})")),
    "pipeline": (
        "polyendochronous",
        staged(
            "c{i} ^= a{i} ^= u{i}", "x{p} ^= when c{i}", "u{i} := x{p} default a{i}", "x{i} := u{i} when (a{i} > 0)"
        ),
    ),
    "star": (
        "polyendochronous",
        staged("c{i} ^= x0", "u{i} := a{i} when (a{i} > 0)", "u{i} ^= when c{i}", "x{i} := u{i} default x{p}"),
    ),
    "channels": (
        "polyendochronous",
        staged(
            "c{i} ^= x0", "a{i} ^= a1", "when c{i} ^= when (a{i} > 0)", "x{i} := (a{i} when (a{i} > 0)) default x{p}"
        ),
    ),
    "constraints": (
        "other",
        staged(
            "c{i} ^= a{i} ^= x0",
            "u{i} := a{i} when c{i}",
            "v{i} := x{p} when (a{i} > 0)",
            "x{i} := (u{i} + v{i}) default x{p}",
        ),
    ),
    "free clocks": ("other", staged("u{i} := a{i} when c{i}", "x{i} := u{i} default x{p}")),
}


def program(stage: Stage, size: int) -> str:
    equations, count = ["c0 ^= x0"], 0
    while len(equations) < size:
        count += 1
        equations += stage(count)
    stages = range(1, count + 1)
    inputs = " ".join(f"boolean c{i}; integer a{i};" for i in stages)
    names = ", ".join(f"x{i}, u{i}, v{i}" for i in stages)
    body = "\n   | ".join(equations)
    return (
        f"process Large = ( ? integer x0; boolean c0; {inputs}\n  ! integer y; )\n"
        f"  (| {body}\n   | y := x{count} |)\n  where integer {names};\n"
        "    process Hold = ( ? x; boolean c; ! y; ) (| y := (x when c) default (y$1) | y ^= x |);\n  end;\n"
    )


def check(tickwise: str, path: Path, wanted: str) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run([tickwise, "check", "--format", "json", path], capture_output=True, check=False)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if json.loads(done.stdout).get("class") != wanted:
        sys.exit(f"{path.name} is not {wanted}: {done.stdout[:400]!r}")
    return 1000 * (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tickwise", default="build/tickwise")
    parser.add_argument("--sizes", type=int, nargs="+", default=[1250, 2500, 5000, 10000], help="in equations")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--keep", type=Path, help="a folder for the programs")
    args = parser.parse_args()
    print(f"{'':14}" + "".join(f"{size:8}" for size in args.sizes))
    with tempfile.TemporaryDirectory() as scratch:
        for name, (wanted, stage) in SHAPES.items():
            times = []
            for size in args.sizes:
                path = Path(args.keep or scratch) / f"{name.replace(' ', '-')}-{size}.sig"
                path.write_text(program(stage, size))
                times.append(min(check(args.tickwise, path, wanted) for _ in range(args.runs)))
            print(f"{name:14}" + "".join(f"{time:8.0f}" for time in times), flush=True)


if __name__ == "__main__":
    main()
