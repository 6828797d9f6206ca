"""The part of everything.py that drives `serve`, and each peer in turn, through a pipe."""

import json
import random
import subprocess
import sys
import threading
import time
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from types import SimpleNamespace

import numpy as np
from timing import OURS, Row, empty_home

from assistant.evaluation.typist import Typist, TypistOptions, read_lines
from assistant.text.tokens import WORD

WORDS_TYPED = 5000
LONG_LINE = 200_000  # characters
PROBES = 300
MOST_SECONDS = 120  # for one program on one input

Figures = dict[tuple[str, str], float]  # by feature and unit


class Server:
    """To a `Typist`, it passes for an engine."""

    model = SimpleNamespace(name="")

    def __init__(self, process: subprocess.Popen) -> None:
        self._process = process
        self.ms: dict[str, list[float]] = {"suggest": [], "learn": []}
        self.suggest("")
        self.ms_to_start = self.ms["suggest"].pop()

    def suggest(self, before: str, after: str = "", count: int = 5) -> list[str]:
        return self._ask("suggest", before=before, after=after, count=count)["words"]

    def learn(self, text: str) -> None:
        self._ask("learn", text=text)

    def _ask(self, op: str, **request: object) -> dict:
        began = time.perf_counter()
        print(json.dumps({"op": op, **request}), file=self._process.stdin, flush=True)
        if not (reply := self._process.stdout.readline()):
            raise BrokenPipeError
        self.ms[op].append(1000 * (time.perf_counter() - began))
        return json.loads(reply)

    def keys(self) -> Figures:
        ms = self.ms["suggest"]
        return {("a key", "ms"): np.mean(ms), ("a key, p99", "ms"): np.percentile(ms, 99)}


def launch(server: Server) -> Figures:
    return {("launch", "s"): server.ms_to_start / 1000}


def typing(lines: list[str], server: Server, document: bool = True) -> Figures:
    saved = Typist(server, TypistOptions(document=document)).type(lines).saved_percent
    learning = {("learning a line", "ms"): np.mean(server.ms["learn"])} if document else {}
    return {("keys saved", "%"): saved} | server.keys() | learning


def after_learning(read: list[str], lines: list[str], server: Server) -> Figures:
    for start in range(0, len(read), 1000):
        server.learn("\n".join(read[start : start + 1000]))
    seconds = sum(server.ms["learn"]) / 1000
    server.ms["learn"].clear()
    return {("learning them", "s"): seconds} | typing(lines, server)


def probing(requests: list[tuple[str, str]], server: Server) -> Figures:
    for before, after in requests:
        server.suggest(before, after)
    return server.keys()


def misspelled(lines: list[str]) -> list[tuple[str, str]]:
    """Each line up to the end of a long word, in which two letters have been swapped."""
    rng, requests = random.Random(0), []
    for line in lines:
        for word in WORD.finditer(line):
            if len(word[0]) > 5:
                at = rng.randrange(word.start() + 1, word.end() - 1)
                requests.append(
                    (line[:at] + line[at + 1] + line[at] + line[at + 2 : word.end()], "")
                )
    return requests[:PROBES]


def play(command: list[str], scenario: Callable[[Server], Figures]) -> Figures:
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with (
        suppress(BrokenPipeError),
        empty_home() as environment,
        subprocess.Popen(command, env=environment, **pipes) as process,
    ):
        (limit := threading.Timer(MOST_SECONDS, process.kill)).start()
        try:
            return scenario(Server(process))
        finally:
            limit.cancel()
    print(f"{command} failed, or took too long.", file=sys.stderr)
    return {}


def compare(what: str, scenario: Callable[[Server], Figures], peers: list) -> Iterator[Row]:
    ours = play([*OURS, "serve"], scenario)
    theirs = {name: play(command, scenario) for name, command in peers}
    for (feature, unit), value in ours.items():
        beside = {name: each[feature, unit] for name, each in theirs.items() if each}
        yield Row(feature, what, value, unit, beside)


def rows(given: Namespace) -> Iterator[Row]:
    peers, read = given.predictor, partial(read_lines, warn=print)
    yield from compare("to the first reply", launch, peers)
    for path in given.phrases:
        scenario = partial(typing, read(path, WORDS_TYPED), document=False)
        yield from compare(f"{path.stem}, as phrases", scenario, peers)
    for path in given.documents:
        yield from compare(path.stem, partial(typing, read(path, WORDS_TYPED)), peers)

    book = max(given.books.iterdir())  # the last, and so not among the million words
    novel, library = read(book, WORDS_TYPED), read(given.books, 1_000_000)
    yield from compare("a novel", partial(typing, novel), peers)
    scenario = partial(after_learning, library, read(book, WORDS_TYPED // 5))  # peers grow slow
    yield from compare("a novel, after a million words", scenario, peers)
    line = " ".join(library)[: 2 * LONG_LINE]
    carets = range(LONG_LINE, LONG_LINE + PROBES)
    for what, after in (("at the end of", 0), ("inside", 1000)):
        requests = [(line[:caret], line[caret + 10 : caret + after]) for caret in carets]
        yield from compare(
            f"{what} a {LONG_LINE:,}-character line", partial(probing, requests), peers
        )
    yield from compare("misspelled words", partial(probing, misspelled(novel)), given.speller)
