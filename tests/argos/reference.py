#!/usr/bin/env python3
"""Compares Tickwise with a naive interpreter of Argos and Larissa on seeded random programs without integers.

The interpreter tries every valuation and lists every state. Each accepted program is run on the simulator, as it is
and flattened.
"""

import argparse
import itertools
import json
import random
import subprocess
import sys
import tempfile
from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any


class Rejected(Exception):
    pass


def subsets(names):
    names = sorted(names)
    return [frozenset(itertools.compress(names, mask)) for mask in itertools.product((0, 1), repeat=len(names))]


class Node:
    text: str
    start: Any
    tested: set[str]
    emitted: set[str]
    parts: list[Any]

    def step(self, state, present):
        """The next state and the outputs."""
        raise NotImplementedError

    def check(self):
        for part in self.parts:
            part.check()

    def explore(self):
        seen, pending = {self.start}, [self.start]
        while pending:
            state = pending.pop()
            if len(seen) > 300:
                raise OverflowError
            for present in subsets(self.tested):
                after = self.step(state, present)[0]
                if after not in seen:
                    seen.add(after)
                    pending.append(after)


class Controller(Node):
    def __init__(self, maker, tests, emits, depth):
        rng, count = maker.rng, maker.rng.randint(1, 3)
        self.inner = [
            maker.automaton(tests, emits, depth - 1) if depth and rng.random() < 0.25 else None for _ in range(count)
        ]
        self.parts = [part for part in self.inner if part]
        self.tested = {name for part in self.parts for name in part.tested}
        self.emitted = {name for part in self.parts for name in part.emitted}
        self.moves: list[Any] = []
        lines = []
        for number, inner in enumerate(self.inner):
            names = rng.sample(tests, min(len(tests), rng.randint(1, 2)))
            self.moves.append((names, {}))
            lines.append(f"S{number} {{ {inner.text if inner else ''} }}")
            for present in subsets(names):
                if rng.random() < 0.7:
                    target, outputs = rng.randrange(count), {name for name in emits if rng.random() < 0.4}
                    self.moves[-1][1][present] = target, outputs
                    self.tested |= set(names)
                    self.emitted |= outputs
                    condition = " & ".join(("" if name in present else "~") + name for name in names)
                    lines.append(
                        f"-> S{target} with {condition}{' / ' if outputs else ''}{', '.join(sorted(outputs))};"
                    )
        first = rng.randrange(count)
        self.start = self.enter(first)
        self.text = f"controller {{ init S{first}\n" + "\n".join(lines) + "\n}"

    def enter(self, number):
        return number, self.inner[number].start if self.inner[number] else None

    def step(self, state, present):
        number, inside = state
        inside, outputs = self.inner[number].step(inside, present) if self.inner[number] else (None, set())
        names, moves = self.moves[number]
        move = moves.get(present & set(names))
        return (self.enter(move[0]), outputs | move[1]) if move else ((number, inside), outputs)


class Parallel(Node):
    def __init__(self, maker, tests, emits, depth):
        self.parts = a, b = [maker.automaton(tests, emits, depth - 1) for _ in range(2)]
        self.text, self.start = f"when (true) {{ {a.text}\n||\n{b.text} }}", (a.start, b.start)
        self.tested, self.emitted = a.tested | b.tested, a.emitted | b.emitted

    def step(self, state, present):
        (a, first), (b, second) = (part.step(own, present) for part, own in zip(self.parts, state))
        return (a, b), first | second


class When(Node):
    def __init__(self, maker, tests, emits, depth):
        self.name, self.parts = maker.rng.choice(tests), [inner := maker.automaton(tests, emits, depth - 1)]
        self.text, self.start = f"when (~{self.name}) {{ {inner.text} }}", inner.start
        self.tested, self.emitted = inner.tested | {self.name}, inner.emitted

    def step(self, state, present):
        return (state, set()) if self.name in present else self.parts[0].step(state, present)


