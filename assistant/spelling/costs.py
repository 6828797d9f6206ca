"""How unlikely each kind of slip is, as −log P, for a writer who slips often."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations

import numpy as np

from assistant.language.arrays import Floats

SYMBOLS = 128  # letters beyond ASCII share the last

# A letter's part in its word, where that changes how it gets misspelled. Each has a capital as its
# symbol, and the first that applies wins.
_ROLES = {
    "F": r"p(?=h)",
    "X": r"(?<=[a-z])[tcs](?=i[oa])",  # the "sh" of "nation"
    "D": r"(?<=(?P<first>.))(?P=first)",  # the second of a pair
    "Q": r"\bk(?=n)|\bw(?=r)|(?<=[wpgr])h|g(?=h|n\b)|(?<=m)b\b|l(?=k)|(?<=ou)l(?=d)|c(?=k)|t(?=ch)",
    "S": r"c(?=[eiy])",
    "J": r"g(?=[eiy])",
    "E": r"(?<=\w\w)e(?=[ds]?\b)",
    "V": r"(?<=[aeiou])[aeiouyw]",
    "R": r"(?<=[aeiou])r(?![aeiouy])",
}
_ROLE = re.compile("|".join(f"(?P<{role}>{pattern})" for role, pattern in _ROLES.items()))
_VOWELS = "aeiouyEV"
_SAME_SOUND = ("fF", "sS", "jJ", "sX", "kc", "ck")
_SOUND_ALIKE = ("ckq", "szSX", "fvF", "gjJ", "dt", "bp", "mn", "bd", "xsk", "wrR")
_KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")


def symbols_of(word: str) -> str:
    return _ROLE.sub(lambda match: str(match.lastgroup), word)


@dataclass(frozen=True)
class Costs:
    """Fitted by benchmarks/fit_spelling.py to the first half of Holbrook's misspellings."""

    any_slip: float = 1.25  # once a word; by judgment
    unfinished: float = 2.0  # a misspelled beginning, against a whole word; by judgment
    at_start: float = 2.0  # extra, at the first letter
    swap: float = 3.0
    other_vowel: float = 3.25
    same_sound: float = 1.5  # by judgment: "f" for "ph", "s" for a soft "c"
    like_sound: float = 4.0
    next_key: float = 4.5  # by judgment, as those were written by hand
    other_letter: float = 5.5
    dropped_double: float = 0.5
    dropped_silent: float = 0.5
    dropped_weak: float = 1.0  # the second of two vowels, or an r that is barely said
    dropped_vowel: float = 2.0
    dropped_letter: float = 2.5
    added_double: float = 3.0
    added_final_e: float = 1.5
    added_vowel: float = 5.0
    added_letter: float = 5.5

    @cached_property
    def replacing(self) -> Floats:
        """By the letter typed, and the symbol that was meant."""
        table = np.full((SYMBOLS, SYMBOLS), self.other_letter, np.float32)
        places = {k: (y, x + y / 2) for y, row in enumerate(_KEYBOARD) for x, k in enumerate(row)}
        for (one, here), (other, there) in permutations(places.items(), 2):
            if np.hypot(*np.subtract(here, there)) < 1.2:
                table[ord(one), ord(other)] = self.next_key
        for cost, groups in ((self.other_vowel, [_VOWELS]), (self.like_sound, _SOUND_ALIKE)):
            for group in groups:
                codes = list(group.encode())
                table[np.ix_(codes, codes)] = cost
        for pair in _SAME_SOUND:
            table[ord(pair[0]), ord(pair[1])] = self.same_sound
        return table

    @cached_property
    def dropping(self) -> Floats:
        """By the symbol that was meant."""
        table = np.full(SYMBOLS, self.dropped_letter, np.float32)
        for symbols, cost in (
            (_VOWELS, self.dropped_vowel),
            ("VR", self.dropped_weak),
            ("QE", self.dropped_silent),
            ("D", self.dropped_double),
        ):
            table[list(symbols.encode())] = cost
        return table

    def adding(self, typed: str, place: int) -> float:
        if place and typed[place] == typed[place - 1]:
            return self.added_double
        if typed[place:] == "e":
            return self.added_final_e
        return self.added_vowel if typed[place] in _VOWELS else self.added_letter
