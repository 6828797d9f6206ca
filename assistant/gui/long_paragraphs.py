"""Eases Qt's work on a paragraph of many pages, all of which it lays out again at each key."""

from PySide6.QtGui import QTextOption
from PySide6.QtWidgets import QPlainTextEdit

from assistant.personal.settling import Change

LONG = 5000  # characters


class LongParagraphs:
    def __init__(self, editor: QPlainTextEdit) -> None:
        self._editor = editor
        self._unbroken = 0  # paragraphs

    def follow(self, change: Change) -> None:
        """To be called before Qt lays the change out."""
        for number, text in enumerate(change.new, change.first):
            if len(text) > LONG:  # or each repaint would analyse all of it again
                self._editor.document().findBlockByNumber(number).layout().setCacheEnabled(True)
        # For every line, Qt measures the rest of the word. That is quadratic in the word's length.
        self._unbroken += sum(map(_is_unbroken, change.new)) - sum(map(_is_unbroken, change.old))
        modes = QTextOption.WrapMode
        self._editor.setWordWrapMode(
            modes.WrapAnywhere if self._unbroken else modes.WrapAtWordBoundaryOrAnywhere
        )


def _is_unbroken(text: str) -> bool:
    return any(text.find(" ", end - LONG, end) < 0 for end in range(LONG, len(text), LONG))
