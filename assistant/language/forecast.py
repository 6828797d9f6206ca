"""An n-gram's view of one gap, narrowed as letters are typed."""

import numpy as np

from assistant.language.arrays import Floats, Ids, largest
from assistant.language.ngrams import ORDER, NGrams
from assistant.language.vocabulary import BOUNDARY_ID, Vocabulary
from assistant.text.context import Gap
from assistant.text.tokens import key

SKIPS_A_CAPITAL = 0.3  # set by judgment: finished text does not show it


class Forecast:
    def __init__(self, vocabulary: Vocabulary, ngrams: NGrams, gap: Gap) -> None:
        self.vocabulary = vocabulary
        self.starts_sentence = gap.starts_sentence
        self.history = [BOUNDARY_ID, *map(vocabulary.id, gap.sentence_so_far[1 - ORDER :])]
        self.probabilities = ngrams.distribution(self.history)

    def shortlist(self, typed: str, size: int) -> tuple[Ids, Floats]:
        """The likeliest words that `typed` may begin, in order of id, and P(typed | word)."""
        words = self.vocabulary.starting_with(typed)
        if not typed:
            best = largest(self.probabilities[words], size)
            return best + words.start, np.ones(len(best), np.float32)
        fit = self.fit_of_capital(typed, words) * self.vocabulary.fit_of_marks(key(typed))
        best = largest(self.probabilities[words] * fit, size)
        best = best[fit[best] > 0]
        return best + words.start, fit[best]

    def fit_of_capital(self, typed: str, words: slice | Ids) -> Floats:
        share = self.vocabulary.capital_share[words]
        if self.starts_sentence or (typed.isupper() and len(typed) > 1):
            return np.ones_like(share)
        return share if typed[0].isupper() else 1 - share * (1 - SKIPS_A_CAPITAL)
