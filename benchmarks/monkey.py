"""Random keys, clicks and settings through the real window, checked against a simple reference.

    python benchmarks/monkey.py [--steps N] [--seed N]

It needs a display (`xvfb-run` will do), and uses an empty profile. It fails on an exception in any
slot or thread, on text that differs from the reference's, or on memory that grows after warming up.
"""

import argparse
import logging
import os
import statistics
import sys
import tempfile
import threading
import traceback
from collections import Counter
from concurrent.futures import Future
from contextlib import closing
from unittest.mock import patch

import psutil
from monkey_moves import Monkey
from window_pages import MEGABYTE, OurPage, peak_megabytes

from assistant.settings import store_settings

WARM_UP = 40_000  # steps, in which the engine's caches and Qt's fonts fill
SAMPLE_EVERY = 500  # steps
BLOCK_BYTES = 64  # about the mean for Python's small objects, which are not on the heap
MOST_GROWTH = 0.03  # between the first and second halves of the rest


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--steps", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    failures = gather_failures()
    with tempfile.TemporaryDirectory() as home:
        os.environ["TYPING_ASSISTANT_HOME"] = home
        store_settings(welcomed=True, neural_offered=True, click_guard_ms=0)
        with closing(OurPage()) as page:
            moves, megabytes = play(Monkey(page, options.seed), options.steps, failures)
    if failures:
        sys.exit("\n".join(failures))
    print(", ".join(f"{name} {count:,}" for name, count in moves.most_common()))
    print(f"{moves.total():,} steps with no exception, and the text always as in the reference.")
    if half := len(megabytes) // 2:
        early, late = statistics.median(megabytes[:half]), statistics.median(megabytes[half:])
        print(f"Memory in use after warming up: {early:.0f} MB, then {late:.0f} MB.")
        print(f"Peak resident memory: {peak_megabytes():.0f} MB.")
        if late > (1 + MOST_GROWTH) * early:
            sys.exit("Memory grew.")


def play(monkey: Monkey, steps: int, failures: list[str]) -> tuple[Counter[str], list[float]]:
    moves: Counter[str] = Counter()
    megabytes = []
    for step in range(steps):
        moves[monkey.move()] += 1
        if difference := monkey.difference():
            failures.append(difference)
        if failures:
            failures.append(f"At step {step}, after:\n{monkey.trail()}")
            break
        if step >= WARM_UP and step % SAMPLE_EVERY == 0:
            megabytes.append(megabytes_in_use())
    return moves, megabytes


def megabytes_in_use() -> float:
    """Not the resident size: after a model is replaced, the allocator keeps what was freed."""
    heap = psutil.heap_info()  # from psutil 7.2
    return (heap.heap_used + heap.mmap_used + BLOCK_BYTES * sys.getallocatedblocks()) / MEGABYTE


def gather_failures() -> list[str]:
    """From wherever one would otherwise be printed, logged or left in a future."""
    failures: list[str] = []

    def note(error: BaseException) -> None:
        failures.append("".join(traceback.format_exception(error)))
        traceback.print_exception(error)

    def note_and_set(future: Future, error: BaseException) -> None:
        note(error)
        set_exception(future, error)

    sys.excepthook = lambda _kind, error, _where: note(error)
    sys.unraisablehook = threading.excepthook = lambda failure: note(failure.exc_value)
    set_exception = Future.set_exception
    patch.object(Future, "set_exception", note_and_set).start()
    logged = logging.Handler(logging.WARNING)
    logged.emit = lambda record: failures.append(record.getMessage())
    logging.getLogger().addHandler(logged)
    return failures


if __name__ == "__main__":
    main()
