"""Bending the model's probabilities toward what this writer, and this page, have said before."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import repeat

import numpy as np

from assistant.language.arrays import Floats
from assistant.personal.memory import Memory
from assistant.personal.page import Page
from assistant.personal.writing import contexts


@dataclass(frozen=True)
class Trust:
    """Fitted by benchmarks/fit_learning.py, on documents that the trained model had not read."""

    # The share of the model's "some unknown word" that each such word takes. It is set by
    # judgment: a name just typed must come back at its first letters, though few recur.
    new_word: float = 0.02
    lift_power: float = 0.44
    lift_smoothing: float = 0.47
    writer: float = 0.18  # the share of the writer's own word counts, once there are many
    writer_words: float = 7700.0  # at which half of that share is reached
    page: float = 0.054
    page_words: float = 370.0
    page_sequences: float = 1.1  # what one on the page is worth, in uses
    # The model's say against the uses after a context, for each different token seen there...
    novelty: tuple[float, ...] = (12.0, 6.8, 3.8, 1.4)
    caution: tuple[float, ...] = (48.0, 7.9, 0.07, 0.005)  # ...and in any case


@dataclass(frozen=True)
class Uses:
    """Rows are tallies: the writer's and the page's overall, then theirs after each context."""

    of_candidates: Floats
    totals: Sequence[float] | Floats
    kinds: Sequence[int] | Floats  # of token after each context

    @property
    def words_written(self) -> float:
        return self.totals[0] + self.totals[1]


def blend(model: Floats, anywhere: Floats, unknown: Floats, uses: Uses, trust: Trust) -> Floats:
    """Beside the model's probabilities here, it takes those out of context, and for each candidate
    that the model lacks, its probability of any such word here."""
    counts, totals, kinds = uses.of_candidates, uses.totals, uses.kinds
    # A word that is used more than the model expects gains wherever it fits...
    expected = uses.words_written * anywhere + trust.lift_smoothing
    lift = ((counts[0] + counts[1] + trust.lift_smoothing) / expected) ** trust.lift_power
    # ...and is added in too, since the model may not know it at all.
    writer = trust.writer / (totals[0] + trust.writer_words)
    page = trust.page / (totals[1] + trust.page_words)
    rest = 1 - writer * totals[0] - page * totals[1]
    blended = (
        rest * lift * (model + trust.new_word * unknown) + writer * counts[0] + page * counts[1]
    )
    # Witten-Bell: a context that was always followed by the same word is believed sooner.
    for length, row in enumerate(range(2, len(counts), 2)):
        doubt = trust.novelty[length] * kinds[length] + trust.caution[length]
        seen = counts[row] + trust.page_sequences * counts[row + 1]
        total = totals[row] + trust.page_sequences * totals[row + 1]
        blended = (seen + doubt * blended) / (total + doubt)
    return blended


class Habits:
    """The tallies that bear on one gap."""

    def __init__(self, memory: Memory, page: Page, history: Sequence[str]) -> None:
        self._tallies = [memory.overall, page.overall]
        for context in contexts(history):
            pair = memory.after(context), page.after(context)
            if not any(tally.weights for tally in pair):
                break
            self._tallies += pair
        self._unit = 1 / memory.worth  # of the writer's tallies; the page's count plain uses
        self._totals = [tally.total for tally in self._tallies]
        self._totals[::2] = [total * self._unit for total in self._totals[::2]]
        pairs = zip(self._tallies[2::2], self._tallies[3::2], strict=True)
        self._kinds = [max(writers.kinds, pages.kinds) for writers, pages in pairs]

    def offers(self, start: str) -> list[str]:
        """The most used words with this beginning."""
        return [word for tally in self._tallies for word in tally.best(start)]

    def likeliest(self) -> list[str]:
        """The words that have most often followed the longest context that has been seen."""
        return [word for tally in self._tallies[2:][-2:] for word in tally.best("")[-1:]]

    def uses(self, candidates: Sequence[str]) -> Uses:
        counts = np.zeros((len(self._tallies), len(candidates)))
        for row, tally in enumerate(self._tallies):
            if tally.weights:
                counts[row] = np.fromiter(map(tally.weights.get, candidates, repeat(0.0)), float)
        counts[::2] *= self._unit
        return Uses(counts, self._totals, self._kinds)
