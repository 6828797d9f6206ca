"""`train`."""

from argparse import Namespace
from pathlib import Path

from assistant.cli.given import fields_from
from assistant.cli.terminal import progress_bar, say
from assistant.errors import AssistantError
from assistant.jobs.training import train_model
from assistant.training.options import Options
from assistant.training.sources import Source


def run(given: Namespace) -> None:
    sources = list(map(parse_source, given.sources))
    options = fields_from(given, Options)
    if given.add_to_bundled and (
        (options.history, options.dimensions, options.prune, options.semantics)
        != (Options.history, Options.dimensions, Options.prune, Options.semantics)
    ):
        raise AssistantError(
            "--history, --dimensions, --prune and --semantics apply only from nothing."
        )
    with progress_bar() as progress:
        model = train_model(sources, given.output, options, given.add_to_bundled, None, progress)
    say(f"Saved as {model.path}. Words read: {model.words:,}.")


def parse_source(text: str) -> Source:
    """`PATH` or `PATH=WEIGHT`."""
    path, _, weight = text.rpartition("=")
    if not path or Path(text).exists():
        return Source(Path(text))
    try:
        return Source(Path(path), float(weight))
    except ValueError:
        raise AssistantError(f"In {text}, the weight after = must be a number.") from None
