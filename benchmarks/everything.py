"""Time every feature through the window, `serve` and the command line, beside any peers given.

    xvfb-run python benchmarks/everything.py [PART ...] [OPTIONS]

It needs Linux or macOS, a quiet machine, and the MSR challenge's books and questions, which
`typing-assistant download holmes` and `download msr` fetch. It prints a Markdown table a part.
"""

import argparse
import json
import shlex
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import commands
import serving
from timing import Row

from assistant.jobs.downloads import HOLMES, MSR
from assistant.paths import sample


def window(_: argparse.Namespace) -> Iterator[Row]:
    script = Path(__file__).with_name("window.py")
    for row in json.loads(subprocess.check_output([sys.executable, script, "--json"])):
        peers = {row["peer"]: row["peer_value"]} if row["peer"] else {}
        yield Row(row["feature"], row["input"], row["value"], row["unit"], peers)


PARTS = {"commands": commands.rows, "serve": serving.rows, "window": window}


def peer(text: str) -> tuple[str, list[str]]:
    name, command = text.split("=", 1)
    return name, shlex.split(command)


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; by default, all")
    add("--books", type=Path, default=HOLMES.folder, metavar="FOLDER")
    add("--questions", type=Path, default=MSR.folder, metavar="PATH")
    for name, meaning in (
        ("phrases", "each line is typed on an empty page"),
        ("documents", "lines follow on, and are learned"),
    ):
        texts = [sample("check")]
        add(f"--{name}", type=Path, nargs="+", default=texts, metavar="FILE", help=meaning)
    for name, meaning in (
        ("predictor", "a peer that speaks the protocol of `serve`"),
        ("speller", "the same, for misspelled words alone"),
        ("trainer", "a peer that trains on the folder named after it"),
    ):
        form = "NAME=COMMAND"
        add(f"--{name}", type=peer, action="append", default=[], metavar=form, help=meaning)
    given = parser.parse_args()
    if unknown := set(given.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    if given.parts != ["window"] and not (given.books.is_dir() and given.questions.exists()):
        parser.error("download holmes and msr first, or give --books and --questions")
    return given


def main() -> None:
    given = parse()
    for part in given.parts or PARTS:
        print(f"\n## {part}\n\n| feature | input | ours | peers |\n|---|---|--:|---|", flush=True)
        for row in PARTS[part](given):
            print(row, flush=True)


if __name__ == "__main__":
    main()
