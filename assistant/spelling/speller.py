"""Words that some letters may stand for, though they do not spell them."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from assistant.language.arrays import Floats, largest
from assistant.language.forecast import Forecast
from assistant.language.vocabulary import FIRST_WORD_ID, Vocabulary
from assistant.spelling.channel import likelihoods
from assistant.spelling.costs import Costs
from assistant.spelling.index import LONGEST, Index
from assistant.text.tokens import bare, key

SHORTEST = 2  # one letter could stand for anything
COMPARED = 120  # words from the rough search whose slips are counted
GUESSES = 12
_STRAY_CAPITAL = 0.1  # those who misspell also put capitals where none belong
_STRAY_MARK = 0.03  # an apostrophe or accent in a word that has none
_FAR_FETCHED = np.exp(-12)

# An unknown word is taken for a misspelling if a known one is this likely to be typed so, given
# that word, and over all text. Set by judgment: one plain slip in a rare word, two in a common one.
_CLOSE = np.exp(-5.5)
_PLAUSIBLE = 3e-9


class Speller:
    def __init__(self, vocabulary: Vocabulary, unigram: Floats, costs: Costs | None = None) -> None:
        self._vocabulary, self._costs = vocabulary, costs or Costs()
        self._index = Index(vocabulary.bare_keys)
        self._unigram, self._log_unigram = unigram, np.log(unigram)
        self.resembles_a_word = lru_cache(maxsize=50_000)(self._resembles_a_word)

    def guesses(
        self, typed: str, forecast: Forecast, own_words: Sequence[str], finished: bool
    ) -> dict[str, float]:
        """P(typed | word) by key, for the likeliest of the vocabulary and of `own_words`."""
        letters = bare(key(typed))
        if not SHORTEST <= len(letters) <= LONGEST:
            return {}
        ids = self._index.similar(letters, forecast.logs, COMPARED)
        ids = ids[ids >= FIRST_WORD_ID]
        keys = [*map(self._vocabulary.keys.__getitem__, ids.tolist()), *own_words]
        spellings = list(map(bare, keys))
        fit = likelihoods(letters, spellings, self._costs, finished)
        if (start := key(typed)) != letters:
            fit *= [
                _STRAY_MARK if each == plain else 1
                for each, plain in zip(keys, spellings, strict=True)
            ]
            spellings, letters = keys, start
        if not finished:  # a word that the letters really begin needs no guess
            fit *= [not spelling.startswith(letters) for spelling in spellings]
        known = fit[: len(ids)]
        known *= np.maximum(forecast.fit_of_capital(typed, ids), _STRAY_CAPITAL)
        best = largest(known * forecast.probabilities[ids], GUESSES).tolist()
        own = (place for place in range(len(ids), len(keys)) if fit[place] > _FAR_FETCHED)
        return {keys[place]: float(fit[place]) for place in (*best, *own) if fit[place]}

    def _resembles_a_word(self, unknown: str) -> bool:
        letters = bare(unknown)
        if not SHORTEST <= len(letters) <= LONGEST:
            return False
        ids = self._index.similar(letters, self._log_unigram, COMPARED)
        spellings = [self._vocabulary.bare_keys[word] for word in ids.tolist()]
        fit = likelihoods(letters, spellings, self._costs, finished=True) * (ids >= FIRST_WORD_ID)
        return bool(((fit > _CLOSE) | (fit * self._unigram[ids] > _PLAUSIBLE)).any())
