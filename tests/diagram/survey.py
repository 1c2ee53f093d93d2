#!/usr/bin/env python3
"""Draws every program below some folders, and checks each picture's geometry.

    survey.py PROGRAM [--every N] [--all] FILE|DIR...

Prints a line for each fault, then a summary; the exit status is 1 if there was a fault. A line through a label
is counted, but is no fault: Graphviz does not promise to avoid it.
"""

import argparse
import itertools
import math
import re
import subprocess
import sys
import xml.etree.ElementTree as ElementTree
from collections import Counter
from pathlib import Path

SVG = "{http://www.w3.org/2000/svg}"
EXTENSIONS = {".sctx", ".argos", ".sig"}
ASCENT, DESCENT = 9, 2.5
SLACK = 0.6
TOUCH = 2.5


def numbers(text):
    return [float(number) for number in re.findall(r"-?[\d.]+", text)]


def points(text):
    values = numbers(text)
    return list(zip(values[::2], values[1::2]))


def bounds(shape):
    """Left, top, right and bottom of a rectangle, polygon, circle or line of text."""

    def value(name):
        return float(shape.get(name, 0))

    if shape.tag == SVG + "polygon":
        xs, ys = zip(*points(shape.get("points")))
        return min(xs), min(ys), max(xs), max(ys)
    if shape.tag == SVG + "circle":
        return value("cx") - value("r"), value("cy") - value("r"), value("cx") + value("r"), value("cy") + value("r")
    if shape.tag == SVG + "text":
        return value("x"), value("y") - ASCENT, value("x") + value("textLength"), value("y") + DESCENT
    return value("x"), value("y"), value("x") + value("width"), value("y") + value("height")


def overlap(a, b):
    return min(a[2], b[2]) - max(a[0], b[0]) > SLACK and min(a[3], b[3]) - max(a[1], b[1]) > SLACK


def within(inner, outer):
    return all(inner[i] >= outer[i] - SLACK and inner[i + 2] <= outer[i + 2] + SLACK for i in (0, 1))


def distance(a, b):
    return math.hypot(max(a[0] - b[2], b[0] - a[2], 0), max(a[1] - b[3], b[1] - a[3], 0))


def kind(group):
    return group.get("class", "").partition(" ")[0]


def children(group, *kinds):
    return [child for child in group if kind(child) in kinds]


def own_texts(group):
    """The words and bounds of an element's lines, badges and fold sign."""
    for child in group:
        if child.get("textLength"):
            yield "".join(child.itertext()), bounds(child)
        elif kind(child) == "step":
            yield "step " + child.get("data-step"), bounds(child[0])
        elif kind(child) in ("text", "legend"):
            yield from own_texts(child)


def samples(line):
    controls = points(line.get("d"))
    for first in range(0, len(controls) - 1, 3):
        piece = controls[first : first + 4]
        for t in (step / 20 for step in range(21)):
            weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
            x, y = (sum(w * point[axis] for w, point in zip(weights, piece)) for axis in (0, 1))
            yield x, y, x, y


def coincide(a, b):
    """Whether two lines have about the same ends and the same middle."""

    def near(other):
        return distance(a[0], other[0]) < 20 and distance(a[-1], other[-1]) < 20

    return (near(b) or near(b[::-1])) and any(distance(a[len(a) // 2], point) < 3.5 for point in b)


def arrow_faults(arrow, nodes, track):
    """The id of a transition names its two states. Marks may stand between them and the line."""
    source, target = arrow.get("data-id").rsplit(">", 1)
    target = source.rsplit("/", 1)[0] + "/" + target.partition("~")[0]
    marks = [bounds(mark) for mark in arrow if mark.tag in (SVG + "circle", SVG + "polygon")]
    for end, name in ((track[0], source), (track[-1], target)):
        reached = [end]
        for _ in marks:
            reached += [mark for mark in marks if any(distance(mark, known) <= TOUCH for known in reached)]
        if not any(distance(piece, nodes[name]) <= TOUCH for piece in reached):
            yield f"{arrow.get('data-id')} does not touch {name}"


def box_faults(group, tally):
    name = group.get("data-id")
    outline = bounds(children(group, "shape")[0])
    parts = children(group, "state", "region", "node")
    nodes = {part.get("data-id"): bounds(children(part, "shape")[0]) for part in parts}
    arrows = children(group, "transition", "wire")
    texts = [text for owner in [group, *arrows] for text in own_texts(owner)]
    things = texts + list(nodes.items())
    for words, box in things:
        if not within(box, outline):
            yield f"'{words}' leaves {name}"
    for (first, a), (second, b) in itertools.combinations(things, 2):
        if overlap(a, b):
            yield f"'{first}' overlaps '{second}'"
    tracks = {arrow: list(samples(children(arrow, "line")[0])) for arrow in arrows}
    for a, b in itertools.combinations(children(group, "transition"), 2):
        if coincide(tracks[a], tracks[b]):
            yield f"{a.get('data-id')} lies on {b.get('data-id')}"
    for arrow, track in tracks.items():
        if not all(within(point, outline) for point in track):
            yield f"{arrow.get('data-id')} leaves {name}"
        if kind(arrow) == "transition":
            yield from arrow_faults(arrow, nodes, track)
        tally["arrows"] += 1
        tally["arrows through a label"] += any(
            left + 1 < x < right - 1 and top + 1 < y < bottom - 1
            for _, (left, top, right, bottom) in texts
            for x, y, _, _ in track
        )
    for part in parts:
        yield from box_faults(part, tally)


def picture_faults(svg, tally):
    try:
        root = ElementTree.fromstring(svg)
    except ElementTree.ParseError as error:
        yield f"not well formed: {error}"
        return
    ids = Counter(group.get("data-id") for group in root.iter() if group.get("data-id"))
    yield from (f"the id {name} is used twice" for name, count in ids.items() if count > 1)
    content = root.find(SVG + "g")
    yield from (f"'{words}' leaves the picture" for words, box in own_texts(content) if not within(box, bounds(root)))
    for box in children(content, "state", "region"):
        yield from box_faults(box, tally)


def file_faults(command, path, tally):
    run = subprocess.run([*command, path], capture_output=True, check=False, timeout=120)
    if run.returncode not in (0, 1, 2) or (run.returncode == 0 and not run.stdout):
        yield f"exit status {run.returncode}, with {len(run.stdout)} bytes"
    elif not run.stdout:
        tally["with nothing to draw"] += 1
    else:
        tally["rejected and drawn" if run.returncode else "accepted and drawn"] += 1
        if b"the layout is a plain one" in run.stderr:
            yield "Graphviz gave no layout"
        yield from picture_faults(run.stdout, tally)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("program")
    parser.add_argument("paths", nargs="+", type=Path)
    parser.add_argument("--every", type=int, default=1, help="take only every Nth file")
    parser.add_argument("--all", action="store_true", help="fold nothing for its size")
    arguments = parser.parse_args()
    files = [
        file
        for path in arguments.paths
        for file in (sorted(path.rglob("*")) if path.is_dir() else [path])
        if file.suffix.lower() in EXTENSIONS
    ]
    command = [arguments.program, "diagram", *(["--all"] if arguments.all else [])]
    tally = Counter(faults=0)
    for file in files[:: arguments.every]:
        for fault in file_faults(command, file, tally):
            tally["faults"] += 1
            print(f"{file}: {fault}", flush=True)
    print(", ".join(f"{count} {what}" for what, count in sorted(tally.items())))
    return 1 if tally["faults"] else 0


if __name__ == "__main__":
    sys.exit(main())
