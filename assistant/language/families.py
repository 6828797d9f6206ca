"""Words that differ only in their ending, found without knowing the language."""

from collections import Counter

import numpy as np

from assistant.language.arrays import Ids
from assistant.language.vocabulary import FIRST_WORD_ID, Vocabulary

SHORTEST_STEM = 3
LONGEST_ENDING = 4
ENDINGS = 6  # in English: s, 's, ed, ing, d, ly


class Families:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._keys = vocabulary.keys
        self._ids = {key: word for word, key in enumerate(self._keys) if word >= FIRST_WORD_ID}
        added = Counter(
            key[-length:]
            for key in self._ids
            for length in range(1, LONGEST_ENDING + 1)
            if len(key) - length >= SHORTEST_STEM and key[:-length] in self._ids
        )
        self._endings = ["", *(ending for ending, _ in added.most_common(ENDINGS))]

    def of(self, word: int) -> Ids:
        """The largest family that any stem of the word has, the word included."""
        key = self._keys[word]
        stems = (key.removesuffix(ending) for ending in self._endings if key.endswith(ending))
        families = (
            [self._ids[stem + ending] for ending in self._endings if stem + ending in self._ids]
            for stem in stems
            if len(stem) >= SHORTEST_STEM
        )
        return np.array(max(families, key=len, default=[]) or [word])
