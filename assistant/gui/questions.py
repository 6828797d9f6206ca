"""The dialogs that ask the writer for one thing: an answer, or a file."""

from pathlib import Path

from PySide6.QtCore import QChildEvent, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QFileDialog, QMessageBox, QWidget

Answer = QMessageBox.StandardButton


class _FileDialog(QFileDialog):
    def childEvent(self, event: QChildEvent) -> None:
        """Qt's own warnings quote a file's name, and would read it as markup."""
        if event.polished() and isinstance(warning := event.child(), QMessageBox):
            warning.setTextFormat(Qt.TextFormat.PlainText)


def show_modally(dialog: QDialog) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setModal(True)
    dialog.show()


def ask(
    parent: QWidget, question: str, answers: dict[Answer, str], default: Answer | None = None
) -> Answer:
    """Enter gives the `default`, or the first of the labelled `answers`. Escape gives Cancel."""
    box = QMessageBox(parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(question)
    for answer, label in answers.items():
        box.addButton(answer).setText(label)
    box.addButton(Answer.Cancel)
    for button in box.buttons():
        button.setIcon(QIcon())
        button.setMinimumSize(110, 36)
    box.setContentsMargins(12, 12, 12, 6)
    box.setDefaultButton(default or next(iter(answers)))
    chosen = Answer(box.exec())
    box.deleteLater()
    return chosen


def ask_file_to_read(parent: QWidget, title: str, folder: Path, kinds: str) -> Path | None:
    dialog = _FileDialog(parent, title, str(folder), kinds)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return _chosen_file(dialog)


def ask_files_to_read(parent: QWidget, title: str, folder: Path) -> list[Path]:
    dialog = _FileDialog(parent, title, str(folder))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    return _chosen_files(dialog)


def ask_folder(parent: QWidget, title: str, folder: Path) -> Path | None:
    dialog = _FileDialog(parent, title, str(folder))
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    return _chosen_file(dialog)


def ask_file_to_write(parent: QWidget, title: str, proposal: Path, kinds: str) -> Path | None:
    dialog = _FileDialog(parent, title, str(proposal.parent), kinds)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(proposal.suffix)
    dialog.selectFile(proposal.name)
    return _chosen_file(dialog)


def _chosen_file(dialog: QFileDialog) -> Path | None:
    return next(iter(_chosen_files(dialog)), None)


def _chosen_files(dialog: QFileDialog) -> list[Path]:
    chosen = list(map(Path, dialog.selectedFiles())) if dialog.exec() else []
    dialog.deleteLater()
    return chosen
