"""How often each token has followed some context."""

from bisect import bisect_left, insort
from collections.abc import Iterable
from itertools import filterfalse

from assistant.text.tokens import MARKS

OFFERS = 6  # words that a tally puts forward
_IS_MARK = frozenset(MARKS).__contains__


class Tally:
    def __init__(self, weights: Iterable[tuple[str, float]] = ()) -> None:
        self.weights = dict(weights)
        self.total, self.kinds = sum(self.weights.values()), len(self.weights)
        self._words = sorted(filterfalse(_IS_MARK, self.weights))
        self._best: dict[str, list[str]] = {}

    def add(self, token: str, weight: float) -> None:
        is_new = token not in self.weights
        self.weights[token] = self.weights.get(token, 0) + weight
        self.total += weight
        self.kinds += is_new
        if _IS_MARK(token):
            return
        if is_new:
            insort(self._words, token)
        for start in (token[:length] for length in range(len(token) + 1)):
            if start in self._best:  # weights only grow, so no other word can have come in
                self._best[start] = self._heaviest(dict.fromkeys([*self._best[start], token]))

    def scale(self, token: str, factor: float) -> None:
        if token in self.weights:
            self.total -= (1 - factor) * self.weights[token]
            self.weights[token] *= factor
            for length in range(len(token) + 1):
                self._best.pop(token[:length], None)

    def best(self, start: str) -> list[str]:
        """The heaviest words with this beginning, the very heaviest last."""
        if start not in self._best:
            first = bisect_left(self._words, start)
            end = bisect_left(self._words, start + "\U0010ffff", first)
            if end - first < 2:
                return self._words[first:end]
            self._best[start] = self._heaviest(self._words[first:end])
        return self._best[start]

    def _heaviest(self, words: Iterable[str]) -> list[str]:
        return sorted(words, key=self.weights.__getitem__)[-OFFERS:]
