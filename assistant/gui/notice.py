"""A message above the page. Unlike a dialog, it costs no key and interrupts no typing."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QSizePolicy, QWidget

from assistant.gui.announcing import announce
from assistant.gui.keymap import spelled
from assistant.gui.theme import blend, colours_of
from assistant.gui.verbatim import as_label


class Notice(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._label = QLabel(wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        # A long path must not widen the window.
        self._label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        close = QPushButton(self.tr("Close"))
        close.setAccessibleName(self.tr("Close the message"))
        close.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        close.clicked.connect(self.dismiss)
        self._remedy: QAction | None = None
        self.remedy = QPushButton()
        self.remedy.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.remedy.clicked.connect(self._apply_remedy)
        row = QHBoxLayout(self)
        row.setContentsMargins(20, 10, 20, 10)
        row.addWidget(self._label, stretch=1)
        row.addWidget(self.remedy)
        row.addWidget(close)
        self.hide()

    def text(self) -> str:
        return self._label.text()

    def say(self, message: str, remedy: QAction | None = None) -> None:
        """Adds to the last two messages, which may not have been read yet."""
        earlier = [line for line in self.text().splitlines() if line != message]
        self._label.setText("\n".join([*earlier[-2:], message]))
        self._remedy = remedy
        self.remedy.setVisible(remedy is not None)
        if remedy:
            key = spelled(remedy.shortcut())
            self.remedy.setText(remedy.iconText() + (f" ({as_label(key)})" if key else ""))
        self.show()
        announce(self, message)

    def withdraw(self, message: str) -> None:
        if message in (lines := self.text().splitlines()):
            lines.remove(message)
            self._label.setText("\n".join(lines))
            self.setVisible(bool(lines))

    def dismiss(self) -> None:
        self._label.clear()
        self.hide()

    def _apply_remedy(self) -> None:
        if self._remedy:
            self._remedy.trigger()

    def paintEvent(self, _event: QPaintEvent) -> None:
        colours = colours_of(self.palette())
        painter = QPainter(self)
        painter.fillRect(self.rect(), blend(colours.page, colours.accent, 0.14))
        painter.fillRect(0, 0, 4, self.height(), colours.accent)
