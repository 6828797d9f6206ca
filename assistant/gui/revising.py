"""Going back to a word for its corrections or its relatives, and then returning to the caret."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QTextCursor

from assistant.gui.editor import Editor, Place
from assistant.gui.offsets import Excerpt, Spans, excerpt
from assistant.gui.suggester import Suggester, Wanted
from assistant.text.context import NEAR
from assistant.text.tokens import WORD

LOOK_BACK = 10_000  # characters, some three pages


class Revising(QObject):
    """It lasts for as long as the word stays selected."""

    said = Signal(str)

    def __init__(self, editor: Editor, suggester: Suggester) -> None:
        super().__init__(editor)
        self._editor, self._suggester = editor, suggester
        self._word = QTextCursor()
        self._wanted = Wanted.SUGGESTIONS
        self._home: Place | None = None
        editor.context_changed.connect(self._end_if_left)

    @property
    def is_active(self) -> bool:
        return self._word.hasSelection() and self._word == self._editor.textCursor()

    @property
    def wanted(self) -> Wanted:
        return self._wanted if self.is_active else Wanted.SUGGESTIONS

    def correct(self) -> None:
        """The last doubtful word; if that is already selected, the one before it."""
        caret, is_again = self._editor.textCursor(), self.wanted is Wanted.CORRECTIONS
        limit = caret.selectionStart() if is_again else caret.selectionEnd()
        seen = excerpt(caret.document(), limit - LOOK_BACK, limit)
        then = partial(self._go_to_doubtful, seen, caret, limit)
        self._suggester.run(lambda engine: engine.doubtful_spans(seen.text), then)

    def relate(self) -> None:
        if word := self.word_at_caret():
            self._visit(word, Wanted.RELATED, self.tr("Words related to “{}”."))
        else:
            self.said.emit(self.tr("Write a word first."))

    def word_at_caret(self) -> QTextCursor | None:
        """Or else the last one before it."""
        caret = self._editor.textCursor()
        limit = caret.selectionEnd() + int(not caret.hasSelection())
        seen = excerpt(caret.document(), limit - NEAR, limit)
        return _last(seen, [found.span() for found in WORD.finditer(seen.text)], limit)

    def replace(self, word: str) -> None:
        self._editor.replace_selection(word)
        self._return()

    def leave(self) -> None:
        if self.is_active:
            self._return()

    def _go_to_doubtful(self, seen: Excerpt, caret: QTextCursor, limit: int, spans: Spans) -> None:
        if not seen.is_current() or caret != self._editor.textCursor():
            return
        if word := _last(seen, spans, limit):
            self._visit(word, Wanted.CORRECTIONS, self.tr("Corrections for “{}”."))
        elif self.wanted is not Wanted.CORRECTIONS and (word := self.word_at_caret()):
            wording = self.tr("Nothing looks wrong. These are spelled like “{}”.")
            self._visit(word, Wanted.CORRECTIONS, wording)
        else:
            self.said.emit(self.tr("There is no doubtful word before this place."))

    def _visit(self, word: QTextCursor, wanted: Wanted, wording: str) -> None:
        if self._editor.is_composing():
            return
        if not self.is_active:
            self._home = self._editor.place()
        self._word, self._wanted = word, wanted
        self._editor.setTextCursor(word)
        self._editor.setFocus()
        self._editor.context_changed.emit()  # the word may have been selected already
        self.said.emit(f"{wording.format(word.selectedText())} {self.tr('Escape goes back.')}")

    def _end_if_left(self) -> None:
        """Or selecting the same word later would lead back to a place long left."""
        if not self.is_active:
            self._word = QTextCursor()

    def _return(self) -> None:
        self._word = QTextCursor()
        if self._home:
            self._editor.return_to(self._home)
        self.said.emit("")


def _last(seen: Excerpt, spans: Spans, limit: int) -> QTextCursor | None:
    words = map(seen.select, reversed(spans))
    return next((word for word in words if word.selectionStart() < limit), None)
