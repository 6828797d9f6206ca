"""What the neural model costs a writer who types five keys a second.

    python benchmarks/neural.py TEXT [KEYS]

The neural model must be installed. TEXT is a document of 2,000 words or more. Its start is entered
at speed, to fill the network's context, and then KEYS keys (500) are timed as the window asks them.
"""

import json
import sys
import threading
import time
from itertools import islice
from pathlib import Path

import numpy as np
import psutil

from assistant.engine import Engine
from assistant.evaluation.typist import read_lines
from assistant.gui.neural import PATIENCE
from assistant.text.context import REACH
from assistant.text.tokens import WORD, key

BETWEEN_KEYS = 0.2
DEADLINE = 0.05
ENTERED_FIRST = 6000  # characters


def megabytes() -> float:
    return psutil.Process().memory_info().rss / 1e6


def load(engine: Engine) -> dict[str, float]:
    """The longest pause is that of another thread, such as the window's."""
    ready, moments = threading.Event(), [time.perf_counter()]
    engine.start_neural(PATIENCE, lambda _: ready.set())
    while not ready.wait(0.001):
        moments.append(time.perf_counter())
    engine.adviser.reader.wait_until_ready()
    return {"load_s": moments[-1] - moments[0], "load_pause_ms": 1000 * np.diff(moments).max()}


def press(engine: Engine, before: str) -> tuple[list[str], float, bool]:
    """The suggestions, the seconds that they took, and whether the network had its say."""
    began, in_time = time.perf_counter(), engine.adviser.in_time
    offers = engine.suggest(before[-REACH:])
    seconds = time.perf_counter() - began
    time.sleep(max(0, BETWEEN_KEYS - seconds))
    return offers, seconds, engine.adviser.in_time > in_time and seconds <= DEADLINE


def keys(engine: Engine, text: str, start: int):
    """Of a writer who takes a word as soon as it is offered."""
    for word in WORD.finditer(text, start):
        for caret in range(*word.span()):
            offers, *result = press(engine, text[:caret])
            yield result
            if key(word[0]) in map(key, offers):
                break


def main(path: Path, count: int) -> None:
    text = "\n".join(read_lines(path, None, print))
    engine = Engine.load()
    engine.suggest(text[:REACH])
    without = megabytes()
    figures = load(engine)
    start = text.index(" ", ENTERED_FIRST) + 1
    for end in [*range(REACH, start, 100), start]:
        engine.adviser.reader.outlook(text[end - REACH : end], deadline=None)

    seconds, met = np.array(list(islice(keys(engine, text, start), count))).T
    figures["met_deadline_percent"] = 100 * met.mean()
    for percent in (50, 99, 100):
        figures[f"ms_p{percent}"] = 1000 * np.percentile(seconds, percent)

    # A jump to text that it has not read is like a paste, or opening a file.
    far = text.index(" ", len(text) - 1000) + 1
    seconds, met = np.array(list(islice(keys(engine, text, far), 25))).T
    figures["after_a_jump_ms_most"] = 1000 * seconds.max()
    figures["after_a_jump_keys_without_it"] = (met == 0).sum()

    busy = time.process_time()
    time.sleep(3)
    figures["idle_cpu_percent"] = 100 * (time.process_time() - busy) / 3
    figures["memory_added_mb"] = megabytes() - without
    print(json.dumps({name: round(float(value), 1) for name, value in figures.items()}))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 500)
