"""How often each token has followed some context."""

from bisect import bisect_left, insort
from collections.abc import Iterable

from assistant.text.tokens import is_word


class Tally:
    def __init__(self, weights: Iterable[tuple[str, float]] = ()) -> None:
        self.weights = dict(weights)
        self.total = sum(self.weights.values())
        self._words = sorted(filter(is_word, self.weights))
        self._best: dict[tuple[str, int], list[str]] = {}

    def add(self, token: str, weight: float) -> None:
        if token not in self.weights and is_word(token):
            insort(self._words, token)
        self.weights[token] = self.weights.get(token, 0) + weight
        self.total += weight
        self._best.clear()

    def best(self, start: str, count: int) -> list[str]:
        """The heaviest words with this beginning."""
        first = bisect_left(self._words, start)
        end = bisect_left(self._words, start + "\U0010ffff", first)
        if end - first <= count:
            return self._words[first:end]
        if (start, count) not in self._best:
            fitting = self._words[first:end]
            self._best[start, count] = sorted(fitting, key=self.weights.__getitem__)[-count:]
        return self._best[start, count]
