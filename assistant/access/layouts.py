"""The on-screen keyboard's keys. A key is a character, or the name of what it does."""

from collections import defaultdict
from collections.abc import Mapping
from heapq import nlargest

from assistant.text.tokens import bare, key

_ROWS = {
    "qwerty": (
        "q w e r t y u i o p backspace",
        "a s d f g h j k l ' enter",
        "shift z x c v b n m , . ?",
        "symbols delete_word space left right up down",
    ),
    "alphabetical": (
        "space a b c d e f g backspace delete_word",
        "h i j k l m n o . ,",
        "p q r s t u v w ' ?",
        "x y z shift symbols enter left right up down",
    ),
    # A scan reaches a key in row + column steps, so the commonest lie along the first diagonals.
    "frequency": (
        "space e a n backspace u y b ' q",
        "t o s d c f , ? z delete_word",
        "i h l m g v j shift enter left",
        "r . w p k x symbols right up down",
    ),
}
_SYMBOLS = '1234567890!-:;"()@/&+=%$£#'  # one in the place of each letter
REPEATING = frozenset({"backspace", "delete_word", "left", "right", "up", "down"})
LIKELY_LETTERS = 4


def rows(layout: str, symbols: bool = False) -> list[list[str]]:
    """With `symbols` the keys stay where they are, and only the letters change."""
    spare = iter(_SYMBOLS)
    return [
        [next(spare) if symbols and len(k) == 1 and k.isalpha() else k for k in row.split()]
        for row in _ROWS[layout]
    ]


def likely_letters(typed: str, odds: Mapping[str, float]) -> set[str]:
    """Each word that continues `typed` lends its odds to its next letter."""
    start = bare(key(typed))
    totals: defaultdict[str, float] = defaultdict(float)
    for word, weight in zip(map(bare, odds), odds.values(), strict=True):
        if word.startswith(start) and (letter := word[len(start) :][:1]).isalpha():
            totals[letter] += weight
    return set(nlargest(LIKELY_LETTERS, totals, key=totals.__getitem__))
