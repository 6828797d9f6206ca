"""The neural model's part of the window: offering it, installing it, and keeping it running."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from assistant.errors import AssistantError
from assistant.gui.neural_strip import NeuralStrip
from assistant.gui.preferences import Preferences
from assistant.gui.questions import ask_folder
from assistant.gui.suggester import Suggester
from assistant.neural.installation import MEGABYTES, has_extra, is_installed, require_extra
from assistant.settings import Settings

if TYPE_CHECKING:
    from assistant.gui.training.runner import Runner

PATIENCE = 0.038  # seconds. The rest of the bar's 50 ms is for ranking and painting.


class NeuralModel(QObject):
    in_use = Signal(str)  # which model is, in words
    _reported = Signal(int, str)  # the number of a start, and why it failed or "" if it is ready

    def __init__(self, page: QWidget, suggester: Suggester, preferences: Preferences) -> None:
        super().__init__(page)
        self.strip = NeuralStrip()
        self._page, self._suggester, self._preferences = page, suggester, preferences
        self._runner: Runner | None = None  # until a download is asked for
        self._running_with: tuple[str, bool] | None = None  # the settings that make an engine
        self._starts = 0
        self._failure = ""
        self._reported.connect(self._note)

    def configure(self, settings: Settings) -> None:
        """To be called after any new engine has been asked for."""
        is_wanted = settings.neural and not self._is_busy and is_installed()
        wanted = (settings.model, settings.offer_obscenities) if is_wanted else None
        if wanted != self._running_with:
            self._running_with, self._failure = wanted, ""
            self._starts += 1
            if wanted:
                self.in_use.emit(self.tr("Standard model (neural is loading)"))
                report = partial(self._reported.emit, self._starts)
                self._suggester.run(lambda it: it.start_neural(PATIENCE, report), otherwise=report)
            else:
                self._suggester.run(lambda engine: engine.stop_neural())
        if not wanted:
            self.in_use.emit(self.tr("Standard model"))

    def offer_once(self) -> None:
        """After the first page, which would cover it, and whose answer decides how it is chosen."""
        settings = self._preferences.current
        if settings.welcomed and not settings.neural_offered and has_extra() and not is_installed():
            self._preferences.change(neural_offered=True)
            self._present()

    def open(self) -> None:
        self._present()
        self.strip.buttons[0].setFocus()

    def stop(self) -> None:
        self._starts += 1
        if self._runner:
            self._runner.stop()

    @property
    def _is_busy(self) -> bool:
        return self._runner is not None and self._runner.is_busy

    def _present(self, problem: str = "") -> None:
        try:
            require_extra()
        except AssistantError as error:
            self.strip.present(str(error), {})
            return
        sources = {self.tr("Download"): self._install, self.tr("From a Folder…"): self._browse}
        if self._runner and self._is_busy:
            message = self.tr("Installing the neural model. You can keep writing.")
            self.strip.present(message, {self.tr("Cancel"): self._runner.cancel}, is_busy=True)
        elif problem := problem or self._failure:
            self.strip.present(self.tr("{} The standard model is in use.").format(problem), sources)
        elif not is_installed():
            message = self.tr(
                "A neural model can save you more keys. It is one download of {} MB from Hugging"
                " Face, and your text never leaves this computer. See Options, Neural Model."
            )
            self.strip.present(message.format(MEGABYTES), sources)
        elif self._preferences.current.neural:
            choice = {self.tr("Turn Off"): partial(self._turn, False)}
            self.strip.present(self.tr("The neural model is on."), choice)
        else:
            choice = {self.tr("Turn On"): partial(self._turn, True)}
            self.strip.present(self.tr("The neural model is off."), choice)

    def _turn(self, on: bool) -> None:
        self._preferences.change(neural=on)
        self._page.setFocus()
        self.strip.dismiss()

    def _browse(self) -> None:
        if folder := ask_folder(self._page, self.tr("Choose the Model's Folder"), Path.home()):
            self._install(folder)

    def _install(self, source: Path | None = None) -> None:
        from assistant.gui.training.runner import Runner
        from assistant.jobs.neural import installing

        if not self._runner:
            self._runner = Runner(self)
            self._runner.progressed.connect(
                lambda _, done: self.strip.progress.setValue(round(100 * done))
            )
            self._runner.ended.connect(self._conclude)
        self._page.setFocus()  # or a second press of the same key would cancel
        self._runner.start(installing(source), lambda _: "")
        if self._is_busy:
            self.configure(self._preferences.current)  # Windows cannot replace files in use
            self._present()

    def _conclude(self, problem: str) -> None:
        if problem:
            self._present(problem)
        else:
            self._preferences.change(neural=True)
            self.strip.present(self.tr("The neural model is installed."), {})
        self.configure(self._preferences.current)

    def _note(self, start: int, failure: str) -> None:
        if start == self._starts:
            self._failure = failure
            self.in_use.emit(self.tr("Standard model") if failure else self.tr("Neural model"))
            if failure:
                self._present()
