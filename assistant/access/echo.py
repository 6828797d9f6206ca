"""What the writer has just finished, so that it can be read back."""

import regex

from assistant.text.context import NEAR, gap_between, typed_word
from assistant.text.tokens import WORD


def finished_word(before: str) -> str:
    """The word that the last character ended, if it ended one."""
    return "" if typed_word(before) else typed_word(before[:-1])


def finished_sentence(before: str) -> str:
    """The sentence that `before` ends with, if it is complete."""
    before = before[-NEAR:]
    if not _is_complete(before + " "):
        return ""
    text = before.rstrip()
    starts = (space.end() for space in regex.finditer(r"(?r)\s+", text))
    sentence = text[next((start for start in starts if _is_complete(text[:start])), 0) :]
    return sentence if WORD.search(sentence) else ""


def _is_complete(text: str) -> bool:
    return gap_between(text, "").starts_sentence
