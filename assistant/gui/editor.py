"""The page."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from PySide6.QtCore import QEvent, QMargins, QMimeData, Qt, Signal
from PySide6.QtGui import (
    QFont,
    QInputMethodEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPalette,
    QResizeEvent,
    QShowEvent,
    QTextCursor,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QFrame, QPlainTextEdit

from assistant import limits
from assistant.gui.keymap import ENTER_KEYS
from assistant.gui.long_paragraphs import LongParagraphs
from assistant.gui.offsets import (
    Surroundings,
    apply_edit,
    selected_text,
    surroundings,
    text_between,
)
from assistant.gui.paragraphs import Paragraphs
from assistant.text import edits
from assistant.text.context import rest_of_word, typed_word

LINE_LENGTH = 68  # letters x; longer lines are harder to read
MARGIN = 36  # pixels
LINES_IN_VIEW = 3  # the top margin gives way to these


@dataclass(frozen=True)
class Place:
    """Where the writer was. It moves with the text."""

    cursor: QTextCursor
    space_is_automatic: bool


class Editor(QPlainTextEdit):
    context_changed = Signal()  # the text, the caret, the selection or the state of composing
    view_changed = Signal()
    copying = Signal()  # the selection, which may be about to be cut
    loading = Signal()  # the old text is still there
    loaded = Signal()
    problem = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.paragraphs = Paragraphs(self.document())
        self._long_paragraphs = LongParagraphs(self)
        self.paragraphs.edited.connect(self._long_paragraphs.follow)
        self.is_typing = False  # while a change comes from a key or a suggestion
        self._space_is_automatic = False
        self._gap: QTextCursor | None = None  # where the caret last stood between words
        self.setAccessibleName(self.tr("Text"))
        self.setPlaceholderText(self.tr("Start typing, or choose a word."))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setBackgroundRole(QPalette.ColorRole.Base)  # the margins are part of the page
        self.setAutoFillBackground(True)
        self.setTabChangesFocus(True)
        self.setCursorWidth(2)
        for signal in (self.textChanged, self.cursorPositionChanged, self.selectionChanged):
            signal.connect(self._note_change)
        self.verticalScrollBar().valueChanged.connect(self.view_changed)

    def text(self) -> str:
        return text_between(self.document(), 0, self.document().characterCount())

    def load(self, text: str, caret: int = 0) -> None:
        """Starts afresh with `text`, unmodified and with nothing to undo."""
        self.loading.emit()
        self.setPlainText(text)
        self.loaded.emit()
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

    def replace_selection(self, text: str) -> None:
        if text != self.textCursor().selectedText():
            self._apply(edits.Edit(insert=text))

    def place(self) -> Place:
        return Place(self.textCursor(), self._space_is_automatic)

    def return_to(self, place: Place) -> None:
        self.setTextCursor(place.cursor)
        self.context_changed.emit()
        self._space_is_automatic = place.space_is_automatic

    def copy(self) -> None:
        """Qt's own would change no-break spaces and line separators."""
        if self.textCursor().hasSelection():
            self.copying.emit()
            QApplication.clipboard().setText(selected_text(self.textCursor()))

    def cut(self) -> None:
        self.copy()
        self.textCursor().removeSelectedText()

    def insertFromMimeData(self, source: QMimeData) -> None:
        if limits.size_of(source.text()) <= limits.DOCUMENT:
            super().insertFromMimeData(source)
        else:
            wording = self.tr("That text is over {} MB, the most for a page, so it was not pasted.")
            self.problem.emit(wording.format(limits.DOCUMENT // limits.MEGABYTE))

    def insert_tab(self) -> None:
        self.insertPlainText("\t")

    def clear_page(self) -> None:
        """Unlike Qt's `clear`, it can be undone."""
        self.selectAll()
        self.textCursor().removeSelectedText()

    def set_reading_font(self, font: QFont) -> None:
        self.setFont(font)
        self.setMinimumHeight(self.fontMetrics().lineSpacing() + 12)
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
        if event.key() in ENTER_KEYS:
            # With Shift, Qt would insert a line separator, which few other programs understand.
            event = QKeyEvent(event.type(), event.key(), Qt.KeyboardModifier.NoModifier, "\n")
        # Ctrl with Alt is how Windows reports AltGr, which types.
        is_command = event.modifiers() == Qt.KeyboardModifier.ControlModifier
        if is_command and event.key() == Qt.Key.Key_Tab:
            self.focusNextChild()
        elif not (is_command or self.is_composing()) and (edit := self._edit_for(event.text())):
            self._apply(edit)
        elif event.matches(QKeySequence.StandardKey.Copy):
            self.copy()  # by a key that only Qt knows, such as Ctrl+Insert
        elif event.matches(QKeySequence.StandardKey.Cut):
            self.cut()
        else:
            with self._typing(bool(event.text()) and event.text().isprintable() and not is_command):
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
            with self._typing():
                super().inputMethodEvent(event)
            self._space_is_automatic = stays_automatic
        self.context_changed.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        super().mouseDoubleClickEvent(event)
        self._note_change()  # on an empty line, Qt moves the caret and does not say so

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._centre_column()  # first, or lines would wrap at the old margins
        super().resizeEvent(event)
        self.view_changed.emit()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.ensureCursorVisible()  # a draft comes back before the page has its size

    @contextmanager
    def _typing(self, is_typing: bool = True) -> Iterator[None]:
        self.is_typing = is_typing
        try:
            yield
        finally:
            self.is_typing = False

    def _edit_for(self, typed: str) -> edits.Edit | None:
        """What typing this does, if it cannot be left to Qt."""
        if self._space_is_automatic and len(typed) == 1:
            around = surroundings(self.textCursor())
            return edits.after_automatic_space(around.before, around.after, typed)
        # On an empty line, Qt's own Enter adds an undo step that undoes nothing.
        return edits.Edit(insert=typed) if typed == "\n" else None

    def _apply(self, edit: edits.Edit) -> None:
        if edit != edits.Edit():  # which would be an undo step that undoes nothing
            with self._typing():
                self.setTextCursor(apply_edit(self.textCursor(), edit))
        self._space_is_automatic = edit.leaves_automatic_space

    def _note_change(self) -> None:
        self._space_is_automatic = False
        cursor = self.textCursor()
        if cursor.isNull():  # for a moment, while a page that has a selection is replaced
            return
        if not (cursor.hasSelection() or typed_word(surroundings(cursor).before)):
            self._gap = cursor  # Qt carries it along with the caret as letters are typed
        elif self._gap != cursor:
            self._gap = None
        self.context_changed.emit()

    def _centre_column(self) -> None:
        column = LINE_LENGTH * self.fontMetrics().horizontalAdvance("x")
        side = max(MARGIN, (self.width() - column) // 2)
        has_room = self.height() > MARGIN + LINES_IN_VIEW * self.fontMetrics().lineSpacing()
        margins = QMargins(side, MARGIN if has_room else 0, side, 0)
        if self.viewportMargins() != margins:
            self.setViewportMargins(margins)
