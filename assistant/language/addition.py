"""How much someone's added documents should count on the page being written."""

from collections.abc import Sequence

import numpy as np

from assistant.language.arrays import Floats
from assistant.language.model import Addition, Statistics
from assistant.language.vocabulary import UNKNOWN_ID
from assistant.text.tokens import is_word

RECENT_TOKENS = 24
ODDS_ON_AN_EMPTY_PAGE = 0.5  # that it will be like the documents
LEAST_LIKENESS = 0.05  # so that the documents' names can be reached from any page
_SUREST = 20  # no single word shifts the odds by more than this factor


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
