"""`train`."""

from argparse import Namespace
from pathlib import Path

from assistant.cli.terminal import progress_bar
from assistant.errors import AssistantError
from assistant.language.storage import check_destination, save_model
from assistant.training.options import Options
from assistant.training.sources import Source
from assistant.training.train import train


def run(given: Namespace) -> None:
    sources = list(map(parse_source, given.sources))
    options = Options(
        name=given.name,
        history=given.history,
        dimensions=given.dimensions,
        prune=given.prune,
        seed=given.seed,
        word_lists=tuple(given.word_list),
        exclude=tuple(given.exclude),
    )
    check_destination(given.output)
    with progress_bar() as progress:
        model = train(sources, options, progress.between(0, 0.92))
        progress.step("Saving", 0.92)
        save_model(model, given.output)
    print(f"Trained on {model.record['words']:,} words, and saved as {given.output}.")


def parse_source(text: str) -> Source:
    """`PATH` or `PATH=WEIGHT`."""
    path, _, weight = text.rpartition("=")
    if not path or Path(text).exists():
        return Source(Path(text))
    try:
        return Source(Path(path), float(weight))
    except ValueError:
        raise AssistantError(f"In {text}, the weight after = must be a number.") from None
