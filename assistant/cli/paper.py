"""`download` and `reproduce`."""

from argparse import Namespace

from assistant.cli.terminal import progress_bar, say
from assistant.errors import AssistantError
from assistant.jobs import downloads, neural


def download(given: Namespace) -> None:
    with progress_bar() as progress:
        if given.what == "neural":
            folder = neural.install(given.source, progress)
        elif given.source:
            raise AssistantError("--from is only for the neural model.")
        else:
            folder = downloads.download(downloads.DOWNLOADS[given.what], progress)
    say(folder)


def reproduce(given: Namespace) -> None:
    from assistant.jobs.reproducing import reproduce_paper  # brings in matplotlib

    with progress_bar() as progress:
        result = reproduce_paper(given.output, given.books, given.questions, progress)
    say(result.summary, *result.figures.values(), result.numbers)
