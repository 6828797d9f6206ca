"""A page of settings, with controls that are large enough for any way of choosing them."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSpinBox,
    QWidget,
)

from assistant.access.options import SMALLEST_TARGET
from assistant.gui.access.targets import REPEATS
from assistant.gui.preferences import Preferences
from assistant.settings import LIMITS, Settings


class Form(QWidget):
    """Each control changes its setting at once, and shows it however it is changed."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self._shown: list[tuple[str, Callable[..., object]]] = []
        self.rows = QFormLayout(self)
        self.rows.setContentsMargins(18, 14, 18, 12)
        self.rows.setHorizontalSpacing(18)
        self.rows.setVerticalSpacing(6)
        preferences.changed.connect(self._show)

    def add_choice(self, name: str, label: str, choices: Mapping[str, str]) -> None:
        box = QComboBox()
        box.setMinimumContentsLength(18)
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        for value, text in choices.items():
            box.addItem(text, value)
        box.activated.connect(lambda _: self._change(name, box.currentData()))
        self.follow(name, lambda value: box.setCurrentIndex(max(box.findData(value), 0)))
        self.add_row(label, box)

    def add_number(self, name: str, label: str, unit: str = "", step: int = 1) -> None:
        box = QSpinBox(suffix=unit, singleStep=step)
        box.setAlignment(Qt.AlignmentFlag.AlignCenter)
        box.setKeyboardTracking(False)
        box.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)  # too small to hit
        box.setRange(*LIMITS[name])
        self.follow(name, box.setValue)
        box.valueChanged.connect(partial(self._change, name))
        line = QHBoxLayout()
        for sign, wording, steps in (("−", self.tr("{}, less"), -1), ("+", self.tr("{}, more"), 1)):
            button = QPushButton(sign, autoDefault=False)
            button.setAccessibleName(wording.format(label))
            button.setMinimumSize(2 * SMALLEST_TARGET, SMALLEST_TARGET)
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the arrow keys do this
            button.setProperty(REPEATS, True)
            button.clicked.connect(lambda _=False, steps=steps: box.stepBy(steps))
            line.addWidget(button)
        line.insertWidget(1, box, stretch=1)
        self.add_row(label, box, line)

    def add_check(self, name: str, label: str) -> None:
        box = QCheckBox(label)
        box.setMinimumHeight(SMALLEST_TARGET)
        box.clicked.connect(lambda: self._change(name, box.isChecked()))
        self.follow(name, box.setChecked)
        self.rows.addRow(box)

    def add_row(self, label: str, control: QWidget, line: QHBoxLayout | None = None) -> None:
        control.setAccessibleName(label)
        control.setMinimumHeight(SMALLEST_TARGET)
        name = QLabel(label)
        name.setMinimumHeight(SMALLEST_TARGET)
        self.rows.addRow(name, line) if line else self.rows.addRow(name, control)

    def add_note(self, text: str) -> None:
        self.rows.addRow(QLabel(text, wordWrap=True))

    def follow(self, name: str, show: Callable[..., object]) -> None:
        self._shown.append((name, show))
        show(getattr(self._preferences.current, name))

    def _change(self, name: str, value: object) -> None:
        self._preferences.change(**{name: value})

    def _show(self, settings: Settings) -> None:
        for name, show in self._shown:
            show(getattr(settings, name))
