"""The on-screen keyboard. It types into the text field of whichever window it is in."""

from collections.abc import Collection
from enum import IntEnum
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QHBoxLayout, QVBoxLayout, QWidget

from assistant.access import layouts
from assistant.access.options import AccessOptions
from assistant.gui.access.key import Key
from assistant.gui.access.targets import REPEATS, is_text_field, send_key

GAP = 4  # pixels
_WIDE = {"space": 4, "delete_word": 2}  # on the QWERTY layout, whose last row has room
_SENT = {
    "space": (Qt.Key.Key_Space, " "),
    "enter": (Qt.Key.Key_Return, "\r"),
    "backspace": (Qt.Key.Key_Backspace, ""),
    "left": (Qt.Key.Key_Left, ""),
    "right": (Qt.Key.Key_Right, ""),
    "up": (Qt.Key.Key_Up, ""),
    "down": (Qt.Key.Key_Down, ""),
}


class Shift(IntEnum):
    OFF = 0
    ONCE = 1
    LOCKED = 2


class Keyboard(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAccessibleName(self.tr("On-screen keyboard"))
        self.keys: list[Key] = []
        self._rows: list[QWidget] = []
        self._layout = ""
        self._shift, self._shows_symbols = Shift.OFF, False
        self._likely: Collection[str] = ()
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(19, 6, 19, 0)
        self._column.setSpacing(GAP)

    def configure(self, options: AccessOptions) -> None:
        if options.shows_keyboard and options.key_layout != self._layout:
            self._lay_out(options.key_layout)
        for key in self.keys:
            key.grow_to(options.target_size)
        self.setVisible(options.shows_keyboard)

    def mark_likely(self, letters: Collection[str]) -> None:
        self._likely = letters
        self._label()

    def _lay_out(self, layout: str) -> None:
        for row in self._rows:
            row.hide()
            row.deleteLater()
        self._layout, self._rows, self.keys = layout, [], []
        for names in layouts.rows(layout):
            self._rows.append(row := QWidget())
            line = QHBoxLayout(row)
            line.setContentsMargins(0, 0, 0, 0)
            line.setSpacing(GAP)
            for name in names:
                key = Key()
                key.setProperty(REPEATS, name in layouts.REPEATING)
                key.clicked.connect(partial(self._press, len(self.keys)))
                line.addWidget(key, _WIDE.get(name, 1) if layout == "qwerty" else 1)
                self.keys.append(key)
            self._column.addWidget(row)
        self._label()

    def _names(self) -> list[str]:
        rows = layouts.rows(self._layout, self._shows_symbols) if self.keys else []
        return [name for row in rows for name in row]

    def _label(self) -> None:
        labels = {
            "space": (self.tr("Space"), ""),
            "enter": (self.tr("Enter"), ""),
            "backspace": (self.tr("Delete"), ""),
            "delete_word": (self.tr("Del word"), self.tr("Delete word")),
            "shift": (self.tr("CAPS") if self._shift is Shift.LOCKED else self.tr("Shift"), ""),
            "symbols": ("abc", self.tr("Letters")) if self._shows_symbols else ("123", ""),
            "left": ("←", self.tr("Left")),
            "right": ("→", self.tr("Right")),
            "up": ("↑", self.tr("Up")),
            "down": ("↓", self.tr("Down")),
            ".": (".", self.tr("Full stop")),
            ",": (",", self.tr("Comma")),
            "?": ("?", self.tr("Question mark")),
            "'": ("'", self.tr("Apostrophe")),
        }
        for key, name in zip(self.keys, self._names(), strict=True):
            label, spoken = labels.get(name, (self._character(name), ""))
            if label != key.label:
                key.relabel(label, spoken)
            key.mark(name in self._likely or (name == "shift" and bool(self._shift)))

    def _character(self, name: str) -> str:
        return name.upper() if self._shift else name

    def _press(self, place: int, _checked: bool = False) -> None:
        name = self._names()[place]
        if name == "shift":
            self._shift = Shift((self._shift + 1) % len(Shift))
        elif name == "symbols":
            self._shows_symbols = not self._shows_symbols
        elif field := self._field():
            self._type(field, name)
        self._label()

    def _field(self) -> QWidget | None:
        window = self.window()
        widgets = [window.focusWidget(), *window.findChildren(QWidget)]
        return next((w for w in widgets if w and is_text_field(w) and w.isVisible()), None)

    def _type(self, field: QWidget, name: str) -> None:
        field.setFocus()
        if name == "delete_word":
            keys = QKeySequence(QKeySequence.StandardKey.DeleteStartOfWord)[0]  # type: ignore[index]
            send_key(field, keys.key(), "", keys.keyboardModifiers())
        elif name in _SENT:
            send_key(field, *_SENT[name])
        else:  # with no key code, so that a digit is typed even where digits choose words
            send_key(field, Qt.Key.Key_unknown, self._character(name))
            self._shift = Shift.OFF if self._shift is Shift.ONCE else self._shift
        if completions := QApplication.activePopupWidget():  # they would cover the keys
            completions.hide()
