"""Tells the rules of settled text what happens on the page, and hands their lessons over."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from assistant.gui.editor import Editor
from assistant.gui.offsets import paragraph_and_character
from assistant.gui.suggester import Suggester
from assistant.personal.settling import Change, Lessons, Settling
from assistant.settings import Settings

if TYPE_CHECKING:
    from assistant.engine import Engine

# Counted from the first change that is not stored, so that steady typing cannot put it off.
DELAY_MS = 2000


class Learning(QObject):
    def __init__(self, editor: Editor, suggester: Suggester) -> None:
        super().__init__(editor)
        self._editor, self._suggester = editor, suggester
        self._settling = Settling()
        self._is_loading = False
        self._delay = QTimer(self, singleShot=True, interval=DELAY_MS)
        self._delay.timeout.connect(self.catch_up)
        editor.paragraphs.edited.connect(self._follow)
        editor.context_changed.connect(self._note_change)
        editor.copying.connect(self._keep_selection)
        editor.loading.connect(self._leave_page)
        editor.loaded.connect(self.start_again)

    def configure(self, settings: Settings) -> None:
        if not (settings.learning or self._settling.is_paused):
            self.catch_up(last_word_too=True)
        self._settling.is_paused = not settings.learning

    def catch_up(self, last_word_too: bool = False) -> None:
        if not self._editor.is_composing():
            self._hand_over(last_word_too)

    def keep_page(self) -> None:
        """The page has been used or is going: all that was typed on it is settled."""
        self._keep(slice(None))

    def start_again(self) -> None:
        """Nothing that is on the page now will be learned."""
        self._is_loading = False
        self._settling.start_again(self._editor.blockCount())

    def stop(self) -> None:
        self.keep_page()
        self._delay.stop()

    def _leave_page(self) -> None:
        self.keep_page()
        self._is_loading = True

    def _keep_selection(self) -> None:
        cursor, find = self._editor.textCursor(), self._editor.document().findBlock
        first, last = find(cursor.selectionStart()), find(cursor.selectionEnd())
        self._keep(slice(first.blockNumber(), last.blockNumber() + 1))

    def _keep(self, paragraphs: slice) -> None:
        self._settling.keep(paragraphs)
        self._hand_over()

    def _hand_over(self, last_word_too: bool = False) -> None:
        caret = paragraph_and_character(self._editor.textCursor())
        if lessons := self._settling.collect(caret, last_word_too=last_word_too):
            self._suggester.run(partial(_teach, lessons))

    def _follow(self, change: Change) -> None:
        if not self._is_loading:
            undoing = self._editor.document().isRedoAvailable()  # any other edit ends that
            self._settling.follow(change, typed=self._editor.is_typing, undoing=undoing)

    def _note_change(self) -> None:
        if not self._delay.isActive():
            self._delay.start()


def _teach(lessons: Lessons, engine: "Engine") -> None:
    for use in lessons.taken_back:
        engine.unlearn(*use)
    for use in lessons.learned:
        engine.learn(*use)
