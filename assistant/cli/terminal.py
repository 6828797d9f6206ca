"""Showing results and long jobs in a terminal."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TextIO

from assistant.errors import printable
from assistant.progress import SILENT, Progress


def say(*lines: object) -> None:
    """Names come from files, so neither a control character nor a missing letter gets through."""
    _write(lines, sys.stdout)


def complain(*lines: object) -> None:
    _write(lines, sys.stderr)


def _write(lines: Iterable[object], stream: TextIO) -> None:
    text, encoding = "\n".join(map(printable, map(str, lines))), stream.encoding
    print(text.encode(encoding, "backslashreplace").decode(encoding), file=stream)


@contextmanager
def progress_bar(plot: Callable[[dict[str, float]], None] = SILENT.plot) -> Iterator[Progress]:
    """On standard error. A log file gets a line for each stage in place of the moving bar."""
    from tqdm import tqdm  # `serve` would wait for it in vain

    layout = "{percentage:3.0f}% |{bar:24}| {remaining} left  {desc}"
    with tqdm(total=1.0, bar_format=layout, disable=None, leave=False, smoothing=0) as bar:
        shown = ""

        def warn(message: str) -> None:
            bar.clear()
            complain(message)

        def show(stage: str, done: float) -> None:
            nonlocal shown
            if not bar.disable:
                bar.set_description_str(stage, refresh=stage != shown)
                bar.update(min(done, 1) - bar.n)
            elif stage != shown:
                complain(f"{done:4.0%} {stage}")
            shown = stage

        yield Progress(show, warn, plot)
