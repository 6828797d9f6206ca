"""The page."""

from dataclasses import replace

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import (
    QInputMethodEvent,
    QKeyEvent,
    QPalette,
    QResizeEvent,
    QTextCursor,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QPlainTextEdit

from assistant.gui.offsets import Surroundings, apply_edit, surroundings, text_between
from assistant.gui.paragraphs import Paragraphs
from assistant.text import edits
from assistant.text.context import rest_of_word, typed_word

LINE_LENGTH = 68  # letters x; longer lines are harder to read
MARGIN = 36  # pixels


class Editor(QPlainTextEdit):
    context_changed = Signal()  # the text, the caret, the selection or the state of composing

    def __init__(self) -> None:
        super().__init__()
        self.paragraphs = Paragraphs(self.document())
        self._space_is_automatic = False
        self._gap: QTextCursor | None = None  # where the caret last stood between words
        self.setAccessibleName(self.tr("Text"))
        self.setPlaceholderText(self.tr("Start typing, or choose a word below."))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setBackgroundRole(QPalette.ColorRole.Base)  # the margins are part of the page
        self.setAutoFillBackground(True)
        self.setTabChangesFocus(True)
        self.setCursorWidth(2)
        for signal in (self.textChanged, self.cursorPositionChanged, self.selectionChanged):
            signal.connect(self._note_change)

    def text(self) -> str:
        return text_between(self.document(), 0, self.document().characterCount())

    def load(self, text: str, caret: int = 0) -> None:
        """Starts afresh with `text`, unmodified and with nothing to undo."""
        self.setPlainText(text)
        cursor = self.textCursor()
        cursor.setPosition(max(0, min(caret, self.document().characterCount() - 1)))
        self.setTextCursor(cursor)

    def surroundings(self) -> Surroundings:
        """As the engine should read them: a word typed ahead of another is apart from it."""
        around = surroundings(self.textCursor())
        if self._gap and rest_of_word(around.before, around.after):
            return replace(around, after=" " + around.after)
        return around

    def is_composing(self) -> bool:
        return bool(self.textCursor().block().layout().preeditAreaText())

    def accept_word(self, word: str) -> edits.Edit:
        around = surroundings(self.textCursor())
        edit = edits.accept(around.before, around.after, word, ahead_of_word=bool(self._gap))
        self._apply(edit)
        return edit

    def insert_tab(self) -> None:
        self.insertPlainText("\t")

    def set_text_size(self, points: int) -> None:
        font = self.font()
        font.setPointSize(points)
        self.setFont(font)
        self.setTabStopDistance(4 * self.fontMetrics().averageCharWidth())
        self._centre_column()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride:
            # Commands come before Qt's own editing keys, and an input method before both.
            event.setAccepted(self.is_composing())
            return True
        if isinstance(event, QWheelEvent):  # over the margins, where Qt would not scroll
            self.wheelEvent(event)
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            # With Shift, Qt would insert a line separator, which few other programs understand.
            event = QKeyEvent(event.type(), event.key(), Qt.KeyboardModifier.NoModifier, "\n")
        # Ctrl with Alt is how Windows reports AltGr, which types.
        is_command = event.modifiers() == Qt.KeyboardModifier.ControlModifier
        if is_command and event.key() == Qt.Key.Key_Tab:
            self.focusNextChild()
        elif not (is_command or self.is_composing()) and (edit := self._edit_for(event.text())):
            self._apply(edit)
        else:
            super().keyPressEvent(event)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        """Dead keys and on-screen keyboards type this way too."""
        changes_text = bool(event.commitString() or event.replacementLength())
        stays_automatic = self._space_is_automatic and not changes_text
        is_finished = not (event.preeditString() or event.replacementLength())
        if is_finished and (edit := self._edit_for(event.commitString())):
            super().inputMethodEvent(QInputMethodEvent())  # ends the composing
            self._apply(edit)
        else:
            super().inputMethodEvent(event)
            self._space_is_automatic = stays_automatic
        self.context_changed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._centre_column()

    def _edit_for(self, typed: str) -> edits.Edit | None:
        """What typing this does, if it is anything but to insert it."""
        if not self._space_is_automatic or len(typed) != 1:
            return None
        around = surroundings(self.textCursor())
        return edits.after_automatic_space(around.before, around.after, typed)

    def _apply(self, edit: edits.Edit) -> None:
        if edit != edits.Edit():  # which would be an undo step that undoes nothing
            self.setTextCursor(apply_edit(self.textCursor(), edit))
        self._space_is_automatic = edit.leaves_automatic_space

    def _note_change(self) -> None:
        self._space_is_automatic = False
        cursor = self.textCursor()
        if not (cursor.hasSelection() or typed_word(surroundings(cursor).before)):
            self._gap = cursor  # Qt carries it along with the caret as letters are typed
        elif self._gap != cursor:
            self._gap = None
        self.context_changed.emit()

    def _centre_column(self) -> None:
        column = LINE_LENGTH * self.fontMetrics().horizontalAdvance("x")
        side = max(MARGIN, (self.width() - column) // 2)
        if self.viewportMargins().left() != side:
            self.setViewportMargins(side, MARGIN, side, 0)
