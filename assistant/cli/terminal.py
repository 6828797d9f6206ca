"""Showing a long job in a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tqdm import tqdm

from assistant.progress import SILENT, Progress


@contextmanager
def progress_bar(plot: Callable[[dict[str, float]], None] = SILENT.plot) -> Iterator[Progress]:
    """On standard error. A log file gets a line for each stage in place of the moving bar."""
    layout = "{percentage:3.0f}% |{bar:24}| {remaining} left  {desc}"
    with tqdm(total=1.0, bar_format=layout, disable=None, leave=False, smoothing=0) as bar:
        shown = ""

        def say(message: str) -> None:
            tqdm.write(message, sys.stderr)

        def show(stage: str, done: float) -> None:
            nonlocal shown
            if not bar.disable:
                bar.set_description_str(stage, refresh=stage != shown)
                bar.update(min(done, 1) - bar.n)
            elif stage != shown:
                say(f"{done:4.0%} {stage}")
            shown = stage

        yield Progress(show, say, plot)
