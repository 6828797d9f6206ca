"""A quick, rough search of a whole vocabulary for words that look or sound like some letters."""

import re

import numpy as np

from assistant.language.arrays import Floats, Ids, largest

_SOFT_C = re.compile("c(?=[eiy])")
_SOUNDS = ("aeiouyhw", "ckqgjx", "sz", "fvpb", "dt", "mn", "l", "r")  # vowels first
_SOUND = np.arange(256, dtype=np.uint8) % len(_SOUNDS)  # other scripts' letters fall anywhere
for _number, _letters in enumerate(_SOUNDS):
    _SOUND[list(_letters.encode())] = _number

# What each sign of difference costs, in halves of −log P so that the sum fits in a byte. Chosen for
# recall on the first half of Holbrook's misspellings.
_UNIT = np.float32(0.5)
_LACKS_A_MARK, _HAS_ANOTHER, _LETTER_OF_LENGTH, _STARTS_APART, _UNFINISHED = 4, 1, 2, 4, 10
_SPAN = 22  # beyond the nearest word's cost
LONGEST = 24  # letters that are looked at


class Index:
    def __init__(self, spellings: list[str], ids: Ids, anywhere: Floats) -> None:
        """Of the words with these `ids` alone. Each is as probable as `anywhere` says, at least."""
        self._ids, self._anywhere = ids, anywhere
        self._marks, initials, lengths = _describe([spellings[word] for word in ids.tolist()])
        self._mark_counts = np.bitwise_count(self._marks)
        self._apart = (initials != np.arange(len(_SOUNDS))[:, None]) * np.uint8(_STARTS_APART)
        self._lengths = lengths.clip(max=2 * LONGEST).astype(np.int8)

    def similar(self, typed: str, probabilities: Floats, count: int) -> Ids:
        """The words that best combine likeness with being probable."""
        (marks,), (initial,), _ = _describe([typed])
        shared = np.bitwise_count(self._marks & marks)
        longer = self._lengths - len(typed)
        cost = (self._mark_counts - shared) * _HAS_ANOTHER
        cost += np.abs(longer).view(np.uint8) * _LETTER_OF_LENGTH
        # However much longer a word is, the letters may be just its beginning.
        np.minimum(cost, (longer <= 0) * np.uint8(40) + _UNFINISHED, out=cost)
        cost += (np.bitwise_count(marks) - shared) * _LACKS_A_MARK
        cost += self._apart[initial]
        near = (cost <= int(cost.min(initial=255)) + _SPAN).nonzero()[0]
        ids = self._ids[near]
        merit = np.log(probabilities[ids] + self._anywhere[ids]) - cost[near] * _UNIT
        return ids[largest(merit, count)]


def _describe(words: list[str]) -> tuple[Ids, Ids, Ids]:
    """Each word's marks, first sound and length. A mark is a bit for a letter that it has, or for
    two consonant sounds that follow one another in it."""
    codes = np.frombuffer(
        _SOFT_C.sub("s", "\n".join([*words, ""])).encode("utf-32-le", "replace"), np.uint32
    )
    is_end = codes == ord("\n")
    ends = np.flatnonzero(is_end)
    starts = np.append(0, ends[:-1] + 1)
    sounds = _SOUND[codes.astype(np.uint8)] * ~is_end
    marks = np.left_shift(~is_end, codes % 26, dtype=np.uint64)
    consonants = np.flatnonzero((sounds > 0) | is_end)
    sound, before = sounds[consonants], np.append(0, sounds[consonants[:-1]])
    pair = 26 + (before * len(_SOUNDS) + sound) % 38
    marks[consonants] |= np.left_shift(
        (sound > 0) & (sound != before), pair.astype(np.uint64), dtype=np.uint64
    )
    return np.bitwise_or.reduceat(marks, starts), sounds[starts], ends - starts
