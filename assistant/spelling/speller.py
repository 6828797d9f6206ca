"""Words that some letters may stand for, though they do not spell them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from assistant.language.arrays import Floats, Ids, largest
from assistant.language.forecast import Forecast
from assistant.language.vocabulary import FIRST_WORD_ID, Vocabulary
from assistant.spelling.channel import likelihoods
from assistant.spelling.costs import Costs
from assistant.spelling.index import LONGEST, Index
from assistant.text.tokens import bare, key

SHORTEST = 2  # one letter could stand for anything
COMPARED = 120  # words from the rough search whose slips are counted
GUESSES = 12
_FEW_LETTERS, _COMMON_WORDS = 3, 10_000  # so few wrong letters are no evidence for a rare word
_STRAY_CAPITAL = 0.1  # those who misspell also put capitals where none belong
_STRAY_MARK = 0.03  # an apostrophe or accent in a word that has none
_OUT_OF_PLACE = 0.5  # the context must not hide a close spelling: it may be wrong itself
_FAR_FETCHED = np.exp(-12)

# An unknown word is taken for a misspelling if it is likelier to arise as one than as a new word,
# or is one slip from any longer word. Set by judgment.
_NEW_WORD = 3e-3  # the chance of a new word of a given length...
_LIKELY_LETTERS = 12  # ...which is shared among this many choices for each of its letters
_RAREST = 2e-9
_LONGER_WORD, _ONE_SLIP = 6, np.exp(-7)


@dataclass(frozen=True)
class Meant:
    word: str
    odds: float  # that it would be written at all, and misspelled like this
    is_one_slip: bool  # in a word long enough for that to be no coincidence


class Speller:
    def __init__(self, vocabulary: Vocabulary, unigram: Floats, costs: Costs | None = None) -> None:
        self._vocabulary, self._costs = vocabulary, costs or Costs()
        self._unigram, self._out_of_place = unigram, _OUT_OF_PLACE * unigram
        words = np.arange(FIRST_WORD_ID, len(vocabulary))
        common = words[largest(unigram[words], _COMMON_WORDS)]
        self._all = Index(vocabulary.bare_keys, words, self._out_of_place)
        self._common = Index(vocabulary.bare_keys, common, self._out_of_place)
        self.word_meant = lru_cache(maxsize=50_000)(self._word_meant)
        self._after_two_letters = lru_cache(maxsize=1000)(self._begun_with)

    def guesses(
        self, typed: str, forecast: Forecast, own_words: Sequence[str], finished: bool
    ) -> dict[str, float]:
        """P(typed | word) by key, for the likeliest of the vocabulary and of `own_words`."""
        letters = bare(key(typed))
        if not SHORTEST <= len(letters) <= LONGEST:
            return {}
        if len(letters) == SHORTEST and not finished and letters == key(typed):
            ids, fit = self._after_two_letters(letters)
            return self._likeliest(typed, forecast, ids, fit)
        ids = self.rivals(letters, forecast.probabilities)
        keys = [*map(self._vocabulary.keys.__getitem__, ids.tolist()), *own_words]
        spellings = [
            *map(self._vocabulary.bare_keys.__getitem__, ids.tolist()),
            *map(bare, own_words),
        ]
        fit = likelihoods(letters, spellings, self._costs, finished)
        if (start := key(typed)) != letters:
            fit *= [
                _STRAY_MARK if each == plain else 1
                for each, plain in zip(keys, spellings, strict=True)
            ]
            spellings, letters = keys, start
        if not finished:  # a word that the letters really begin needs no guess
            fit *= [not spelling.startswith(letters) for spelling in spellings]
        own = zip(own_words, fit[len(ids) :].tolist(), strict=True)
        return self._likeliest(typed, forecast, ids, fit[: len(ids)]) | {
            word: each for word, each in own if each > _FAR_FETCHED
        }

    def _likeliest(self, typed: str, forecast: Forecast, ids: Ids, fit: Floats) -> dict[str, float]:
        here = forecast.probabilities[ids]
        merit = fit * (here + self._out_of_place[ids])
        merit *= np.maximum(forecast.fit_of_capital(typed, ids), _STRAY_CAPITAL)
        best = largest(merit, GUESSES)
        found = zip(ids[best].tolist(), (merit[best] / here[best]).tolist(), strict=True)
        return {self._vocabulary.keys[word]: each for word, each in found if each}

    def _begun_with(self, letters: str) -> tuple[Ids, Floats]:
        """Guesses for two letters. They recur so often that these are worked out only once."""
        ids = self._common.similar(letters, self._unigram, 4 * COMPARED)
        spellings = [self._vocabulary.bare_keys[word] for word in ids.tolist()]
        fit = likelihoods(letters, spellings, self._costs, finished=False)
        return ids, fit * [not spelling.startswith(letters) for spelling in spellings]

    def rivals(self, letters: str, probabilities: Floats) -> Ids:
        """The words whose slips are worth counting."""
        if len(letters) <= _FEW_LETTERS:
            return self._common.similar(letters, probabilities, COMPARED // 2)
        return self._all.similar(letters, probabilities, COMPARED)

    def _word_meant(self, unknown: str) -> Meant | None:
        """The word that this most likely misspells, unless it seems to be a new one."""
        letters = bare(unknown)
        if not SHORTEST <= len(letters) <= LONGEST:
            return None
        ids = self.rivals(letters, self._unigram)
        spellings = [self._vocabulary.bare_keys[word] for word in ids.tolist()]
        fit = likelihoods(letters, spellings, self._costs, finished=True)
        as_new = max(_NEW_WORD / _LIKELY_LETTERS ** len(letters), _RAREST)
        one_slip = len(letters) >= _LONGER_WORD and bool(fit.max() > _ONE_SLIP)
        odds = fit * self._unigram[ids]
        if not one_slip and odds.sum() < as_new:
            return None
        return Meant(self._vocabulary.keys[ids[odds.argmax()]], float(odds.max()), one_slip)
