"""The one job that may be running, turned into signals."""

from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from assistant.errors import AssistantError, reason
from assistant.jobs.process import Job, JobProcess

T = TypeVar("T")
Epochs = list[dict[str, float]]

LOOK_MS = 100
PAUSE_MS = 2000  # without a key, before anything is drawn that could cost the writer a frame


class Runner(QObject):
    busy_changed = Signal(bool)
    progressed = Signal(str, float, object)  # the stage, the share done, seconds left or None
    warned = Signal(list)
    ended = Signal(str)  # how, in words

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._process: JobProcess[Any] | None = None
        self._looking = QTimer(self, interval=LOOK_MS)
        self._looking.timeout.connect(self._look)
        self._writing = QTimer(self, singleShot=True, interval=PAUSE_MS)

    @property
    def is_busy(self) -> bool:
        return self._process is not None

    def start(
        self,
        job: Job[T],
        show_result: Callable[[T], str],
        show_epochs: Callable[[Epochs], None] = lambda _: None,
    ) -> None:
        """`show_result` returns a sentence that sums it up."""
        if self.is_busy:
            return
        try:
            self._process = JobProcess(job)
        except OSError as error:
            self.ended.emit(self.tr("The job could not start: {}").format(reason(error)))
            return
        self._show_result, self._show_epochs = show_result, show_epochs
        self._warnings_shown = self._epochs_shown = 0
        self._writing.stop()
        self._looking.start()
        self.busy_changed.emit(True)

    def give_way(self) -> None:
        """To be called at each key. Only the progress bar moves until the writer pauses."""
        self._writing.start()

    def cancel(self) -> None:
        self._writing.stop()
        if self._process:
            self._process.cancel()

    def stop(self) -> None:
        self._looking.stop()
        if self._process:
            self._process.stop()

    def _look(self) -> None:
        if not (process := self._process):
            return
        has_ended = not process.is_running  # asked first, so that no news can come after it
        self.progressed.emit(process.stage, process.done, process.seconds_left)
        if self._writing.isActive():
            return
        if warnings := process.warnings[self._warnings_shown :]:
            self._warnings_shown += len(warnings)
            self.warned.emit(warnings)
        if epochs := process.epochs[self._epochs_shown :]:
            self._epochs_shown += len(epochs)
            self._show_epochs(epochs)
        if has_ended:
            self._looking.stop()
            self._process = None
            self.busy_changed.emit(False)
            self.ended.emit(self._conclude(process))

    def _conclude(self, process: JobProcess[Any]) -> str:
        if process.was_cancelled:
            return self.tr("Cancelled. Nothing was changed.")
        try:
            return self._show_result(process.result())
        except AssistantError as error:
            return str(error)