class Internal(Node):
    def __init__(self, maker, tests, emits, depth):
        exported = maker.rng.random() < 0.25
        names = {maker.rng.choice(emits)} if exported else {maker.fresh("x") for _ in range(maker.rng.randint(1, 2))}
        self.names, self.hidden = names, set() if exported else names
        self.parts = [inner := maker.automaton(sorted({*tests, *names}), sorted({*emits, *names}), depth - 1)]
        self.text = f"internal {'exported ' * exported}{', '.join(sorted(names))} {{ {inner.text} }}"
        self.start, self.tested, self.emitted = inner.start, inner.tested - names, (inner.emitted | names) - self.hidden
        self.solution = cache(self.solve)

    def step(self, state, present):
        return self.solution(state, present)

    def solve(self, state, present):
        tries = [(guess, self.parts[0].step(state, present - self.names | guess)) for guess in subsets(self.names)]
        found = [(after, outputs - self.hidden) for guess, (after, outputs) in tries if outputs & self.names == guess]
        if len(found) != 1:
            raise Rejected
        return found[0]

    def check(self):
        super().check()
        self.explore()


class Call(Node):
    """Of a new process; several of its parameters may get the same signal."""

    def __init__(self, maker, tests, emits, depth, arguments=None):
        inputs, outputs = arguments or (
            [maker.rng.choice(tests) for _ in range(2)],
            [maker.rng.choice(emits) for _ in range(2)],
        )
        self.inputs = {f"i{n}": name for n, name in enumerate(inputs)}
        self.outputs = {f"o{n}": name for n, name in enumerate(outputs)}
        self.parts = [body := maker.automaton(list(self.inputs), list(self.outputs), depth - 1)]
        name = maker.fresh("p")
        maker.definitions.append(
            f"process {name}({', '.join(self.inputs)})({', '.join(self.outputs)}) {{ {body.text} }}"
        )
        self.text, self.start = f"{name}({', '.join(inputs)})({', '.join(outputs)})", body.start
        self.tested, self.emitted = set(inputs), set(outputs)

    def step(self, state, present):
        after, outputs = self.parts[0].step(
            state, frozenset(own for own, name in self.inputs.items() if name in present)
        )
        return after, {self.outputs[own] for own in outputs}


class Weave(Node):
    def __init__(self, maker, tests, emits, depth):
        rng = maker.rng
        self.base = base = maker.automaton(tests, emits, depth - 1)
        self.ins = sorted(
            base.tested | {rng.choice(tests)} | {name for name in sorted(base.emitted) if rng.random() < 0.5}
        )
        self.out, self.formal = rng.choice(emits), {name: f"a{n}" for n, name in enumerate(self.ins)}
        self.tested, self.emitted = base.tested | (set(self.ins) - base.emitted), base.emitted | {self.out}
        self.kind = rng.choice(["init", "this", "target", "recovery"])

        def helper(names, more, outputs):
            return Call(
                maker,
                None,
                None,
                min(depth, 2),
                ([*more, *(self.formal[rng.choice(names)] for _ in range(2))], outputs),
            )

        self.observers = [helper(self.ins, [], [marker]) for marker in ["jp", "rec"][: 1 + (self.kind == "recovery")]]
        items = f"joinpoint jp; pointcut {self.observers[0].text}; adviceOutputs out; "
        self.trace = [rng.choice(subsets(self.ins)) for _ in range(rng.randint(0, 2))]
        free = [name for name in self.ins if name not in base.emitted]
        self.insert = (
            helper(free, ["advice"], ["back", "out"])
            if free and self.kind != "recovery" and rng.random() < 0.4
            else None
        )
        if self.kind == "recovery":
            items += f"recSig rec; recAut {self.observers[1].text};"
        else:
            instants = (
                " & ".join(("" if name in now else "~") + self.formal[name] for name in self.ins) for now in self.trace
            )
            items += f"trace {self.kind}({' . '.join(instants)});" + (
                f" insert {self.insert.text};" if self.insert else ""
            )
        name, keyword = maker.fresh("aspect"), "recovery" if self.kind == "recovery" else "toInit"
        maker.definitions.append(f"{keyword} {name}({', '.join(self.formal.values())})(out) {{ {items} }}")
        self.text = f"{base.text} <| {name}({', '.join(self.ins)})({self.out})"
        self.parts = [base, *self.observers, *filter(None, [self.insert])]
        self.first = (base.start, *(observer.start for observer in self.observers))
        self.start = self.first, None, False, self.insert and self.insert.start
        self.product = cache(self.step_product)

    def step_product(self, state, present):
        after, outputs = self.base.step(state[0], present)
        seen = frozenset(
            self.formal[name] for name in self.ins if name in (outputs if name in self.base.emitted else present)
        )
        steps = [observer.step(own, seen) for observer, own in zip(self.observers, state[1:])]
        return (after, *(step[0] for step in steps)), outputs, set().union(*(step[1] for step in steps))

    def target(self, state, after, memory):
        if self.kind == "recovery":
            return memory
        state = {"init": self.first, "this": state, "target": after}[self.kind]
        for present in self.trace:
            state = self.product(state, present)[0]
        return state

    def step(self, state, present):
        state, memory, waits, inserted = state
        if self.kind == "recovery" and any("rec" in self.product(state, some)[2] for some in subsets(self.tested)):
            memory = state
        after, outputs, marks = (state, set(), set()) if waits else self.product(state, present)
        target = self.target(state, after, memory) if "jp" in marks else None
        if target:
            after, outputs = target, {self.out}
        if self.insert:
            heard = {self.formal[name] for name in self.ins if name in present} | ({"advice"} if target else set())
            inserted, said = self.insert.step(inserted, frozenset(heard))
            waits = "back" not in said if waits else bool(target)
            outputs = outputs | ({self.out} if "out" in said else set())
        return (after, memory, waits, inserted), outputs


