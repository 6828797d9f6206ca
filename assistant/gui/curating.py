"""Forgetting what the bar offers, and adding what the page holds, without leaving the page."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from assistant.gui.editor import Editor
from assistant.gui.offers import forget_offer, remember
from assistant.gui.offsets import selected_text
from assistant.gui.revising import Revising
from assistant.gui.suggester import Suggester

if TYPE_CHECKING:
    from assistant.engine import Engine


class Curating(QObject):
    said = Signal(str)
    forgot = Signal(str)  # a message, to be shown with a way back
    can_restore = Signal(bool)

    def __init__(self, editor: Editor, revising: Revising, suggester: Suggester) -> None:
        super().__init__(editor)
        self._editor, self._revising, self._suggester = editor, revising, suggester
        self._forgotten: list[tuple[str, Callable[[Engine], None]]] = []

    def forget(self, offer: str) -> None:
        self._suggester.change(partial(forget_offer, offer), partial(self._note_forgotten, offer))

    def restore(self) -> None:
        """The last that was forgotten here."""
        if self._forgotten:
            offer, restore = self._forgotten.pop()
            self.can_restore.emit(bool(self._forgotten))
            message = self.tr("“{}” can be suggested again.").format(offer)
            self._suggester.change(restore, lambda _: self.said.emit(message))

    def start_again(self) -> None:
        self._forgotten.clear()
        self.can_restore.emit(False)

    def add(self) -> None:
        """The selection, or else the word at the caret."""
        cursor = self._editor.textCursor()
        chosen = cursor if cursor.hasSelection() else self._revising.word_at_caret()
        if chosen is None:
            self.said.emit(self.tr("Select a word or a phrase first."))
            return
        text = selected_text(chosen).strip()
        self._revising.leave()
        message = self.tr("“{}” is now in My Words.").format(" ".join(text.split()))
        self._suggester.change(partial(remember, text), lambda _: self.said.emit(message))

    def _note_forgotten(self, offer: str, restore: Callable[["Engine"], None]) -> None:
        self._forgotten.append((offer, restore))
        self.can_restore.emit(True)
        self.forgot.emit(self.tr("“{}” will not be suggested again.").format(offer))
