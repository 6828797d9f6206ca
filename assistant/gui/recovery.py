"""What is on the page at the start, and what the writer is told about drafts."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from assistant.gui.autosave import Autosave
from assistant.gui.editor import Editor
from assistant.gui.files import Files
from assistant.gui.notice import Notice


class Recovery(QObject):
    is_waiting = Signal(bool)  # another draft

    def __init__(self, editor: Editor, files: Files, autosave: Autosave, notice: Notice) -> None:
        super().__init__(editor)
        self._files, self._autosave, self._notice = files, autosave, notice
        self._news = ""
        autosave.recovered.connect(self._tell)
        editor.modificationChanged.connect(self._withdraw_news)  # it is saved, sent or dropped

    def start_with(self, file: Path | None) -> None:
        if not self._autosave.recover(file) and file:
            self._files.open_or_begin(file)
        self._offer_others()

    def recover(self) -> None:
        self._notice.dismiss()
        self._autosave.recover()
        self._offer_others()

    def _offer_others(self) -> None:
        self.is_waiting.emit(is_waiting := self._autosave.can_recover())
        if is_waiting:
            self._notice.say(self.tr("Other unsaved text is waiting under File, Recover a Draft."))

    def _tell(self, news: str) -> None:
        self._news = news
        self._notice.say(news)

    def _withdraw_news(self) -> None:
        self._notice.withdraw(self._news)
