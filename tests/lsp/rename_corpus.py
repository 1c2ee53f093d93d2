#!/usr/bin/env python3
"""Renames every name of every chart in some folders, and expects the same verdicts and runs afterwards.

Each chart is copied with its imports. One file at a time is open, so importers are renamed on disk. A chart that
was invalid only because of a name, such as a duplicate or a keyword, is "mended", which is no failure.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from urllib.parse import unquote, urlparse

from session import Refused, Session

# Every name gets a suffix of its own, so that namesakes end up different.
SUFFIX = re.compile(r"Zq\d+")
SUFFIXES = {".sctx", ".strl"}
IMPORT = re.compile(r'^\s*import\s+"?([^"\s]+)', re.MULTILINE)
BYTE_ORDER_MARK = b"\xef\xbb\xbf"


def with_imports(chart: Path) -> list[Path]:
    files = [chart]
    for file in files:
        for name in IMPORT.findall(file.read_text(errors="replace")):
            pattern = Path(os.path.normpath(file.parent / (name.removesuffix(".sctx") + ".sctx")))
            files += [path for path in sorted(pattern.parent.glob(pattern.name)) if path not in files]
    return files


def copy_into(root: Path, files: list[Path]) -> list[Path]:
    """Also copies the host code beside them. Texts become what an editor would hold."""
    copies = [root / file.relative_to(file.anchor) for file in files]
    for file, copy in zip(files, copies):
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(file.read_bytes().removeprefix(BYTE_ORDER_MARK).decode(errors="replace").encode())
    if b"#" in files[0].read_bytes():
        for host in files[0].parent.rglob("*.[ch]"):
            target = copies[0].parent / host.relative_to(files[0].parent)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(host, target)
    return copies


def behaviour(tickwise: str, chart: Path) -> tuple:
    def run(*arguments: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [tickwise, *arguments, chart], capture_output=True, text=True, errors="replace", check=False
        )

    report = json.loads(run("check", "--no-triage", "--format=json").stdout)
    if report["verdict"] != "accept":
        return report["verdict"], report["reason"]
    simulation = run("sim", "--random", "1", "--ticks", "50", "--format", "json")
    return "accept", simulation.returncode, SUFFIX.sub("", simulation.stdout)


def apply_edits(file: Path, edits: list[dict]) -> None:
    lines = file.read_bytes().splitlines(keepends=True)
    for edit in sorted(edits, key=lambda edit: -edit["range"]["start"]["character"]):
        start, end = edit["range"]["start"], edit["range"]["end"]
        line = lines[start["line"]]
        lines[start["line"]] = line[: start["character"]] + edit["newText"].encode() + line[end["character"] :]
    file.write_bytes(b"".join(lines))


def declarations(session: Session, document: dict) -> list[tuple[int, int, int]]:
    """The line, column and length of each."""
    bit = 1 << session.capabilities["semanticTokensProvider"]["legend"]["tokenModifiers"].index("declaration")
    data = session.call("textDocument/semanticTokens/full", textDocument=document)["data"]
    found, line, column = [], 0, 0
    for lines_on, columns_on, length, _, modifiers in zip(*[iter(data)] * 5):
        line, column = line + lines_on, columns_on + (0 if lines_on else column)
        if modifiers & bit:
            found.append((line, column, length))
    return found


def rename_all(session: Session, file: Path, counts: Counter[str], refusals: list[str]) -> None:
    document = session.open(file, file.read_bytes().decode())
    for number in range(len(declarations(session, document))):
        line, column, length = declarations(session, document)[number]
        name = file.read_bytes().splitlines()[line][column : column + length].decode()
        if SUFFIX.search(name):
            continue
        new_name = re.sub(r"\W", "_", name.strip("^'")) + f"Zq{counts['renamed']}" + "'" * name.count("'")
        position = {"line": line, "character": column}
        try:
            edit = session.call("textDocument/rename", textDocument=document, position=position, newName=new_name)
        except Refused as refusal:
            refusals.append(str(refusal))
            continue
        counts["renamed"] += 1
        for uri, edits in edit["changes"].items():
            apply_edits(Path(unquote(urlparse(uri).path)), edits)
        session.change(document, text=file.read_bytes().decode())
    session.close(document)


def try_chart(args: argparse.Namespace, chart: Path, counts: Counter[str]) -> None:
    with tempfile.TemporaryDirectory() as root:
        files = copy_into(Path(root), with_imports(chart.resolve()))
        before = behaviour(args.tickwise, files[0])
        session = Session(args.tickwise, Path(root))
        refusals: list[str] = []
        for file in files:
            rename_all(session, file, counts, refusals)
        if session.stop() != 0:
            sys.exit(f"{chart}: the server failed")
        after = behaviour(args.tickwise, files[0])
    outcome = "kept" if after == before else "mended" if before == ("reject", "invalid") else "changed"
    counts.update({outcome: 1, f"refused in {before[0]}ed charts": len(refusals)})
    if outcome != "kept":
        print(f"{chart}: {outcome}", flush=True)
    if args.refusals and before[0] == "accept":
        for refusal in refusals:
            print(f"{chart}: {refusal}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--tickwise", default="build/tickwise")
    parser.add_argument("--every", type=int, default=1, help="try only each Nth chart")
    parser.add_argument("--refusals", action="store_true", help="list the renames refused in accepted charts")
    parser.add_argument("folders", nargs="+", type=Path)
    args = parser.parse_args()
    counts: Counter[str] = Counter()
    charts = [path for folder in args.folders for path in sorted(folder.rglob("*")) if path.suffix in SUFFIXES]
    for chart in charts[:: args.every]:
        try_chart(args, chart, counts)
    print(", ".join(f"{count} {what}" for what, count in counts.items()))
    sys.exit(counts["changed"] > 0 or not counts["renamed"])


if __name__ == "__main__":
    main()
