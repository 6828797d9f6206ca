"""Which words of a page its writer has settled on, and so which to learn or take back.

It keeps a copy of the page in which every letter that was not typed here is masked: what was
opened, pasted, or typed during a pause. What ought to have been learned follows from that copy, and
is compared with what has been. So no order of edits counts a word twice, or leaves a piece of one.
"""

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from os.path import commonprefix
from typing import NamedTuple

import regex

from assistant.personal.writing import CONTEXT_LENGTHS

_MASK = "@"  # the store neither learns a chunk that has one, nor reads past it
_MASKED = regex.compile(r"[\p{L}\p{M}\p{N}]+")
_ASCII_MASKS = bytes(ord(_MASK) if bytes([code]).isalnum() else code for code in range(256))
_TYPED_CHUNK = regex.compile(rf"(?<!\S)([^\s{_MASK}]++)(?:\s+|\Z)")
# The chunks before it, as far back as the store reads.
_CONTEXT = regex.compile(rf"(?r)(?:(\S+)\s+){{0,{CONTEXT_LENGTHS[-1]}}}")
_REMOVALS = 200  # that Undo and Redo can bring back as typed


class Use(NamedTuple):
    """A whole run between white space, so that part of a password is never seen alone."""

    text: str
    before: str


@dataclass(frozen=True)
class Change:
    """The paragraphs `old`, from number `first` on, have become `new`."""

    first: int
    old: Sequence[str]
    new: Sequence[str]
    head: int  # characters at the start that were not touched
    tail: int  # and at the end


@dataclass
class Lessons:
    taken_back: list[Use] = field(default_factory=list)
    learned: list[Use] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.taken_back or self.learned)


@dataclass
class _Paragraph:
    masked: str | None = None  # None while none of it was typed here
    taught: Counter[Use] = field(default_factory=Counter)
    is_settled: bool = True


class Settling:
    def __init__(self, paragraphs: int = 1) -> None:
        self.is_paused = False
        self.start_again(paragraphs)

    def start_again(self, paragraphs: int) -> None:
        """With a page of which nothing was typed here. Lessons not yet collected are dropped."""
        self._paragraphs: list[_Paragraph | None] = [None] * paragraphs
        self._removals: deque[tuple[int, int, str, str]] = deque(maxlen=_REMOVALS)
        self._due = Lessons()

    def follow(self, change: Change, *, typed: bool, undoing: bool = False) -> None:
        old, new = "\n".join(change.old), "\n".join(change.new)
        start, removed, inserted = _difference(old, new, change.head, change.tail)
        if not (removed or inserted):
            return
        places = slice(change.first, change.first + len(change.old))
        is_whole_page = len(change.old) == len(self._paragraphs)
        if is_whole_page and not undoing and _clears(old, start, removed):
            self.keep()
        replaced = [each or _Paragraph() for each in self._paragraphs[places]]
        masked = "\n".join(
            _mask(text) if each.masked is None else each.masked
            for each, text in zip(replaced, change.old, strict=True)
        )
        end = start + len(removed)
        if typed:
            inserted = _mask(inserted) if self.is_paused else inserted
        else:
            inserted = self._as_it_was(change.first, start, inserted)
        if removed:
            self._removals.appendleft((change.first, start, removed, masked[start:end]))
        texts = (masked[:start] + inserted + masked[end:]).split("\n")
        paragraphs = [_Paragraph(text, is_settled=False) for text in texts]
        for each in replaced:
            paragraphs[0].taught.update(each.taught)
        _share_out(paragraphs)
        self._paragraphs[places] = [
            each if each.taught or _MASKED.search(each.masked or "") else None
            for each in paragraphs
        ]

    def keep(self, paragraphs: slice = slice(None)) -> None:
        """These have served as a message: they are learned now, and stay so if they are deleted."""
        kept = self._paragraphs[paragraphs]
        for paragraph in filter(None, kept):
            self._settle(paragraph)
        self._paragraphs[paragraphs] = [None] * len(kept)

    def collect(self, caret: tuple[int, int], *, last_word_too: bool = False) -> Lessons:
        """What is due, with the caret at this paragraph and character.

        The word at the caret waits. So does one that only a space follows, as a rule: it may yet
        be given an ending, or a comma.
        """
        for number, paragraph in enumerate(self._paragraphs):
            if paragraph and not paragraph.is_settled:
                self._settle(paragraph, caret[1] if number == caret[0] else None, last_word_too)
        due, self._due = self._due, Lessons()
        return due

    def _settle(
        self, paragraph: _Paragraph, caret: int | None = None, last_word_too: bool = False
    ) -> None:
        uses = list(_uses(paragraph.masked or "", caret, last_word_too))
        gone = paragraph.taught - Counter(use for use, _ in uses)
        ready = Counter(use for use, waits in uses if not (waits or self.is_paused))
        new = ready - paragraph.taught
        self._due.taken_back += gone.elements()
        self._due.learned += new.elements()
        paragraph.taught = paragraph.taught - gone + new
        paragraph.is_settled = paragraph.taught.total() == len(uses)

    def _as_it_was(self, first: int, start: int, inserted: str) -> str:
        """Text that comes back to the place that it left is typed as far as it was then."""
        for removal in self._removals:
            if removal[:3] == (first, start, inserted):
                self._removals.remove(removal)
                return removal[3]
        return _mask(inserted)


def _mask(text: str) -> str:
    text = text.encode().translate(_ASCII_MASKS).decode()  # most letters, and far faster
    return _MASKED.sub(lambda letters: _MASK * len(letters[0]), text)


def _difference(old: str, new: str, head: int, tail: int) -> tuple[int, str, str]:
    """Where they part, what went and what came. An editor may report more than it changed."""
    removed, inserted = old[head : len(old) - tail], new[head : len(new) - tail]
    same = len(commonprefix([removed, inserted]))  # noqa: RUF071 - these are not paths
    removed, inserted = removed[same:], inserted[same:]
    ending = len(commonprefix([removed[::-1], inserted[::-1]]))  # noqa: RUF071
    return head + same, removed[: len(removed) - ending], inserted[: len(inserted) - ending]


def _clears(page: str, start: int, removed: str) -> bool:
    """Whether a message goes all at once. The first letter of the next may be the same."""
    is_all = start <= 1 and start + len(removed) >= len(page) - 1
    return is_all and len(page.split(maxsplit=1)) > 1 and len(removed) > 1


def _uses(masked: str, caret: int | None, last_word_too: bool) -> Iterator[tuple[Use, bool]]:
    """Each typed chunk, and whether it waits: for the caret is in it, or in its context."""
    if caret is None or (last_word_too and masked[caret - 1 : caret].isspace()):
        caret = 0
    for chunk in _TYPED_CHUNK.finditer(masked):
        context = _CONTEXT.match(masked, endpos=chunk.start())
        assert context
        before = " ".join(reversed(context.captures(1)))
        yield Use(f" {chunk[1]}", before), context.start() < caret <= chunk.end()


def _share_out(paragraphs: list[_Paragraph]) -> None:
    """The first was given all that had been taught. The others take what now stands in them."""
    first = paragraphs[0]
    for other in paragraphs[1:]:
        if first.taught:
            present = Counter(use for use, _ in _uses(other.masked or "", None, False))
            other.taught = first.taught & present
            first.taught -= other.taught
