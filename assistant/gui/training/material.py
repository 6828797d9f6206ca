"""Choosing the text or the questions for a job, and fetching the public ones."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QLineEdit, QPushButton, QWidget

from assistant.errors import AssistantError
from assistant.gui.questions import ask_file_to_read, ask_folder
from assistant.gui.training.fields import HEIGHT, Field, button, row, stack
from assistant.gui.training.runner import Runner
from assistant.jobs.downloads import DOWNLOADS, Download, download
from assistant.jobs.evaluating import Material
from assistant.jobs.process import Job


def partial_files(*wanted: Download) -> tuple[Path, ...]:
    """As pooch names a file that is still arriving."""
    return tuple(each.folder / "tmp*" for each in wanted)


class PathChoice(QWidget):
    def __init__(self, label: str, default: str) -> None:
        super().__init__()
        self.edit = QLineEdit(placeholderText=default)
        file = button(self.tr("Choose a File…"), self._choose_file)
        folder = button(self.tr("Choose a Folder…"), self._choose_folder)
        for each in (file, folder):
            each.setAccessibleName(f"{label.replace('&', '')}: {each.text()}")
        stack(self, Field(label, self.edit), row(file, folder), spacing=6)

    def path(self) -> Path | None:
        """None for the default."""
        if not (text := self.edit.text().strip()):
            return None
        try:
            Path(text).expanduser().stat()
        except (OSError, RuntimeError, ValueError) as error:
            raise AssistantError(self.tr("Cannot find {}.").format(text)) from error
        return Path(text).expanduser()

    def _choose_file(self) -> None:
        if path := ask_file_to_read(self, self.edit.accessibleName(), Path.home(), ""):
            self.edit.setText(str(path))

    def _choose_folder(self) -> None:
        if path := ask_folder(self, self.edit.accessibleName(), Path.home()):
            self.edit.setText(str(path))


class DownloadButton(QPushButton):
    def __init__(self, runner: Runner, name: str, label: str) -> None:
        super().__init__()
        self._runner, self._wanted, self._label = runner, DOWNLOADS[name], label
        self.setMinimumHeight(HEIGHT)
        self.clicked.connect(self._download)
        runner.busy_changed.connect(self._show_standing)
        self._show_standing(False)

    def _download(self) -> None:
        job = Job(partial(download, self._wanted), partial_files(self._wanted))
        self._runner.start(job, self.tr("Downloaded to {}.").format)

    def _show_standing(self, is_busy: bool) -> None:
        self.setDisabled(is_busy)
        size = self.tr("{} MB").format(self._wanted.megabytes)
        standing = self.tr("already here") if self._wanted.is_complete else size
        self.setText(f"{self._label} ({standing})")


class MaterialChoice(QWidget):
    """A text or a file of questions. Each keeps its own path."""

    def __init__(self, runner: Runner, sample: Path) -> None:
        super().__init__()
        self._sample = sample
        self.text = PathChoice(self.tr("Te&xt"), self.tr("A short sample"))
        self.questions = PathChoice(self.tr("&Questions"), self.tr("The MSR challenge"))
        self.download = DownloadButton(runner, "msr", self.tr("&Download the MSR Questions"))
        stack(self, self.text, self.questions, self.download, spacing=6)
        self.ask_for_questions(False)

    def ask_for_questions(self, is_questions: bool) -> None:
        self._is_questions = is_questions
        self.text.setVisible(not is_questions)
        self.questions.setVisible(is_questions)
        self.download.setVisible(is_questions)

    def material(self) -> Material:
        if not self._is_questions:
            return Material(self.text.path() or self._sample, is_questions=False)
        path, msr = self.questions.path(), DOWNLOADS["msr"]
        if not (path or msr.is_complete):
            raise AssistantError(self.tr("Download the MSR questions first, or choose a file."))
        return Material(path or msr.folder, is_questions=True)
