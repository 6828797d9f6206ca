"""Writing that is bound for another program: the compact window, Done and recent messages."""

from functools import partial

from PySide6.QtCore import QObject, QPoint, QSize, Qt, Signal
from PySide6.QtWidgets import QApplication, QMenu, QMenuBar, QWidget

from assistant.errors import AssistantError
from assistant.gui.access.fitting import enlarge_menus
from assistant.gui.editor import Editor
from assistant.gui.files import Files
from assistant.gui.learning import Learning
from assistant.gui.notice import Notice
from assistant.gui.screen import resize_on_screen
from assistant.gui.verbatim import as_label
from assistant.messages import keep_message, recent_messages
from assistant.settings import Settings

COMPACT_WIDTH = 640  # pixels, as is the next
LABEL_WIDTH = 480
COMPACT_LINES = 3


class Messaging(QObject):
    said = Signal(str)
    problem = Signal(str)

    def __init__(self, window: QWidget, editor: Editor, files: Files, learning: Learning) -> None:
        super().__init__(window)
        self._window, self._editor, self._files, self._learning = window, editor, files, learning
        self._settings = Settings()
        self._full_size = QSize()
        self._was_empty, self._is_private = True, False
        editor.textChanged.connect(self._note_privacy)

    def configure(self, settings: Settings) -> None:
        was_compact, self._settings = self._settings.compact, settings
        if settings.compact != was_compact:
            self._reshape(settings.compact)

    def done(self) -> None:
        text = self._editor.text().strip()
        if not text:  # or a second press would empty the clipboard
            self.said.emit(self.tr("Write a message first."))
            return
        QApplication.clipboard().setText(text)
        self._learning.keep_page()
        if self._settings.learning and not self._is_private:
            try:
                keep_message(text)
            except AssistantError as error:
                self.problem.emit(str(error))
        if self._files.origin().path:  # a file's changes are asked about
            self._files.new()
        else:
            self._editor.clear_page()
            self._editor.document().setModified(False)
        self.said.emit(self.tr("Copied. Paste it where you want it."))

    def recall(self) -> None:
        try:
            texts = recent_messages()
        except AssistantError as error:
            self.problem.emit(str(error))
            return
        if not texts:
            self.said.emit(self.tr("No messages yet. Done keeps them, unless learning is paused."))
            return
        menu = QMenu(self._window)
        menu.setAccessibleName(self.tr("Recent messages"))
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        enlarge_menus(menu)
        for text in texts:
            line = " ".join(text.split())
            label = menu.fontMetrics().elidedText(line, Qt.TextElideMode.ElideRight, LABEL_WIDTH)
            menu.addAction(as_label(label), partial(self._editor.insertPlainText, text))
        menu.popup(self._editor.mapToGlobal(QPoint()))
        menu.setActiveAction(menu.actions()[0])

    def _note_privacy(self) -> None:
        """A message is not kept if any of it was written during a pause."""
        if self._was_empty and self._editor.is_typing:  # a new one, and not an Undo
            self._is_private = False
        self._was_empty = self._editor.document().isEmpty()
        self._is_private |= not self._settings.learning

    def _reshape(self, is_compact: bool) -> None:
        window, on_top = self._window, Qt.WindowType.WindowStaysOnTopHint
        flags = window.windowFlags() | on_top if is_compact else window.windowFlags() & ~on_top
        # `setWindowFlags` would hide it, and shown again it may be inactive and take no shortcut.
        window.overrideWindowFlags(flags)
        if shown := window.windowHandle():
            shown.setFlags(flags)
        window.setWindowState(Qt.WindowState.WindowNoState)
        if is_compact:
            self._full_size = window.size()
            lines = (COMPACT_LINES + 1) * self._editor.fontMetrics().lineSpacing()
            menus = window.findChild(QMenuBar)
            width = max(COMPACT_WIDTH, menus.sizeHint().width() if menus else 0)
            rest = _height_at(window, width) - self._editor.sizeHint().height()
            resize_on_screen(
                window, QSize(width, rest + lines + self._editor.viewportMargins().top())
            )
        else:
            resize_on_screen(window, self._full_size)


def _height_at(window: QWidget, width: int) -> int:
    """A notice wraps, and its size hint is for a narrow column."""
    notices = (each for each in window.findChildren(Notice) if each.isVisibleTo(window))
    excess = sum(each.sizeHint().height() - each.heightForWidth(width) for each in notices)
    return window.sizeHint().height() - excess
