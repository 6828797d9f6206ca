"""Above the page: the offer of the neural model, its download, and its switch."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QProgressBar, QPushButton

from assistant.gui.notice import Notice

MOST_CHOICES = 2


class NeuralStrip(Notice):
    def __init__(self) -> None:
        super().__init__()
        self.progress = QProgressBar()
        self.progress.setAccessibleName(self.tr("Progress of the neural model's installation"))
        self.progress.setFixedWidth(180)
        self.buttons = [QPushButton() for _ in range(MOST_CHOICES)]
        self._actions: list[Callable[[], object]] = []
        row = self.layout()
        assert isinstance(row, QBoxLayout)
        for place, widget in enumerate([self.progress, *self.buttons], 1):
            row.insertWidget(place, widget)
        for number, button in enumerate(self.buttons):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.clicked.connect(lambda _=False, number=number: self._actions[number]())

    def present(
        self, message: str, choices: Mapping[str, Callable[[], object]], is_busy: bool = False
    ) -> None:
        """Replaces what it said. The focus stays where it is."""
        self._actions, labels = list(choices.values()), iter(choices)
        for button in self.buttons:
            button.setText(next(labels, ""))
            button.setVisible(bool(button.text()))
        self.progress.setVisible(is_busy)
        self.progress.setValue(0)
        self.dismiss()
        self.say(message)
