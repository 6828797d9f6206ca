"""The models that there are to choose from, and the one in use."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QComboBox, QSizePolicy

from assistant.gui.preferences import Preferences
from assistant.jobs import shelf
from assistant.paths import bundled
from assistant.settings import Settings

BUILT_IN = ""


class Models(QObject):
    """Each is known by what the setting would be: its path, or `BUILT_IN`."""

    changed = Signal()

    def __init__(self, parent: QObject, preferences: Preferences) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._from_elsewhere: list[str] = []
        shelf.sweep()
        self.refresh()
        preferences.changed.connect(self._follow)

    def refresh(self) -> None:
        self.in_use = self._preferences.current.model
        built_in = shelf.describe(bundled("models/english.model"))
        self.entries = {BUILT_IN: replace(built_in, name=self.tr("Built-in English"), made=0)}
        self.entries |= {str(entry.path): entry for entry in shelf.entries()}
        for model in (*self._from_elsewhere, self.in_use):
            if model not in self.entries:
                self.entries[model] = shelf.describe(Path(model))
        self.changed.emit()

    def include(self, path: Path) -> None:
        """Lists a file that is not on the shelf, until the program ends."""
        self._from_elsewhere.append(str(path))
        self.refresh()

    @property
    def yardstick(self) -> str:
        """What a new model is compared with. The window too falls back on the built-in one."""
        return self.in_use if self.entries[self.in_use].history else BUILT_IN

    def use(self, model: str) -> None:
        self._preferences.change(model=model)

    def _follow(self, settings: Settings) -> None:
        if settings.model != self.in_use:
            self.refresh()


class ModelChoice(QComboBox):
    """Follows the model in use, until another is picked."""

    def __init__(self, models: Models) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._models, self._followed = models, models.in_use
        self._fill()
        models.changed.connect(self._fill)

    def entry(self) -> shelf.Entry:
        return self._models.entries[self.currentData()]

    def _fill(self) -> None:
        models, chosen = self._models, self.currentData()
        if chosen not in models.entries or models.in_use != self._followed:
            chosen = self._followed = models.in_use
        self.blockSignals(True)
        self.clear()
        for model, entry in models.entries.items():
            self.addItem(entry.name, model)
        self.setCurrentIndex(self.findData(chosen))
        self.blockSignals(False)
        self.currentIndexChanged.emit(self.currentIndex())
