"""The words on the page, ahead of the caret. They count at once, and are stored nowhere."""

from collections import Counter
from collections.abc import Iterator
from functools import reduce

from assistant.personal.tally import Tally
from assistant.personal.writing import Passage, Spelling
from assistant.text.tokens import MARKS


class Page:
    def __init__(self, text: str) -> None:
        self.text = text
        self._passage = Passage(text)
        self.keys = self._passage.keys
        counts = Counter(self.keys)
        for mark in MARKS:
            del counts[mark]
        self.overall = Tally(counts.items())

    def after(self, context: str) -> Tally:
        tokens, keys = context.split(), self.keys
        followers = Counter(
            keys[place + 1]
            for place in self._places(tokens[-1])
            if place + 1 < len(keys) and keys[place + 1 - len(tokens) : place + 1] == tokens
        )
        return Tally(followers.items())

    def spelling(self, word: str) -> Spelling | None:
        if word not in self.overall.weights:
            return None
        latest = list(self._places(word))[-Spelling.LONGEST_LEAD :]
        return reduce(Spelling.then, map(self._passage.spelling_at, latest))

    def _places(self, token: str) -> Iterator[int]:
        place = -1
        for _ in range(int(self.overall.weights.get(token, 0)) or self.keys.count(token)):
            place = self.keys.index(token, place + 1)
            yield place
