"""Opens the training dialog. Its libraries take a second to load, so a thread loads them."""

import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from assistant.gui.editor import Editor
from assistant.gui.preferences import Preferences

if TYPE_CHECKING:
    from assistant.gui.training.dialog import TrainingDialog

_MODULE = "assistant.gui.training.dialog"


class TrainingLauncher(QObject):
    said = Signal(str)
    ended_unseen = Signal(str)
    _imported = Signal(object)

    def __init__(self, window: QWidget, editor: Editor, preferences: Preferences) -> None:
        super().__init__(window)
        self._window, self._editor, self._preferences = window, editor, preferences
        self._dialog: TrainingDialog | None = None  # until it is first asked for
        self._importer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="importer")
        self._imported.connect(self._present)

    def open(self, then: Callable[["TrainingDialog"], None] = lambda _: None) -> None:
        if hasattr(sys.modules.get(_MODULE), "TrainingDialog"):
            self._present(then)
        else:
            self.said.emit(self.tr("Opening Training…"))
            importing = self._importer.submit(import_module, _MODULE)
            importing.add_done_callback(lambda _: self._imported.emit(then))

    def dialog(self) -> "TrainingDialog":
        """Unlike `open`, this waits for the libraries."""
        from assistant.gui.training.dialog import TrainingDialog

        if not self._dialog:
            self._dialog = TrainingDialog(self._window, self._preferences)
            self._dialog.runner.ended.connect(self._report_job)
            self._editor.context_changed.connect(self._dialog.runner.give_way)
        return self._dialog

    def stop(self) -> None:
        self._imported.disconnect(self._present)
        if self._dialog:
            self._dialog.runner.stop()
            self._dialog.close()

    def _present(self, then: Callable[["TrainingDialog"], None]) -> None:
        dialog = self.dialog()
        self.said.emit("")
        dialog.show()
        dialog.raise_()
        dialog.activateWindow()
        then(dialog)

    def _report_job(self, outcome: str) -> None:
        if not self.dialog().isVisible():
            self.ended_unseen.emit(self.tr("{} See Options, Training.").format(outcome))
