"""What accepting a word, and the key that follows it, do to the text around the caret.

An accepted word brings its own space. Until the writer does anything else that space is
*automatic*: punctuation slips in front of it, and Space and Enter do not add to it.
"""

from dataclasses import dataclass

import regex

from assistant.text.context import rest_of_word, typed_word
from assistant.text.tokens import APOSTROPHES, key

_SPACES = (" ", "\u00a0", "\u202f")
_CLOSERS = frozenset(",.?!;:…)]}”»،؛؟۔।")
_NUMBER_ENDINGS = ("st", "nd", "rd", "th", "s")
_LEANS_BACK = _CLOSERS | frozenset("-–—/")  # follows a word without a space
_LEANS_FORWARD = regex.compile(r"(?r)(?:\A|[\s(\[{“‘«„¿¡\-–—/@#_])[\"']*\Z")  # and precedes one
_OPEN_QUOTE = {
    '"': regex.compile(r'(?:\A|[\s(\[—])"[^"\s][^"\n]*\Z'),
    "'": regex.compile(r"(?:\A|[\s(\[—\"“])['‘](?:[^'’\n]|['’](?=\p{L}))*\Z"),
}


@dataclass(frozen=True)
class Edit:
    """Replaces the selection, and so many characters on each side of it, by `insert`."""

    erase_before: int = 0
    erase_after: int = 0
    insert: str = ""
    keep_after: str = ""  # goes in after the caret

    @property
    def leaves_automatic_space(self) -> bool:
        return self.insert.endswith(_SPACES)

    @property
    def keys_saved(self) -> int:
        """Against typing it letter by letter, given that the edit itself costs a key."""
        return max(0, len(self.insert) - self.erase_before - self.erase_after - 1)


def accept(before: str, after: str, word: str, *, ahead_of_word: bool = False) -> Edit:
    """Puts `word` in place of the word at the caret, and moves on to where the next one starts.

    With `ahead_of_word`, the letters before the caret were typed against the front of another
    word. That word stays, unless `word` shows that the two were meant as one.
    """
    typed, rest = typed_word(before), rest_of_word(before, after)
    if ahead_of_word and not key(word).startswith(key(typed + rest)):
        rest = ""
    ends_number = before[-1:].isdigit() and word in _NUMBER_ENDINGS
    lead = "" if typed or ends_number or _LEANS_FORWARD.match(before) else " "
    following = after[len(rest) :]
    if following.startswith(_SPACES):
        return Edit(len(typed), len(rest) + 1, lead + word + following[0])
    space = "" if _starts_attached(following) else " "
    return Edit(len(typed), len(rest), lead + word + space)


def after_automatic_space(before: str, after: str, character: str) -> Edit | None:
    """What typing `character` does when `before` ends in an automatic space; None if just that."""
    written, space = before[:-1], before[-1]
    if character == " ":
        return Edit()
    if character == "\n":
        return Edit(erase_before=1, insert="\n")
    if character in _CLOSERS or _closes_quote(written, character):
        return Edit(erase_before=1, insert=character + space)
    if character in APOSTROPHES and written[-1:].isalpha():
        # The word goes on, as in "Ann's". A space that parts it from the next word must stay.
        return Edit(erase_before=1, insert=character, keep_after=space if after[:1].strip() else "")
    return None


def _starts_attached(text: str) -> bool:
    """Whether `text` starts with a mark that belongs against the word before it."""
    if text[:1] in ('"', *APOSTROPHES):
        return not text[1:2].isalnum()
    return text[:1] in _LEANS_BACK


def _closes_quote(written: str, character: str) -> bool:
    if character in APOSTROPHES:
        # Straight after a letter it may be either, and a space is easier added than removed.
        return not written[-1:].isalpha() and bool(_OPEN_QUOTE["'"].search(written))
    return character == '"' and bool(_OPEN_QUOTE['"'].search(written))
