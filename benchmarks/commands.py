"""The command line's part of everything.py: each whole command, from its start to its exit."""

import subprocess
import tempfile
import time
from argparse import Namespace
from collections.abc import Iterator
from math import inf
from pathlib import Path

from timing import OURS, Row, empty_home, megabytes_at_peak

from assistant.paths import sample

WORDS = (400_000, 4_000_000, inf)  # to train on; the challenge's books have 41 million


def cost(command: list) -> tuple[float, float]:
    """Seconds, and megabytes at the peak."""
    with empty_home() as environment, tempfile.TemporaryFile() as output:
        began = time.perf_counter()
        process = subprocess.Popen(command, env=environment, stdout=output, stderr=output)
        megabytes = megabytes_at_peak(process)
        if process.returncode:
            output.seek(0)
            raise SystemExit(f"{command} failed: {output.read().decode()}")
        return time.perf_counter() - began, megabytes


def timed(feature: str, what: str, *arguments: object, peers: dict | None = None) -> Iterator[Row]:
    ours = cost([*OURS, *feature.split(), *arguments])
    theirs = {name: cost(command) for name, command in (peers or {}).items()}
    for place, unit in enumerate(("s", "MB")):
        beside = {name: each[place] for name, each in theirs.items()}
        yield Row(f"`{feature}`", what, ours[place], unit, beside)


def shelf_of(books: list[Path], most_words: float, folder: Path) -> str:
    """Links as many as fit into a new folder, and says how much they hold."""
    folder.mkdir()
    total = 0
    for book in books:
        if total + (words := len(book.read_bytes().split())) <= most_words:
            (folder / book.name).symlink_to(book.resolve())
            total += words
    return f"{total / 1e6:.1f}M words"


def rows(given: Namespace) -> Iterator[Row]:
    books = sorted(given.books.iterdir())
    with tempfile.TemporaryDirectory() as scratch:
        model, copy = Path(scratch, "books.model"), ("--output", Path(scratch, "copy.model"))
        yield from timed("train", "the sample", sample("train"), *copy)
        yield from timed("train --add-to-bundled", "the sample", sample("train"), *copy)
        for words in WORDS:
            shelf = Path(scratch, str(words))
            size = shelf_of(books, words, shelf)
            peers = {name: [*command, shelf] for name, command in given.trainer}
            yield from timed("train", size, shelf, "--output", model, peers=peers)
            if words < inf:
                yield from timed("train --add-to-bundled", size, shelf, *copy)
        for recipe in ("full", "paper"):
            questions = given.questions, "--model", model, "--recipe", recipe
            yield from timed("tune msr", f"`{recipe}`, {size}", *questions, *copy)
            yield from timed("evaluate msr", f"`{recipe}`, {size}", *questions)
        for what, text in (("the sample", []), ("a book", [max(books[:10], key=size_of)])):
            yield from timed("tune typing", what, *text, *copy)
            yield from timed("evaluate gaps", what, *text)
            limit = "--document", "--max-words", "20000"
            yield from timed("evaluate typing", f"{what}, to 20,000 words", *text, *limit)
        yield from timed("vectors neighbours", "the bundled model", "nurse")
        yield from timed("vectors neighbours", size, "nurse", "--model", model)


def size_of(path: Path) -> int:
    return path.stat().st_size