class Maker:
    def __init__(self, seed):
        self.rng, self.count, self.definitions = random.Random(seed), 0, []

    def fresh(self, prefix):
        self.count += 1
        return f"{prefix}{self.count}"

    def automaton(self, tests, emits, depth):
        kinds = (
            [Controller, Parallel, Parallel, When, Internal, Internal, Call, Weave, Weave]
            if depth > 0
            else [Controller]
        )
        return self.rng.choice(kinds)(self, tests, emits, max(depth, 0))


def compare(tickwise, seed, path, engine):
    """The kind of the case; raises AssertionError if Tickwise differs."""
    maker = Maker(seed)
    top = maker.automaton(["a", "b"], ["o", "p"], 2 + seed % 3)
    path.write_text(f"main top(a, b)(o, p)\nprocess top(a, b)(o, p) {{ {top.text} }}\n" + "\n".join(maker.definitions))

    def run(*words, stdin=""):
        return subprocess.run([tickwise, *words], input=stdin, capture_output=True, text=True, check=False)

    try:
        top.check()
    except OverflowError:
        return "too large to interpret"
    except Rejected:
        report = run("check", "--format", "json", path)
        assert json.loads(report.stdout).get("reason") in ("determinism", "reactivity"), report.stdout
        return "rejected"
    ticks, state, wanted = [maker.rng.choice(subsets("ab")) for _ in range(60)], top.start, []
    for present in ticks:
        state, outputs = top.step(state, present)
        wanted.append(dict.fromkeys(outputs, True))
    flat, flat_path = run("flatten", path), path.with_name("flat.argos")
    assert not flat.returncode or "[limit]" in flat.stderr, flat.stderr
    flat_path.write_text(flat.stdout)
    inputs = "".join(json.dumps(dict.fromkeys(present, True)) + "\n" for present in ticks)
    for words in [[*engine, path], [flat_path]][: 1 if flat.returncode else 2]:
        done = run("sim", "--format", "json", "--inputs", "-", *words, stdin=inputs)
        assert [json.loads(line) for line in done.stdout.splitlines()] == wanted, f"{words[-1].name} {done.stderr}"
    return "accepted"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tickwise", default="build/tickwise")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--count", type=int, default=300)
    parser.add_argument("--engine", help="for `tickwise sim`")
    args = parser.parse_args()
    counts: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "case.argos"
        for seed in range(args.first, args.first + args.count):
            try:
                counts[compare(args.tickwise, seed, path, ["--engine", args.engine] if args.engine else [])] += 1
            except (AssertionError, ValueError) as error:
                counts["different"] += 1
                print(f"seed {seed} differs: {error}\n{path.read_text()}")
    print(", ".join(f"{count} {kind}" for kind, count in sorted(counts.items())))
    sys.exit(bool(counts["different"]))


if __name__ == "__main__":
    main()
