"""`vectors`."""

from argparse import Namespace
from statistics import fmean

from assistant.cli.given import chosen_model
from assistant.cli.terminal import progress_bar, say
from assistant.engine import open_model
from assistant.errors import AssistantError
from assistant.jobs.vectors import NEIGHBOURS, compare_spaces, export_vectors
from assistant.language import related
from assistant.text.offensive import offensive_words


def neighbours(given: Namespace) -> None:
    statistics = open_model(chosen_model(given)).statistics
    offensive = offensive_words()
    hidden = offensive.slurs | offensive.obscenities
    found = related.neighbours(statistics, given.word, given.count, hidden)
    if not found:
        raise AssistantError(f"This model has not seen enough of “{given.word}” to place it.")
    for word, closeness in found.items():
        say(f"{closeness:.3f}  {word}")


def compare(given: Namespace) -> None:
    with progress_bar() as progress:
        found = compare_spaces(chosen_model(given), given.other, given.words, progress)
    rows = [(each.word, each.distance, each.shared_percent) for each in found]
    _, distances, shares = zip(*rows, strict=True)
    mean = f"mean of {len(rows)}", fmean(distances), fmean(shares)
    say(f"{'word':<20}distance  shared among the {NEIGHBOURS} nearest")
    for word, distance, share in [*rows, mean] if given.words else [mean]:
        say(f"{word:<20}{distance:8.3f}  {share:3.0f}%")


def export(given: Namespace) -> None:
    with progress_bar() as progress:
        count = export_vectors(chosen_model(given), given.output, given.binary, progress)
    say(f"Wrote the vectors of {count:,} words to {given.output}.")
