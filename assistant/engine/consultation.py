"""One gap's ranking with the neural model's evidence in it."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from assistant.engine.balance import Balance
from assistant.engine.mixture import Mixture
from assistant.language.arrays import Floats, Ids, largest
from assistant.language.forecast import SKIPS_A_CAPITAL
from assistant.language.vocabulary import UNKNOWN_ID
from assistant.neural.openings import casings
from assistant.neural.outlook import Outlook, Shares
from assistant.neural.pieces import Tokens
from assistant.text.tokens import key

_SHORTLIST = 40  # words that the network adds to the hybrid's
_LEAST_FIT = 1e-3
# For a word that only the network knows. Set by judgment, to keep out fragments and inventions.
_HANGS_TOGETHER = 0.05
_SURELY_ENDS = 0.6
_SHORTEST_NEW_WORD = 5


class Choice(NamedTuple):
    word: str  # a key
    written: str  # as the network would write it
    chance: float  # that it is the one wanted, given the letters typed


@dataclass(frozen=True)
class Ranking:
    choices: list[Choice]  # best first
    unfinished: list[tuple[Tokens, float]]  # the network's leads that are no word yet


class Expectation:
    """The network and the n-gram together, over the whole vocabulary."""

    def __init__(self, outlook: Outlook, ngram: Floats, exponent: Floats, *fits: float) -> None:
        self.shares = Shares(outlook, ngram, *fits)
        lifts = self.shares.lifts()
        self.of_a_word = float(ngram @ lifts)  # that a word comes next, and not a mark
        self.mean = ngram * lifts ** np.float32(exponent)
        self.total = self.mean.sum() + np.float32(1e-30)


class Consultation:
    """Like a `Mixture`, it is made once for a word. Its `outlook` grows as words are tried."""

    def __init__(self, mixture: Mixture, outlook: Outlook, balance: Balance) -> None:
        self.mixture, self.outlook, self.balance = mixture, outlook, balance
        self.exponent = balance.exponent(len(outlook.page))
        self.new_words: dict[str, str] = {}  # that only the network knows, as it writes them
        self._forecast, self._knowledge = mixture.prediction.forecast, mixture.knowledge
        self._expectations: dict[tuple[float, float], Expectation] = {}

    def candidates(self, typed: str, count: int, finished: bool) -> dict[str, float]:
        """The mixture's, and the words of the vocabulary and the page that the network favours."""
        fits = self.mixture.candidates(typed, count, finished)
        if finished:
            return fits
        vocabulary, start = self._forecast.vocabulary, key(typed)
        fitting = vocabulary.starting_with(typed)
        best = largest(self.expectation(typed).mean[fitting], _SHORTLIST) + fitting.start
        more = [*map(vocabulary.keys.__getitem__, best.tolist()), *self._unknown_on_page]
        self._add(fits, typed, [word for word in more if word.startswith(start)])
        return fits

    def rank(self, typed: str, fits: dict[str, float], finished: bool) -> Ranking:
        unfinished = [] if finished else self._follow_leads(typed, fits)
        words = list(fits)
        ids = self._forecast.vocabulary.ids_of_keys(words)
        hybrid = self.mixture.trained(ids)
        neural, written = self.neural(typed, words, ids)
        total = self.expectation("").total
        if self.mixture.gap.after:  # the network cannot see that text, and must not dilute it
            neural = neural * np.where(hybrid > 0, hybrid / self._forecast.probabilities[ids], 1)
        general = self.balance.mixed(hybrid, neural, self.exponent, total)
        general = self.mixture.with_documents(general, words, ids)
        ngram, uses = self._forecast.probabilities, self.mixture.habits.uses(words)
        scores = self._knowledge.with_habits(general, ngram, ids, uses, self.balance.trust)
        scores = scores * list(fits.values())
        whole = float(scores.sum() + 1e-30) if typed else 1
        choices = map(Choice, words, written, (scores / whole).tolist())
        return Ranking(
            sorted(choices, key=lambda each: -each.chance),
            [(path, chance / whole) for path, chance in unfinished],
        )

    def neural(self, typed: str, words: list[str], ids: Ids) -> tuple[Floats, list[str]]:
        """Each word's probability, and its likeliest casing."""
        vocabulary = self._forecast.vocabulary
        forms = [
            self.form(word) if known == UNKNOWN_ID else vocabulary.forms[known]
            for word, known in zip(words, ids.tolist(), strict=True)
        ]
        found = self.expectation(typed).shares.probabilities(self.outlook, ids, forms)
        ways = found.argmax(axis=1).tolist()
        written = [casings(form)[way] for form, way in zip(forms, ways, strict=True)]
        # The network has its own view of capitals, so the hybrid's, which comes later, is undone.
        fit = np.maximum(self.mixture.fit_of_capital(typed, words), _LEAST_FIT)
        return found.sum(axis=1) / fit, written

    def expectation(self, typed: str) -> Expectation:
        fits = (1.0, 1.0)
        if typed and not self.mixture.gap.starts_sentence:
            fits = (_LEAST_FIT, 1) if typed[0].isupper() else (1, SKIPS_A_CAPITAL)
        if fits not in self._expectations:
            ngram = self._forecast.probabilities
            self._expectations[fits] = Expectation(self.outlook, ngram, self.exponent, *fits)
        return self._expectations[fits]

    def form(self, word: str) -> str:
        return self.new_words.get(word) or self._knowledge.form(word, self.mixture.page)

    def may_offer(self, word: str) -> bool:
        return word in self.new_words or self._knowledge.may_offer(word, self.mixture.page)

    @cached_property
    def _unknown_on_page(self) -> list[str]:
        return [w for w in self.mixture.page.overall.weights if not self._knowledge.knows(w)]

    @cached_property
    def _text_read(self) -> str:
        return key(self.outlook.openings.pieces.decode(self.outlook.page))

    def _add(self, fits: dict[str, float], typed: str, words: list[str]) -> None:
        new = [word for word in words if word not in fits]
        fits |= zip(new, self.mixture.fit_of_capital(typed, new), strict=True)

    def _follow_leads(self, typed: str, fits: dict[str, float]) -> list[tuple[Tokens, float]]:
        """Adds the words among the network's leads to `fits`, and returns the untried others."""
        words, unfinished = [], []
        for written, path, chance in self.outlook.leads(key(typed)):
            word = key(written)
            if self._knowledge.knows(word) or word in fits:
                words.append(word)
            elif path not in self.outlook.next:
                unfinished.append((path, chance * self.balance.unknown))
            elif self._is_real(word, path):
                self.new_words[word] = written
                words.append(word)
        self._add(fits, typed, words)
        return unfinished

    def _is_real(self, word: str, path: Tokens) -> bool:
        """The network also copies: a typo or part of a password must not come back by this way."""
        knowledge = self._knowledge
        return (
            len(word) >= _SHORTEST_NEW_WORD
            and self.outlook.goes_on(path) > _HANGS_TOGETHER
            and self.outlook.ends(path) > _SURELY_ENDS
            and word not in self._text_read
            and not knowledge.is_banned(word)
            and not knowledge.holds_banned(word)
            and not knowledge.is_doubtful(word, self.mixture.page)
        )
