"""How well each of several words fills a gap, by the whole sentence that it makes."""

from collections import deque
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from assistant.language.arrays import Floats
from assistant.neural.cache import BRANCH_SLOTS, shared_length
from assistant.neural.reader import open_cache

_LEAST = 1e-30  # a probability that rounds to 0 has no logarithm


class GapReader:
    def __init__(self, folder: Path) -> None:
        self._cache, self._pieces = open_cache(folder, primer="")

    def scores(self, before: str, options: Sequence[str], after: str) -> Floats:
        """Log probabilities, relative to the best."""
        sentences = [self._pieces.encode(before + option + after) for option in options]
        start = min(shared_length(sentences[0], each) for each in sentences)
        deque(self._cache.move_to(sentences[0][:start]), maxlen=0)
        # A very long sentence loses the same number of tokens from the end of every option.
        excess = max(0, max(map(len, sentences)) - start - BRANCH_SLOTS)
        logs = []
        for sentence in sentences:
            rest = sentence[start : max(len(sentence) - excess, start + 1)]
            self._cache.grow([rest[:-1]])
            chances = [self._cache.next[rest[:place]][token] for place, token in enumerate(rest)]
            logs.append(np.log(np.maximum(chances, _LEAST)).sum())
        return np.array(logs) - max(logs)
