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
        self._spaced = " ".join(["", *self.keys, ""])
        counts = Counter(self.keys)
        for mark in MARKS:
            counts.pop(mark, None)
        self.overall = Tally(counts.items())

    def after(self, context: str) -> Tally:
        followers: dict[str, int] = {}
        for follower in self._followers(context):
            followers[follower] = followers.get(follower, 0) + 1
        return Tally(followers.items())

    def _followers(self, context: str) -> Iterator[str]:
        """One string is searched far sooner than a list is."""
        spaced, wanted = self._spaced, f" {context} "
        found = spaced.find(wanted)
        while found >= 0 and (start := found + len(wanted)) < len(spaced):
            yield spaced[start : spaced.index(" ", start)]
            found = spaced.find(wanted, found + 1)

    def spelling(self, word: str) -> Spelling | None:
        if word not in self.overall.weights:
            return None
        latest = list(self._places(word))[-Spelling.LONGEST_LEAD :]
        return reduce(Spelling.then, map(self._passage.spelling_at, latest))

    def _places(self, token: str) -> Iterator[int]:
        place = -1
        for _ in range(int(self.overall.weights[token])):
            place = self.keys.index(token, place + 1)
            yield place
