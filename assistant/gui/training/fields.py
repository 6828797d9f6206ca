"""The parts of a form. Each control has a name, and may have a line that explains it."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import (
    QComboBox,
    QDoubleSpinBox,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QSpinBox,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

HEIGHT = 32  # of whatever has to be hit


class Field(QWidget):
    def __init__(self, label: str, control: QWidget, explanation: str = "") -> None:
        super().__init__()
        self._control = control
        control.setAccessibleName(label.replace("&", ""))
        control.setMinimumHeight(HEIGHT)
        name = QLabel(label)
        name.setBuddy(control)
        name.setMinimumWidth(8 * self.fontMetrics().height())
        self._hint = hint()
        column = stack(self, spacing=3)
        column.addLayout(line := QHBoxLayout())
        line.addWidget(name)
        line.addWidget(control, stretch=1)
        column.addWidget(self._hint)
        self.explain(explanation)

    def explain(self, explanation: str) -> None:
        self._hint.setText(explanation)
        self._hint.setVisible(bool(explanation))
        self._control.setAccessibleDescription(explanation)


class Views(QTabWidget):
    """Takes the room that is left, however much its contents would like."""

    def __init__(self, name: str, tabs: Mapping[str, QWidget]) -> None:
        super().__init__()
        self.tabBar().setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(15 * self.fontMetrics().height())
        for title, widget in tabs.items():
            self.addTab(widget, title)

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def hasHeightForWidth(self) -> bool:
        return False


def stack(owner: QWidget, *widgets: QWidget, spacing: int = 12) -> QVBoxLayout:
    column = QVBoxLayout(owner)
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(spacing)
    for widget in widgets:
        column.addWidget(widget, stretch=int(isinstance(widget, Views)))
    return column


def group(*widgets: QWidget, spacing: int = 12) -> QWidget:
    stack(owner := QWidget(), *widgets, spacing=spacing)
    return owner


def row(*widgets: QWidget) -> QWidget:
    line = QHBoxLayout(owner := QWidget())
    line.setContentsMargins(0, 0, 0, 0)
    for widget in widgets:
        line.addWidget(widget)
    return owner


def paragraph(text: str = "") -> QLabel:
    label = QLabel(text, wordWrap=True, textFormat=Qt.TextFormat.PlainText)
    label.setMinimumWidth(1)  # a long name must not widen the dialog
    return label


def hint(text: str = "") -> QLabel:
    label = paragraph(text)
    label.setForegroundRole(QPalette.ColorRole.PlaceholderText)
    return label


def heading(text: str = "") -> QLabel:
    label = paragraph(text)
    font = label.font()
    font.setBold(True)
    font.setPointSizeF(1.2 * font.pointSizeF())
    label.setFont(font)
    return label


def button(label: str, act: Callable[[], object]) -> QPushButton:
    made = QPushButton(label)
    made.setMinimumHeight(HEIGHT)
    made.clicked.connect(lambda: act())
    return made


def choice(labels: Mapping[str, str]) -> QComboBox:
    """Its `currentData` is a key of `labels`."""
    box = QComboBox()
    box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    for key, label in labels.items():
        box.addItem(label, key)
    return box


def whole_number(value: int, least: int, most: int) -> QSpinBox:
    return QSpinBox(minimum=least, maximum=most, value=value)


def fraction(value: float, least: float, most: float, step: float) -> QDoubleSpinBox:
    box = QDoubleSpinBox(decimals=4 if step < 0.05 else 2, singleStep=step)
    box.setRange(least, most)
    box.setValue(value)
    return box
