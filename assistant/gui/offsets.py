"""The one place where Qt's positions, which count UTF-16 units, meet Python's characters."""

from dataclasses import dataclass

from PySide6.QtGui import QTextCursor, QTextDocument

from assistant.text.context import REACH, typed_word
from assistant.text.edits import Edit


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


def text_between(document: QTextDocument, start: int, end: int) -> str:
    """Unlike Qt's plain text, this keeps no-break spaces."""
    return _span(document, start, end).selectedText().replace("\u2029", "\n")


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
    cursor.setPosition(max(start, 0))
    cursor.setPosition(min(end, document.characterCount() - 1), QTextCursor.MoveMode.KeepAnchor)
    return cursor


def _units(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2
