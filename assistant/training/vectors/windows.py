"""Text as the kernel reads it: shuffled sentences, and in them each word with its context."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from assistant.language.arrays import Flags, Floats, Ids
from assistant.language.vocabulary import BOUNDARY_ID
from assistant.training.corpus import Corpus

_BATCH_TOKENS = 50_000


class Windows(NamedTuple):
    """The nth is words[centres[n]], amid words[firsts[n]] to words[lasts[n]]."""

    words: Ids
    centres: Ids
    firsts: Ids
    lasts: Ids


@dataclass(frozen=True)
class Sentences:
    """Some of a corpus's sentences. Each starts with its boundary."""

    tokens: Ids
    starts: Ids
    lengths: Ids
    weights: Floats

    @classmethod
    def of(cls, corpus: Corpus) -> "Sentences":
        boundaries = np.flatnonzero(corpus.tokens == BOUNDARY_ID)
        weights = corpus.weights[boundaries[:-1]].astype(np.float32)
        return cls(corpus.tokens, boundaries[:-1], np.diff(boundaries).astype(np.int32), weights)

    def __getitem__(self, some: slice | Ids) -> "Sentences":
        return Sentences(self.tokens, self.starts[some], self.lengths[some], self.weights[some])

    def parts(self, count: int) -> list["Sentences"]:
        """Contiguous, and as equal in weighted length as whole sentences allow."""
        reached = np.cumsum(self.lengths * self.weights, dtype=float)
        cuts = reached.searchsorted(np.linspace(0, reached[-1], count + 1)[1:-1], "right").tolist()
        return [self[start:end] for start, end in pairwise([0, *cuts, None])]

    def present(self, width: int) -> Flags:
        """Which of the `width` tokens occur. The sentences must be contiguous."""
        found = np.zeros(width, bool)
        if len(self.starts):
            found[self.tokens[self.starts[0] : self.starts[-1] + self.lengths[-1]]] = True
        return found

    @property
    def batch_count(self) -> int:
        return int(self.lengths @ self.weights) // _BATCH_TOKENS + 1

    def epoch(self, rng: np.random.Generator) -> Iterator[Ids]:
        """Batches of text. On average, each sentence comes as often as its weight says."""
        times = (self.weights + rng.random(len(self.weights))).astype(int)
        order = np.repeat(np.arange(len(times)), times)
        rng.shuffle(order)
        return (self[batch].text() for batch in np.array_split(order, self.batch_count))

    def text(self) -> Ids:
        """With a boundary after the last sentence too."""
        shifts = np.repeat(self.starts - (np.cumsum(self.lengths) - self.lengths), self.lengths)
        return np.append(self.tokens.take(shifts + np.arange(len(shifts))), np.int32(BOUNDARY_ID))


def chances_kept(counts: Floats, common: float) -> Floats:
    """word2vec's thinning of words that make up more than the `common` share of the text."""
    shares = counts / (counts.sum() or 1)
    ratio = np.divide(common, shares, out=np.zeros_like(shares), where=shares > 0)
    return np.minimum(np.sqrt(ratio) + ratio, 1).astype(np.float32)


def bags(text: Ids, chances: Floats, reach: int, rng: np.random.Generator) -> Windows:
    """As in word2vec: the words kept close up, and a random reach makes near ones count more."""
    words = text.compress(_drawn(text, chances, rng) | (text == BOUNDARY_ID))
    centres = np.flatnonzero(words != BOUNDARY_ID)
    opening, closing = _boundaries_around(words, centres)
    reaches = rng.integers(1, reach + 1, len(centres), np.int32)
    firsts = np.maximum(centres - reaches, opening + 1)
    return Windows(words, centres, firsts, np.minimum(centres + reaches, closing - 1))


def sequences(
    text: Ids, chances: Floats, reach: int, two_sided: float, rng: np.random.Generator
) -> Windows:
    """Every token keeps its place. All but a `two_sided` share end at their word, as in typing."""
    centres = np.flatnonzero(_drawn(text, chances, rng))
    opening, closing = _boundaries_around(text, centres)
    onward = reach * (rng.random(len(centres), np.float32) < two_sided)
    firsts = np.maximum(centres - reach, opening)
    return Windows(text, centres, firsts, np.minimum(centres + onward, closing))


def _drawn(text: Ids, chances: Floats, rng: np.random.Generator) -> Flags:
    return rng.random(len(text), np.float32) < chances.take(text)


def _boundaries_around(text: Ids, places: Ids) -> tuple[Ids, Ids]:
    is_boundary = text == BOUNDARY_ID
    boundaries, passed = np.flatnonzero(is_boundary), is_boundary.cumsum(dtype=np.int32)[places]
    return boundaries.take(passed - 1), boundaries.take(passed)
