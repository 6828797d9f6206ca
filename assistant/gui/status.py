"""The quiet line under the suggestions."""

from PySide6.QtCore import QLocale, Qt, QTimer
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QSizePolicy, QStyle, QWidget

from assistant.gui.announcing import announce
from assistant.gui.verbatim import as_label

MESSAGE_MS = 5000


class StatusLine(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.message, self.keys_saved, self.words = QLabel(), QLabel(), QLabel()
        self.model = QLabel()
        self.message.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._expiry = QTimer(self, singleShot=True, interval=MESSAGE_MS)
        self._expiry.timeout.connect(self.message.clear)
        row = QHBoxLayout(self)
        row.setContentsMargins(22, 6, 22, 8)
        row.setSpacing(24)
        for label in (self.message, self.model, self.keys_saved, self.words):
            label.setTextFormat(Qt.TextFormat.PlainText)
            label.setForegroundRole(QPalette.ColorRole.PlaceholderText)
            row.addWidget(label, stretch=int(label is self.message))
        self.paused = QPushButton()
        self.paused.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.paused.setIcon(self.style().standardIcon(QStyle.StandardPixmap.SP_MediaPause))
        font = self.paused.font()
        font.setBold(True)
        self.paused.setFont(font)
        row.insertWidget(1, self.paused)
        self.show_words(0)

    def show_paused(self, is_paused: bool, key: str) -> None:
        wording = self.tr("Learning is paused ({})") if key else self.tr("Learning is paused")
        self.paused.setText(wording.format(as_label(key)))
        self.paused.setVisible(is_paused)

    def say(self, message: str) -> None:
        self.message.setText(message)
        self._expiry.start()
        announce(self, message)

    def show_words(self, count: int) -> None:
        wording = self.tr("{} word") if count == 1 else self.tr("{} words")
        self.words.setText(wording.format(QLocale().toString(count)))

    def show_keys_saved(self, count: int) -> None:
        wording = self.tr("{} key saved") if count == 1 else self.tr("{} keys saved")
        self.keys_saved.setText(wording.format(QLocale().toString(count)))
