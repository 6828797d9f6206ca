"""The words that a model knows, numbered so that those with one beginning lie together."""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import compress, repeat

import numpy as np

from assistant.language.arrays import Floats, Ids
from assistant.text.tokens import BOUNDARY, MARKS, UNKNOWN, bare, key

BOUNDARY_ID = MARKS.index(BOUNDARY)
UNKNOWN_ID = MARKS.index(UNKNOWN)
FIRST_WORD_ID = len(MARKS)

SKIPS_A_MARK = 0.1  # the chance that an apostrophe or accent is left out; set by judgment
ONLY_LACKS_MARKS = 20  # against the chance of stopping at any one letter of a longer word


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

    def ids_of_keys(self, keys: Iterable[str]) -> Ids:
        return np.fromiter(map(self._ids.get, keys, repeat(UNKNOWN_ID)), np.int64)

    def starting_with(self, letters: str) -> slice:
        """The words that begin with these letters, apostrophes and accents aside."""
        start = bare(key(letters))
        first = bisect_left(self.bare_keys, start, FIRST_WORD_ID)
        return slice(first, bisect_left(self.bare_keys, start + "\U0010ffff", first))

    @cached_property
    def fit_of_marks(self) -> Callable[[str], Floats]:
        """P(typed | word), over `starting_with(typed)`. A mark that was typed is meant."""

        @lru_cache(maxsize=512)
        def fit(typed: str) -> Floats:
            words, has_marks = self.starting_with(typed), typed != bare(typed)
            chances = np.full(words.stop - words.start, not has_marks, np.float32)
            first, end = (bisect_left(self._marked, edge) for edge in (words.start, words.stop))
            for word in self._marked[first:end]:
                is_exact = self.keys[word].startswith(typed)
                chances[word - words.start] = is_exact or SKIPS_A_MARK * (not has_marks)
            # "cafe" is no word as it stands, and all of "café" but for its mark.
            if words.start < words.stop and self.bare_keys[words.start] == typed not in self._ids:
                chances[0] = ONLY_LACKS_MARKS
            return chances

        return fit
