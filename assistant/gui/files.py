"""The file on the page, and the commands that open and save it."""

from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths, Signal

from assistant import limits
from assistant.atomic import destination, replacing, sweep
from assistant.drafts import Draft, Origin
from assistant.errors import AssistantError, reason
from assistant.gui.editor import Editor
from assistant.gui.questions import Answer, ask, ask_file_to_read, ask_file_to_write
from assistant.text import documents
from assistant.text.documents import TextFile
from assistant.text.tokens import WORD
from assistant.text.word_files import docx_bytes

NAME_WORDS, NAME_LETTERS = 4, 60
_DEVICES = {"aux", "con", "nul", "prn"}  # on Windows, with any suffix
_FAILURES = (AssistantError, OSError, MemoryError)


class Files(QObject):
    """Each command that can fail or be cancelled returns whether it was carried out."""

    changed = Signal()  # which file is on the page, or what it holds on disk
    saved = Signal()
    used = Signal(Path)
    done = Signal(str)
    problem = Signal(str)

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self._editor = editor
        self._file: TextFile | None = None
        self._imported: Path | None = None  # where the text came from, if it has no file yet
        self._protected: set[Path] = set()  # every import: its formatting is not on the page
        documents_folder = QStandardPaths.StandardLocation.DocumentsLocation
        self._folder = Path(QStandardPaths.writableLocation(documents_folder))

    def name(self) -> str:
        if self._file:
            return self._file.path.name
        return self._imported.stem if self._imported else self.tr("Untitled")

    def origin(self) -> Origin:
        if self._file:
            return Origin(str(self._file.path), self._file.fingerprint)
        return Origin(str(self._imported), imported=True) if self._imported else Origin()

    def new(self) -> None:
        if self.may_leave():
            self._show("")

    def open(self) -> None:
        kinds = self.tr("Text and Word files (*.txt *.md *.text *.docx);;All files (*)")
        if path := ask_file_to_read(self._editor, self.tr("Open"), self._folder, kinds):
            self.open_path(path)

    def import_word(self) -> None:
        title, kinds = self.tr("Import from Word"), self.tr("Word files (*.docx)")
        if path := ask_file_to_read(self._editor, title, self._folder, kinds):
            self.open_path(path)

    def open_path(self, path: Path) -> None:
        if not self.may_leave():
            return
        try:
            if documents.is_word_file(path):
                self._show(documents.import_text(path), imported=path)
                self.done.emit(self.tr("Imported. The Word file will not be changed."))
            else:
                file = documents.open_text(path)
                self._show(file.text, file)
        except _FAILURES as error:
            self._report(self.tr("“{name}” cannot be opened. {reason}."), path, error)
        else:
            self._note_use(path)

    def open_or_begin(self, path: Path) -> None:
        """A name from the command line may be that of a file yet to be written."""
        with suppress(OSError):  # opening it then says what is wrong
            if not (path.exists() or documents.is_word_file(path)):
                self._show("", TextFile(path))
                return
        self.open_path(path)

    def restore(self, draft: Draft) -> None:
        path = Path(draft.origin.path) if draft.origin.path else None
        if path and not draft.origin.imported:
            file = TextFile(path)
            with suppress(AssistantError, OSError):  # it only lends its encoding and line ends
                file = documents.open_text(path)
            file = replace(file, fingerprint=draft.origin.fingerprint)
            self._show(draft.text, file, caret=draft.caret)
        else:
            self._show(draft.text, imported=path, caret=draft.caret)
        self._editor.document().setModified(True)

    def save(self) -> bool:
        if self._file is None:
            return self.save_as()
        with suppress(OSError):  # writing then says what is wrong
            if documents.changed_on_disk(self._file):
                return self._save_over_changes(self._file)
        return self._write(self._file)

    def save_as(self) -> bool:
        proposal = self._file.path if self._file else self._new_name()
        kinds = self.tr("Text files (*.txt *.md *.text);;All files (*)")
        path = ask_file_to_write(self._editor, self.tr("Save As"), proposal, kinds)
        if path is None:
            return False
        if documents.is_word_file(path):
            return self._export(path)
        return self._write(documents.moved(self._file, path))

    def export_word(self) -> None:
        proposal = self._folder / f"{self._file.path.stem if self._file else self.name()}.docx"
        if proposal in self._protected:
            proposal = proposal.with_stem(self.tr("{} (edited)").format(proposal.stem))
        title, kinds = self.tr("Export to Word"), self.tr("Word files (*.docx)")
        if path := ask_file_to_write(self._editor, title, proposal, kinds):
            self._export(path)

    def may_leave(self) -> bool:
        """Whether the page may be replaced or closed. It asks if there are unsaved changes."""
        document = self._editor.document()
        if not document.isModified() or (document.isEmpty() and self._file is None):
            return True
        question = self.tr("Save your changes to “{}”?").format(self.name())
        answers = {Answer.Save: self.tr("&Save"), Answer.Discard: self.tr("&Don’t Save")}
        answer = ask(self._editor, question, answers)
        return self.save() if answer == Answer.Save else answer == Answer.Discard

    def _new_name(self) -> Path:
        """One that can be taken as it is, by someone for whom typing another is slow."""
        opening = " ".join(WORD.findall(self._editor.text()[:NAME_LETTERS])[:NAME_WORDS])
        is_usable = opening and opening.lower() not in _DEVICES and not self._imported
        stem = opening if is_usable else self.name()
        names = (f"{stem} {number}.txt" if number > 1 else f"{stem}.txt" for number in count(1))
        with suppress(OSError):  # writing then says what is wrong
            return next(path for name in names if not (path := self._folder / name).exists())
        return self._folder / f"{stem}.txt"

    def _save_over_changes(self, file: TextFile) -> bool:
        question = self.tr("“{}” was changed elsewhere after you opened it.").format(self.name())
        answers = {Answer.Save: self.tr("Save &As…"), Answer.Discard: self.tr("&Overwrite It")}
        answer = ask(self._editor, question, answers)
        if answer == Answer.Save:
            return self.save_as()
        return answer == Answer.Discard and self._write(file)

    def _write(self, file: TextFile) -> bool:
        try:
            self._check_unprotected(file.path)
            self._file = documents.save_text(file, self._editor.text())
        except _FAILURES as error:
            wording = self.tr("“{name}” was not saved. {reason}. Your text is still here.")
            self._report(wording, file.path, error)
            return False
        self._editor.document().setModified(False)
        self.changed.emit()
        self.saved.emit()
        self._note_use(file.path)
        self.done.emit(self.tr("Saved"))
        if self._file.encoding != file.encoding:
            wording = self.tr("“{name}” is now in UTF-8, because {old} lacks some of your letters.")
            self.problem.emit(wording.format(name=self.name(), old=file.encoding))
        if len(self._file.data) > limits.DOCUMENT:
            wording = self.tr("“{name}” is saved, but at over {size} MB it cannot be opened here.")
            size = limits.DOCUMENT // limits.MEGABYTE
            self.problem.emit(wording.format(name=self.name(), size=size))
        return True

    def _export(self, path: Path) -> bool:
        try:
            self._check_unprotected(path)
            with replacing(path) as output:
                output.write(docx_bytes(self._editor.text()))
        except _FAILURES as error:
            self._report(self.tr("“{name}” was not written. {reason}."), path, error)
            return False
        self._folder = path.parent
        self.done.emit(self.tr("Exported to “{}”").format(path.name))
        return True

    def _check_unprotected(self, path: Path) -> None:
        if path.exists() and any(old.exists() and old.samefile(path) for old in self._protected):
            raise AssistantError(self.tr("An imported file is never overwritten: use a new name"))

    def _show(
        self, text: str, file: TextFile | None = None, imported: Path | None = None, caret: int = 0
    ) -> None:
        self._file, self._imported = file, imported
        if file:
            sweep(destination(file.path).parent)  # the last save may have been cut short
        if imported:
            self._protected.add(imported)
        self._editor.load(text, caret)
        self.changed.emit()

    def _note_use(self, path: Path) -> None:
        self._folder = path.parent
        self.used.emit(path)

    def _report(self, wording: str, path: Path, error: Exception) -> None:
        self.problem.emit(wording.format(name=path.name, reason=reason(error)))
