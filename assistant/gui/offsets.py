"""The one place where Qt's positions, which count UTF-16 units, meet Python's characters."""

from dataclasses import dataclass

import regex
from PySide6.QtGui import QTextCursor, QTextDocument

from assistant.text.context import NEAR, REACH, typed_word
from assistant.text.edits import Edit

Spans = list[tuple[int, int]]  # of characters

_CHUNK_START = regex.compile(r"(?r)\S*\Z")
_CHUNK_END = regex.compile(r"\S*")


@dataclass(frozen=True)
class Surroundings:
    """The text within reach on each side of the caret or selection."""

    before: str
    after: str
    word_start: int  # the position of the word being typed, which tells one word from the next


def surroundings(cursor: QTextCursor) -> Surroundings:
    start, end = cursor.selectionStart(), cursor.selectionEnd()
    units = 2 * REACH  # enough even if every character takes two
    before = text_between(cursor.document(), start - units, start)[-REACH:]
    after = text_between(cursor.document(), end, end + units)[:REACH]
    return Surroundings(before, after, start - _units(typed_word(before)))


@dataclass(frozen=True)
class Excerpt:
    """Some of a document, as it was when another thread was asked about it."""

    document: QTextDocument
    start: int
    text: str

    def is_current(self) -> bool:
        return text_between(self.document, self.start, self.start + _units(self.text)) == self.text

    def select(self, span: tuple[int, int]) -> QTextCursor:
        return _span(self.document, *(self.start + _units(self.text[:each]) for each in span))


def excerpt(document: QTextDocument, start: int, end: int) -> Excerpt:
    """Widened to white space on each side, so that it cuts no word."""
    start = max(start, 0)
    start -= _units(_CHUNK_START.findall(text_between(document, start - NEAR, start))[0])
    end += _units(_CHUNK_END.findall(text_between(document, end, end + NEAR))[0])
    return Excerpt(document, start, text_between(document, start, end))


def paragraph_and_character(cursor: QTextCursor) -> tuple[int, int]:
    before = text_between(cursor.document(), cursor.block().position(), cursor.position())
    return cursor.blockNumber(), len(before)


def text_between(document: QTextDocument, start: int, end: int) -> str:
    return selected_text(_span(document, start, end))


def selected_text(cursor: QTextCursor) -> str:
    """Unlike Qt's plain text, this keeps no-break spaces and line separators."""
    return cursor.selectedText().replace("\u2029", "\n")


def apply_edit(cursor: QTextCursor, edit: Edit) -> QTextCursor:
    """Makes `edit` at `cursor` as one undo step, and returns the caret that it leaves."""
    around = surroundings(cursor)
    cut = len(around.before) - edit.erase_before
    # Qt joins adjacent insertions into one undo step, even across the edge of an edit block. So
    # the block begins and ends by removing something: a character that is put straight back, and
    # a spare one.
    put_back = around.before[:cut][-1:]
    start = cursor.selectionStart() - _units(put_back + around.before[cut:])
    end = cursor.selectionEnd() + _units(around.after[: edit.erase_after])
    cursor.beginEditBlock()
    span = _span(cursor.document(), start, end)
    span.insertText(f"{put_back}{edit.insert}{edit.keep_after}_")
    span.deletePreviousChar()
    cursor.endEditBlock()
    cursor.setPosition(start + _units(put_back + edit.insert))
    return cursor


def _span(document: QTextDocument, start: int, end: int) -> QTextCursor:
    cursor = QTextCursor(document)
    last = document.characterCount() - 1
    cursor.setPosition(max(0, min(start, last)))
    cursor.setPosition(min(end, last), QTextCursor.MoveMode.KeepAnchor)
    return cursor


def _units(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2
