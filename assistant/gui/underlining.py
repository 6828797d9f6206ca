"""Underlines doubtful words. Only what is in view is checked, so a long page costs no more."""

from functools import partial

from PySide6.QtCore import QObject, QPoint, QTimer
from PySide6.QtGui import QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit

from assistant.gui.editor import Editor
from assistant.gui.offsets import Excerpt, Spans, excerpt
from assistant.gui.suggester import Suggester
from assistant.gui.theme import doubt_colour
from assistant.settings import Settings
from assistant.text.context import rest_of_word, typed_word

DELAY_MS = 250  # without a key, so that checking never stands between a key and its suggestions


class Underlining(QObject):
    def __init__(self, editor: Editor, suggester: Suggester) -> None:
        super().__init__(editor)
        self._editor, self._suggester = editor, suggester
        self._is_wanted = False
        self._doubtful: list[QTextCursor] = []
        self._delay = QTimer(self, singleShot=True, interval=DELAY_MS)
        self._delay.timeout.connect(self._check)
        editor.context_changed.connect(self._delay.start)
        editor.view_changed.connect(self._delay.start)
        editor.loading.connect(lambda: self._draw([]))
        editor.textChanged.connect(self._spare_word_being_typed)
        suggester.words_changed.connect(self._delay.start)

    def configure(self, settings: Settings) -> None:
        self._is_wanted = settings.underline_doubtful
        self._delay.start()

    def _check(self) -> None:
        editor = self._editor
        if not self._is_wanted:
            self._draw([])
            return
        start = editor.cursorForPosition(QPoint(0, 0)).position()
        end = editor.cursorForPosition(editor.viewport().rect().bottomRight()).position()
        seen = excerpt(editor.document(), start, end)
        self._suggester.run(lambda e: e.doubtful_spans(seen.text), partial(self._show, seen))

    def _show(self, seen: Excerpt, spans: Spans) -> None:
        if self._is_wanted and seen.is_current():
            self._draw([word for word in map(seen.select, spans) if not self._is_being_typed(word)])

    def _spare_word_being_typed(self) -> None:
        if any(map(self._is_being_typed, self._doubtful)):
            self._draw([word for word in self._doubtful if not self._is_being_typed(word)])

    def _is_being_typed(self, word: QTextCursor) -> bool:
        caret = self._editor.textCursor()
        if caret.hasSelection() or not 0 <= caret.position() - word.selectionEnd() <= 1:
            return False
        around = self._editor.surroundings()
        return bool(typed_word(around.before)) and not rest_of_word(around.before, around.after)

    def _draw(self, words: list[QTextCursor]) -> None:
        self._doubtful = words
        wavy = QTextCharFormat()
        wavy.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
        wavy.setUnderlineColor(doubt_colour(self._editor.palette()))
        marks = [QTextEdit.ExtraSelection() for _ in words]
        for mark, word in zip(marks, words, strict=True):
            word.setKeepPositionOnInsert(True)  # or the line would grow under what is typed next
            mark.cursor, mark.format = word, wavy
        self._editor.setExtraSelections(marks)
