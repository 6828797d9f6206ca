"""The two buttons that save a result."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from assistant.errors import AssistantError
from assistant.gui.questions import ask_file_to_write
from assistant.gui.training.fields import button, row, stack


class Exports(QWidget):
    said = Signal(str)

    def __init__(self, write: Callable[[Path], None]) -> None:
        super().__init__()
        self._write = write
        csv = button(self.tr("Export CS&V…"), partial(self._export, "csv"))
        json = button(self.tr("Export &JSON…"), partial(self._export, "json"))
        stack(self, row(csv, json))

    def _export(self, kind: str) -> None:
        proposal, kinds = Path.home() / f"results.{kind}", f"{kind.upper()} (*.{kind})"
        if path := ask_file_to_write(self, self.tr("Export the Results"), proposal, kinds):
            try:
                self._write(path)
                self.said.emit(self.tr("Exported to {}.").format(path))
            except AssistantError as error:
                self.said.emit(str(error))
