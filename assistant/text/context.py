"""What stands around the caret."""

from dataclasses import dataclass

import regex

from assistant.text.tokens import APOSTROPHES, BOUNDARY, WORD, is_word, tokenize

# Characters that are read on each side of the caret, so that a key costs the same in any text.
REACH = 2000
NEAR = 300  # of those, the ones that the trained model reads
OPENING_MARKS = ('"', "(", "-", "—")  # these may stand ahead of a sentence's first word

_TYPED = regex.compile(rf"(?r){WORD.pattern}[{APOSTROPHES}]?\Z")
_CONTINUED = regex.compile(rf"\p{{M}}*(?:[{APOSTROPHES}]?{WORD.pattern})?")


@dataclass(frozen=True)
class Gap:
    """The tokens on each side of a missing word."""

    before: tuple[str, ...]
    after: tuple[str, ...] = ()

    @property
    def sentence_so_far(self) -> tuple[str, ...]:
        return self.before[len(self.before) - (*self.before[::-1], BOUNDARY).index(BOUNDARY) :]

    @property
    def starts_sentence(self) -> bool:
        return all(token in OPENING_MARKS for token in self.sentence_so_far)


def typed_word(before: str) -> str:
    """The start of the word being typed: the letters and apostrophes that end at the caret."""
    match = _TYPED.match(before[-NEAR:])
    return match[0] if match else ""


def rest_of_word(before: str, after: str) -> str:
    """The letters after the caret that belong to the word being typed."""
    match = _CONTINUED.match(after[:NEAR]) if typed_word(before) else None
    return match[0] if match else ""


def gap_between(before: str, after: str) -> Gap:
    """The gap between two texts, neither of which holds any of the missing word."""
    following = tokenize(after[:NEAR])
    if not any(map(is_word, following[: (*following, BOUNDARY).index(BOUNDARY)])):
        following = []  # a stop or line end alone does not mean that this word is the last
    return Gap(tuple(tokenize(before[-NEAR:])), tuple(following))
