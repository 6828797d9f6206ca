"""Keeps the draft on disk up to date, and brings one back after a crash."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from assistant.drafts import Draft, DraftFolder, Origin, abandoned_drafts
from assistant.errors import reason
from assistant.gui.editor import Editor
from assistant.gui.files import Files

# Counted from the first change that is not on disk, so that steady typing cannot put it off.
DELAY_MS = 1000


class Autosave(QObject):
    problem = Signal(str)
    recovered = Signal(str)
    _failed = Signal()

    def __init__(self, editor: Editor, files: Files) -> None:
        super().__init__(editor)
        self._editor = editor
        self._files = files
        self._folder = DraftFolder()
        self._is_failing = False
        self._writer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="drafts")
        self._delay = QTimer(self, singleShot=True, interval=DELAY_MS)
        self._delay.timeout.connect(self._catch_up)
        editor.paragraphs.changed.connect(self._note_change)
        self._failed.connect(self._note_change)  # there may be room again before the next key
        files.changed.connect(self._note_other_file)

    def recover(self, path: Path | None = None) -> bool:
        """Puts the newest abandoned draft on the page, or the newest of the file `path`."""
        for folder, draft in abandoned_drafts():
            if path is not None and draft.origin.path != str(path):
                folder.release()
                continue
            if not self._files.may_leave():
                folder.release()
                return False
            self._files.restore(draft)  # which discards the draft of the page that it replaces
            self._folder = folder
            self.recovered.emit(self.tr("Your unsaved text from last time is back."))
            return True
        return False

    def can_recover(self) -> bool:
        for folder, _ in abandoned_drafts():
            folder.release()
            return True
        return False

    def erase(self) -> None:
        """The page stays, and has a draft again once it changes."""
        self._delay.stop()
        self._writer.submit(self._folder.discard)

    def stop(self) -> None:
        """The writer has saved the text or chosen not to, so the draft can go."""
        self._delay.timeout.disconnect()
        self._writer.submit(self._folder.discard)
        self._writer.shutdown()

    def _note_change(self) -> None:
        if not self._delay.isActive():
            self._delay.start()

    def _note_other_file(self) -> None:
        self._writer.submit(self._folder.discard)

    def _catch_up(self) -> None:
        if not self._editor.document().isModified():
            self._writer.submit(self._folder.discard)
            return
        paragraphs, caret = self._editor.paragraphs.snapshot(), self._editor.textCursor().position()
        self._writer.submit(self._write, self._folder, paragraphs, caret, self._files.origin())

    def _write(
        self, folder: DraftFolder, paragraphs: tuple[str, ...], caret: int, origin: Origin
    ) -> None:
        """Runs on the writer's thread."""
        try:
            folder.write(Draft("\n".join(paragraphs), caret, origin))
        except OSError as error:
            if not self._is_failing:
                message = self.tr("Your text is not being backed up, so save it often. {}.")
                self.problem.emit(message.format(reason(error)))
            self._is_failing = True
            self._failed.emit()
        else:
            self._is_failing = False
