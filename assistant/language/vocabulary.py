"""The words that a model knows, numbered so that those with one beginning lie together."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import compress

import numpy as np

from assistant.language.arrays import Floats, Ids
from assistant.text.tokens import BOUNDARY, MARKS, UNKNOWN, bare, key

BOUNDARY_ID = MARKS.index(BOUNDARY)
UNKNOWN_ID = MARKS.index(UNKNOWN)
FIRST_WORD_ID = len(MARKS)


def alphabetical(word_key: str) -> tuple[str, str]:
    """The order of a vocabulary's words."""
    return bare(word_key), word_key


@dataclass(frozen=True)
class Vocabulary:
    forms: tuple[str, ...]  # the marks, then each word with its usual capitals
    capital_share: Floats  # how often each begins with a capital inside a sentence

    def __len__(self) -> int:
        return len(self.forms)

    @cached_property
    def keys(self) -> list[str]:
        return key("\n".join(self.forms)).split("\n")

    @cached_property
    def _ids(self) -> dict[str, int]:
        return dict(zip(self.keys, range(len(self)), strict=True))

    @cached_property
    def bare_keys(self) -> list[str]:
        return bare("\n".join(self.keys)).split("\n")

    @cached_property
    def _marked(self) -> list[int]:
        return list(compress(range(len(self)), map(str.__ne__, self.keys, self.bare_keys)))

    def id(self, token: str) -> int:
        known = self._ids.get(token)  # most tokens are their own key
        return self._ids.get(key(token), UNKNOWN_ID) if known is None else known

    def ids(self, tokens: Iterable[str]) -> Ids:
        return np.fromiter(map(self.id, tokens), np.int64)

    def starting_with(self, letters: str) -> slice:
        """The words that begin with these letters, apostrophes and accents aside."""
        start = bare(key(letters))
        first = bisect_left(self.bare_keys, start, FIRST_WORD_ID)
        return slice(first, bisect_left(self.bare_keys, start + "\U0010ffff", first))

    def marked_among(self, words: slice) -> list[int]:
        """Those that have an apostrophe or an accent."""
        marked = self._marked
        return marked[bisect_left(marked, words.start) : bisect_left(marked, words.stop)]
