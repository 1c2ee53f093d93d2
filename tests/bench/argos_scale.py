#!/usr/bin/env python3
"""Times `check`, `gen` and `flatten` on large Argos programs, in CPU seconds."""

import argparse
import resource
import subprocess
import tempfile
from pathlib import Path

BIT = "process bit(i)(o) { controller { init Zero  Zero {} -> One with i;  One {} -> Zero with i / o; } }\n"
SEES = "process sees(s)(jp) { controller { init S  S {} -> S with s / jp; } }\n"
SKIP = "toInit more(a, r)() { joinpoint jp; pointcut sees(r)(jp); trace target(a & ~r . a & r); }\n"
UNDO = "recovery more(a, r)() { joinpoint jp; pointcut sees(r)(jp); recSig rec; recAut bit(a)(rec); }\n"


def names(prefix, count):
    return ", ".join(f"{prefix}{i}" for i in range(count))


def program(inputs, outputs, body, rest):
    header = f"top({inputs})({outputs})"
    return f"main {header}\nprocess {header} {{\n{body}\n}}\n{rest}"


def counter_body(bits):
    wires = ["a", *(f"c{i}" for i in range(bits - 1)), "o"]
    stages = "\n|| ".join(f"bit({wires[i]})({wires[i + 1]})" for i in range(bits))
    return f"internal {names('c', bits - 1)} {{\n{stages}\n}}"


def counter(bits):
    return program("a", "o", counter_body(bits), BIT)


def nested_counter(bits):
    body = "bit(c0)(o)"
    for i in range(bits - 1):
        body = f"internal c{i} {{ bit({'a' if i == bits - 2 else f'c{i + 1}'})(c{i}) ||\n{body} }}"
    return program("a", "o", body, BIT)


def woven_counter(bits, aspect, count=1):
    return program("a, r", "o", counter_body(bits) + " <| more(a, r)()" * count, BIT + SEES + aspect)


def ring(stations, passes="true", tokens=1):
    """A permission goes round within the instant; only the station with the token cuts that cycle."""
    parts = []
    for i in range(stations):
        after = (i + 1) % stations
        parts.append(f"{'holder' if i < tokens else 'waiter'}(r{i}, clock, t{i})(t{after}, h{i})")
        parts.append(f"cell(r{i}, p{i}, h{i})(g{i}, p{after})")
    states = f"""Idle {{}} -> Holding with take;
      Holding {{}} -> Idle with {passes} / give, has;  -> Holding with ~({passes}) / has;"""
    rest = f"""process holder(wants, clock, take)(give, has) {{ controller {{ init Holding  {states} }} }}
process waiter(wants, clock, take)(give, has) {{ controller {{ init Idle  {states} }} }}
process cell(wants, may, has)(grant, on) {{
  controller {{ init S  S {{}} -> S with wants & (may | has) / grant;  -> S with ~wants & (may | has) / on; }}
}}
"""
    signals = ", ".join(names(prefix, stations) for prefix in "tph")
    body = f"internal {signals} {{\n" + "\n|| ".join(parts) + "\n}"
    return program("clock, " + names("r", stations), names("g", stations), body, rest)


def queueing_ring(stations):
    """Each station also remembers its request, so the states are too many to list."""
    text = ring(stations, "~pending").replace("(wants, clock, take)", "(pending, clock, take)")
    for i in range(stations):
        text = text.replace(f"(r{i}, clock,", f"(w{i}, clock,").replace(
            f"cell(r{i},", f"memo(r{i}, h{i})(w{i}) || cell(w{i},"
        )
    memo = """process memo(r, h)(w) {
  controller { init No  No {} -> Yes with r;  Yes {} -> No with h / w;  -> Yes with ~h / w; }
}
"""
    return text.replace("internal ", f"internal {names('w', stations)}, ") + memo


def phased_ring(stations):
    """Waiting and holding the token are states of one controller."""
    states = """Idle {} -> Holding with take;  -> Waiting with wants & ~take;  Waiting {} -> Busy with take;
      Busy {} -> Holding with ~wants / has;  -> Busy with wants / has;"""
    return ring(stations).replace("Idle {} -> Holding with take;", states)


def long_controller(states):
    lines = (f"S{i} {{}} -> S{(i + 1) % states} with a & ~b;  -> S0 with b / o;" for i in range(states))
    return program("a, b", "o", "controller { init S0\n" + "\n".join(lines) + "\n}", "")


PROGRAMS = {
    "counter of 64 bits": lambda: counter(64),
    "nested counter of 64 bits": lambda: nested_counter(64),
    "counter of 4,096 bits": lambda: counter(4096),
    "woven counter of 64 bits": lambda: woven_counter(64, SKIP),
    "the same, with recovery": lambda: woven_counter(64, UNDO),
    "chain of 40 traces": lambda: woven_counter(64, SKIP, 40),
    "chain of 40 recoveries": lambda: woven_counter(64, UNDO, 40),
    "ring of 200": lambda: ring(200),
    "ring of 200, with a clock": lambda: ring(200, "clock"),
    "ring of 200, held on demand": lambda: ring(200, "~wants"),
    "ring of 200, with memory": lambda: queueing_ring(200),
    "ring of 200, with phases": lambda: phased_ring(200),
    "ring of 200, without a token": lambda: ring(200, tokens=0),
    "controller of 5,000 states": lambda: long_controller(5000),
}


def timed(*command):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    status = subprocess.run(command, capture_output=True, check=False).returncode
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return f"{seconds:.3f}" + ("" if not status else " refused" if status == 1 else f" FAILED ({status})")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tickwise", default="build/tickwise")
    parser.add_argument("--keep", type=Path, help="a folder in which to leave the programs")
    args = parser.parse_args()
    print(f"{'':32}{'check':16}{'gen':16}flatten")
    with tempfile.TemporaryDirectory() as scratch:
        for number, (title, make) in enumerate(PROGRAMS.items()):
            path = (args.keep or Path(scratch)) / f"program{number}.argos"
            path.write_text(make())
            commands = [["check"], ["gen", "-o", scratch], ["flatten"]]
            print(f"{title:32}" + "".join(f"{timed(args.tickwise, *words, path):16}" for words in commands), flush=True)


if __name__ == "__main__":
    main()
