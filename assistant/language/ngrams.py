"""An interpolated n-gram: P(w | h) = share(h, w) + backoff(h) × P(w | h without its oldest)."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import prod

import numpy as np

from assistant.language.arrays import Floats, Ids
from assistant.language.table import MISSING, Quantised, Table
from assistant.language.vocabulary import BOUNDARY_ID

ORDER = 4


@dataclass(frozen=True)
class Level:
    """The n-grams of one length. A history's row is its place in the level below."""

    shares: Table
    backoffs: Quantised


@dataclass(frozen=True)
class NGrams:
    unigram: Floats
    levels: tuple[Level, ...]  # from bigrams up

    def distribution(self, history: Sequence[int]) -> Floats:
        """P(w | history) for every w."""
        parts, remaining = [], 1.0
        for level, row in reversed(self._rows(history)):
            if row != MISSING:
                words, shares = level.shares.row(int(row))
                parts.append((words, remaining * shares))
                remaining *= float(level.backoffs[row])
        probabilities = remaining * self.unigram
        for words, shares in parts:
            np.add.at(probabilities, words, shares)
        return probabilities

    def backoff(self, history: Sequence[int]) -> float:
        """The share of P(w | history) that is left to the unigram."""
        rows = self._rows(history)
        return prod(float(level.backoffs[row]) for level, row in rows if row != MISSING)

    def probability(self, history: Sequence[Ids | int], word: Ids | int) -> Floats:
        """P(word | history), where any of the tokens may be an array of alternatives."""
        probability = self.unigram[word]
        for level, row in self._rows(history):
            if len(level.backoffs.codes):
                backoff = np.where(row == MISSING, 1, level.backoffs[row])
                probability = level.shares.at(row, word) + backoff * probability
        return probability

    def along(self, tokens: Ids) -> Floats:
        """The probability of each token of a text, after those before it."""
        padded = np.append([BOUNDARY_ID] * (ORDER - 1), tokens)
        return self.probability([padded[n : n + len(tokens)] for n in range(ORDER - 1)], tokens)

    def _rows(self, history: Sequence[Ids | int]) -> list[tuple[Level, Ids | int]]:
        """The row of the last token, of the last two, and so on, each in its level."""
        rows = []
        for length, level in enumerate(self.levels[: len(history)], 1):
            row, *later = history[-length:]
            for below, token in zip(self.levels, later, strict=False):
                row = below.shares.find(row, token)
            rows.append((level, row))
        return rows
