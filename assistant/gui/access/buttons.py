"""The row of large buttons. Each stands for a command in the menus."""

from collections.abc import Mapping

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QWidget

from assistant.access.options import AccessOptions
from assistant.gui.access.key import Key
from assistant.gui.access.keyboard import GAP

_IN_COMPACT = ("done", "messages", "speak", "compact")


class LargeButtons(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Commands"))
        labels = {
            "done": self.tr("Done"),
            "messages": self.tr("Recent"),
            "speak": self.tr("Speak"),
            "undo": self.tr("Undo"),
            "correct": self.tr("Correct"),
            "copy_all": self.tr("Copy"),
            "save": self.tr("Save"),
            "clear": self.tr("Clear"),
            "access": self.tr("Adjust"),
            "compact": self.tr("Full size"),
        }
        self.key = {name: Key(label) for name, label in labels.items()}
        self.pause = Key(self.tr("Pause"))
        self.pause.setCheckable(True)
        self.pause.toggled.connect(self._show_pause)
        row = QHBoxLayout(self)
        row.setContentsMargins(19, 10, 19, 0)
        row.setSpacing(GAP)
        for key in (*self.key.values(), self.pause):
            row.addWidget(key, stretch=1)

    def wire(self, actions: Mapping[str, QAction]) -> None:
        for name, key in self.key.items():
            key.clicked.connect(actions[name].trigger)
            key.setEnabled(actions[name].isEnabled())
            actions[name].enabledChanged.connect(key.setEnabled)

    def configure(self, options: AccessOptions) -> None:
        for name, key in self.key.items():
            is_wanted = options.shows_keyboard and name not in ("done", "messages", "compact")
            key.setVisible(is_wanted or (options.compact and name in _IN_COMPACT))
        for key in (*self.key.values(), self.pause):
            key.grow_to(options.target_size)
        self.pause.setVisible(options.method == "dwell")
        if options.method != "dwell":
            self.pause.setChecked(False)
        self.setVisible(options.shows_keyboard or options.compact)

    def _show_pause(self, is_paused: bool) -> None:
        self.pause.relabel(self.tr("Resume") if is_paused else self.tr("Pause"))
        self.pause.mark(is_paused)
