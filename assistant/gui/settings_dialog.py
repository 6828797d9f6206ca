"""The settings. Each takes effect as it is changed, so that there is nothing to confirm."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QSpinBox,
    QWidget,
)

from assistant.gui.preferences import Preferences
from assistant.gui.questions import ask_file_to_read
from assistant.settings import LIMITS


class SettingsDialog(QDialog):
    model_proposed = Signal(Path)  # to be compared with the one in use before it replaces it

    def __init__(self, parent: QWidget, preferences: Preferences) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self.setWindowTitle(self.tr("Settings"))
        self._model = QLineEdit(preferences.current.model, readOnly=True)
        self._model.setPlaceholderText(self.tr("Built-in English"))
        self._model.setAccessibleName(self.tr("Model"))
        self._model.setMinimumWidth(200)
        close = QDialogButtonBox()
        close.addButton(self.tr("Close"), QDialogButtonBox.ButtonRole.RejectRole)
        close.rejected.connect(self.reject)

        self._form = form = QFormLayout(self)
        form.setContentsMargins(24, 24, 24, 18)
        form.setHorizontalSpacing(18)
        form.setVerticalSpacing(14)
        self._add_number("text_size", self.tr("&Text size"), self.tr(" pt"))
        self._add_number("slots", self.tr("&Number of suggestions"))
        self._add_number(
            "click_guard_ms", self.tr("&Ignore a second click for"), self.tr(" ms"), 100
        )
        self._add_switch("rank_order", self.tr("Always put suggestions in &order, best first"))
        self._add_switch("choose_by_digits", self.tr("Choose suggestions with the &digit keys"))
        self._add_switch("offer_obscenities", self.tr("Offer &swear words"))
        self._add_switch("learning", self.tr("&Learn from what I write"))
        self._add_switch("underline_doubtful", self.tr("&Underline doubtful words"))
        form.addRow(self.tr("Model"), self._model_row())
        form.addRow(close)

    def _add_number(self, name: str, label: str, unit: str = "", step: int = 1) -> None:
        box = QSpinBox(suffix=unit, singleStep=step)
        box.setKeyboardTracking(False)
        box.setObjectName(name)
        box.setAccessibleName(label.replace("&", ""))
        box.setMinimumHeight(32)
        box.setRange(*LIMITS[name])
        box.setValue(getattr(self._preferences.current, name))
        box.valueChanged.connect(lambda value: self._preferences.change(**{name: value}))
        self._form.addRow(label, box)

    def _add_switch(self, name: str, label: str) -> None:
        box = QCheckBox(label)
        box.setObjectName(name)
        box.setChecked(getattr(self._preferences.current, name))
        box.toggled.connect(lambda value: self._preferences.change(**{name: value}))
        self._form.addRow(box)

    def _model_row(self) -> QHBoxLayout:
        choose = QPushButton(self.tr("Choose a &File…"), autoDefault=False)
        choose.clicked.connect(self._choose_model)
        built_in = QPushButton(self.tr("Use &Built-in"), autoDefault=False)
        built_in.clicked.connect(self._use_built_in)
        row = QHBoxLayout()
        row.setSpacing(6)
        for widget in (self._model, choose, built_in):
            row.addWidget(widget)
        return row

    def _choose_model(self) -> None:
        folder = Path(self._model.text()).parent if self._model.text() else Path.home()
        if path := ask_file_to_read(self, self.tr("Choose a Model"), folder, ""):
            self.accept()
            self.model_proposed.emit(path)

    def _use_built_in(self) -> None:
        self._model.clear()
        self._preferences.change(model="")
