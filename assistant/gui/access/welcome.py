"""The first page. It can be answered in each of the ways that it asks about."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QDialog, QGridLayout, QLabel, QPushButton, QVBoxLayout, QWidget

from assistant.access.options import SMALLEST_TARGET
from assistant.gui.keymap import ENTER_KEYS

_SWITCH_KEYS = (*ENTER_KEYS, Qt.Key.Key_Space)
COLUMNS = 2


class Welcome(QDialog):
    answered = Signal(str)  # one of the presets
    switch_pressed = Signal()

    def __init__(self, parent: QWidget, is_learning: bool) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Welcome"))
        question = QLabel(self.tr("How do you type?"))
        font = question.font()
        font.setPointSizeF(1.7 * font.pointSizeF())
        question.setFont(font)
        how = self.tr(
            "Click an answer, or reach it with Tab. With a head or eye pointer, rest on that"
            " answer. With a switch, press it once to start scanning."
        )
        learning = self.tr("Learning is on: it learns your words as you write.")
        if not is_learning:
            learning = self.tr("Learning is paused.")
        privacy = self.tr("{} All that it learns stays on this computer.").format(learning)
        self.setAccessibleDescription(f"{question.text()} {how} {privacy}")
        skip = _button(self.tr("Skip (Escape). This page is in the Help menu."), SMALLEST_TARGET)
        skip.clicked.connect(self.reject)

        column = QVBoxLayout(self)
        column.setContentsMargins(28, 22, 28, 22)
        column.setSpacing(14)
        column.addWidget(question)
        column.addWidget(QLabel(how, wordWrap=True))
        column.addLayout(self._answers())
        column.addWidget(QLabel(privacy, wordWrap=True))
        column.addWidget(skip)
        self.adjustSize()  # the main window has no place yet, for Qt to centre this on
        self.move(self.screen().availableGeometry().center() - self.rect().center())
        self.setFocus()  # on no answer, which a switch's first press would take

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.focusWidget() is self and (event.key() in _SWITCH_KEYS or event.text().isalnum()):
            self.switch_pressed.emit()
        elif event.key() in _SWITCH_KEYS and isinstance(focused := self.focusWidget(), QPushButton):
            focused.click()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, _event: QMouseEvent) -> None:
        self.switch_pressed.emit()

    def _answers(self) -> QGridLayout:
        labels = {
            "keyboard": self.tr("With a keyboard"),
            "tremor": self.tr("With a keyboard, and a tremor"),
            "pointer": self.tr("By clicking or touching"),
            "dwell": self.tr("With a head or eye pointer"),
            "one_switch": self.tr("With one switch"),
            "two_switches": self.tr("With two switches"),
            "screen_reader": self.tr("With a screen reader"),
            "low_vision": self.tr("With large, clear text"),
        }
        self.answer = {name: _button(label, 64) for name, label in labels.items()}
        grid = QGridLayout()
        grid.setSpacing(8)
        for place, (name, button) in enumerate(self.answer.items()):
            button.setMinimumWidth(button.sizeHint().width() + 48)
            button.clicked.connect(partial(self._take, name))
            grid.setColumnStretch(place % COLUMNS, 1)
            grid.addWidget(button, *divmod(place, COLUMNS))
        return grid

    def _take(self, name: str, _checked: bool = False) -> None:
        self.answered.emit(name)
        self.accept()


def _button(label: str, height: int) -> QPushButton:
    button = QPushButton(label)
    button.setAutoDefault(False)  # or one would look chosen already
    button.setMinimumHeight(height)
    return button
