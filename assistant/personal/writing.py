"""What may be learned from a text: its plain words, and nothing that looks like a secret."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

import regex

from assistant.text.tokens import (
    BOUNDARY,
    NUMBER,
    UNKNOWN,
    WORD,
    chunks,
    is_word,
    key,
    recent_chunk_tokens,
)

LONGEST_WORD = 30
CONTEXT_LENGTHS = (1, 2, 3, 6)  # the longest tells when a whole sentence is being written again

# Words or a number, joined as in prose or a file name. Passwords, addresses and codes do not match.
_PLAIN = regex.compile(
    rf"[\p{{Ps}}\p{{Pi}}\p{{Pd}}\p{{So}}\p{{Sc}}\"'*_¿¡/~.]*"
    rf"(?:{WORD.pattern}(?:[\p{{Pd}}/….,]+{WORD.pattern})*|[\d.,:/-]+)?"
    r"[\p{P}\p{So}\p{M}\s]*"
)
_JUMBLED = regex.compile(rf"\p{{Ll}}\p{{Lu}}.*\p{{Ll}}\p{{Lu}}|\p{{L}}{{{LONGEST_WORD + 1}}}|@")


@lru_cache(maxsize=4096)
def _plain_tokens(chunk: str) -> tuple[str, ...]:
    tokens = recent_chunk_tokens(chunk)
    if len(chunk) < 4 * LONGEST_WORD and _PLAIN.fullmatch(chunk) and not _JUMBLED.search(chunk):
        return tuple(tokens)
    return (UNKNOWN, BOUNDARY) if tokens[-1:] == [BOUNDARY] else (UNKNOWN,)


@lru_cache(maxsize=4096)
def _plain_keys(chunk: str) -> tuple[str, ...]:
    # A few ligatures stand for whole phrases, but a space would split a context.
    return tuple(key(token).replace(" ", "") for token in _plain_tokens(chunk))


def plain_words(text: str) -> Iterator[regex.Match[str]]:
    for chunk in regex.finditer(r"\S+", text):
        if UNKNOWN not in _plain_tokens(chunk[0]):
            yield from WORD.finditer(text, *chunk.span())


def forget_chunks() -> None:
    """Drop the text that is held for speed."""
    for cached in (recent_chunk_tokens, _plain_tokens, _plain_keys):
        cached.cache_clear()


@dataclass(frozen=True)
class Spelling:
    """One way of writing a word, and by how many sightings inside sentences it leads the others."""

    form: str
    lead: int

    LONGEST_LEAD = 4  # so that a change of habit is followed soon

    def then(self, later: "Spelling") -> "Spelling":
        if later.form == self.form:
            return Spelling(self.form, min(self.lead + later.lead, self.LONGEST_LEAD))
        if later.lead and later.lead >= self.lead:
            return Spelling(later.form, max(later.lead - self.lead, 1))
        return Spelling(self.form, self.lead - later.lead)

    @property
    def is_name(self) -> bool:
        return self.lead > 0 and not self.form.islower()


class Passage:
    """A text's tokens, as keys. It opens with a boundary."""

    def __init__(self, text: str) -> None:
        self._chunks = chunks(text)
        self.keys = [BOUNDARY, *chain.from_iterable(map(_plain_keys, self._chunks))]
        self._forms: list[str] = []

    def spelling_at(self, place: int) -> Spelling:
        """A capital says nothing at the start of a sentence, nor among shouted words."""
        self._forms = self._forms or [
            BOUNDARY,
            *chain.from_iterable(map(_plain_tokens, self._chunks)),
            BOUNDARY,
        ]
        before, form, after = self._forms[place - 1 : place + 2]
        form = form.replace("’", "'")
        if _shouted(form) and (_shouted(before) or _shouted(after)):
            return Spelling(form.lower(), 0)
        inside = is_word(before) or before in (",", NUMBER)
        return Spelling(form, int(inside or form.islower()))


def _shouted(form: str) -> bool:
    return len(form) > 1 and form.isupper()


def contexts(history: Sequence[str]) -> Iterator[str]:
    """The last few keys at each length, as far back as the sentence goes and is plain."""
    for length in CONTEXT_LENGTHS:
        keys = history[-length:]
        if BOUNDARY in keys:
            keys = keys[len(keys) - 1 - keys[::-1].index(BOUNDARY) :]
        if UNKNOWN in keys:
            return
        yield " ".join(keys)
        if keys[0] == BOUNDARY:
            return
