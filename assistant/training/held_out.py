"""Setting text aside, so that weights are tuned on words that the statistics have not seen."""

from dataclasses import dataclass

import numpy as np

from assistant.language.vocabulary import BOUNDARY_ID, Vocabulary
from assistant.training.corpus import Corpus

LARGEST_SHARE = 0.1  # of any source
TOKENS = 30_000  # enough for a few dozen weights
LONGEST_PASSAGE = 8  # sentences; a passage, so that its words have their real context


@dataclass(frozen=True)
class Split:
    rest: Corpus
    passages: list[list[str]]
    largest_share: float  # that any source gave up


def hold_out(corpus: Corpus, vocabulary: Vocabulary, rng: np.random.Generator) -> Split:
    """Draw passages in proportion to their source's weight, as that is the text to do well on."""
    boundaries = np.flatnonzero(corpus.tokens == BOUNDARY_ID)
    sentences = int(np.clip(len(boundaries) // 500, 1, LONGEST_PASSAGE))
    edges = np.append(boundaries[:-1:sentences], boundaries[-1])
    lengths, weights = np.diff(edges), corpus.weights[edges[:-1]].astype(float)
    chances = np.minimum(TOKENS * weights / (weights @ lengths), LARGEST_SHARE)
    drawn = rng.random(len(chances)) < chances
    drawn[lengths.argmax()] = False  # something must be left to count
    passages = [
        [vocabulary.forms[token] for token in corpus.tokens[start : end + 1]]
        for start, end in zip(edges[:-1][drawn], edges[1:][drawn], strict=True)
    ]
    rest = corpus.only(np.append(np.repeat(~drawn, lengths), True))
    return Split(rest, passages, float(chances.max()))
