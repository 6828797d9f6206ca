"""Mixing someone's added documents with the main model, as far as the page is like them."""

from collections.abc import Sequence

import numpy as np

from assistant.language.arrays import Floats
from assistant.language.forecast import Forecast
from assistant.language.model import Addition, Statistics
from assistant.language.vocabulary import UNKNOWN_ID
from assistant.text.context import Gap
from assistant.text.tokens import is_word

RECENT_TOKENS = 24
ODDS_ON_AN_EMPTY_PAGE = 1.0  # that it will be like the documents
LEAST_LIKENESS = 0.05  # so that the documents' names can be reached from any page
GUESSED_BY_MAIN = 0.7  # of what the documents would guess with no help from the context
_SUREST = 20  # no single word shifts the odds by more than this factor


class AddedForecast(Forecast):
    def __init__(self, addition: Addition, main: Statistics, gap: Gap) -> None:
        super().__init__(addition.vocabulary, addition.ngrams, gap)
        self._ngrams = addition.ngrams
        share = share_on_page(addition, main, gap.before)
        guessed = addition.ngrams.backoff(self.history)
        # By judgment: the odds double where the documents know the context well, and fall to a
        # quarter where they have never seen it.
        odds = share / (1 - share) * (1.5 - guessed) ** 2
        self._share, self._handed_over = odds / (1 + odds), GUESSED_BY_MAIN * guessed

    def mixed(self, words: Sequence[str], main: Floats, anywhere: Floats) -> Floats:
        """Given the main model's probabilities of these keys, here and out of context."""
        ids = self.vocabulary.ids_of_keys(words)
        known = ids != UNKNOWN_ID
        own, unigram = self.probabilities[ids] * known, self._ngrams.unigram[ids] * known
        # A few pages know which words the writer uses, but the main model knows where they fit.
        pairs = len(self._ngrams.levels[0].shares.keys)
        favoured = main * np.sqrt((pairs * unigram + 0.5) / (pairs * anywhere + 0.5))
        own = own + self._handed_over * (favoured - unigram)
        return main + self._share * (own - main)

    def likeliest_after(self, words: Sequence[str]) -> tuple[str, float]:
        """The key that the documents most expect after these fill the gap, and its probability.

        On a page unlike them it is less sure, but never nothing: those words are evidence too.
        """
        chances = self._ngrams.distribution([*self.history, *map(self.vocabulary.id, words)])
        return self.vocabulary.keys[chances.argmax()], float(chances.max()) * self._share**0.5


def word_probabilities(model: Addition | Statistics, tokens: Sequence[str]) -> Floats:
    """The n-gram's for each word among the tokens, and 0 for one that it lacks."""
    ids = model.vocabulary.ids(tokens)
    probabilities = model.ngrams.along(ids) * (ids != UNKNOWN_ID)
    return probabilities[np.fromiter(map(is_word, tokens), bool)]


def lifts(addition: Addition, main: Statistics, tokens: Sequence[str]) -> Floats:
    """How many times likelier the documents find each word than the main model does."""
    rarest = 1e-8
    own, general = word_probabilities(addition, tokens), word_probabilities(main, tokens)
    return (own + rarest) / (general + rarest)


def share_on_page(addition: Addition, main: Statistics, tokens: Sequence[str]) -> float:
    """Its tuned weight, times the chance by Bayes' rule that this page is like the documents."""
    evidence = 1 + addition.weight * (lifts(addition, main, tokens[-RECENT_TOKENS:]) - 1)
    odds = ODDS_ON_AN_EMPTY_PAGE * float(np.minimum(evidence, _SUREST).prod(dtype=float))
    return addition.weight * max(odds / (1 + odds), LEAST_LIKENESS)
