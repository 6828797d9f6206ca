"""`download` and `reproduce`."""

from argparse import Namespace

from assistant.cli.terminal import progress_bar
from assistant.jobs import downloads


def download(given: Namespace) -> None:
    with progress_bar() as progress:
        folder = downloads.download(downloads.DOWNLOADS[given.what], progress)
    print(folder)


def reproduce(given: Namespace) -> None:
    from assistant.jobs.reproducing import reproduce_paper  # brings in matplotlib

    with progress_bar() as progress:
        result = reproduce_paper(given.output, given.books, given.questions, progress)
    print(result.summary, *result.figures.values(), result.numbers, sep="\n")
