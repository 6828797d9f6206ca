"""The loop from the caret to the engine, to the bar and back into the text."""

from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from assistant.gui.arrangement import arrange
from assistant.gui.bar import SuggestionBar
from assistant.gui.editor import Editor
from assistant.gui.revising import Revising
from assistant.gui.suggester import Reply, Suggester, Wanted
from assistant.settings import Settings


class Prediction(QObject):
    keys_saved_changed = Signal(int)
    said = Signal(str)

    def __init__(
        self, editor: Editor, bar: SuggestionBar, suggester: Suggester, revising: Revising
    ) -> None:
        super().__init__(editor)
        self._editor = editor
        self._bar = bar
        self._suggester = suggester
        self._revising = revising
        self._showing = Wanted.SUGGESTIONS
        self._settings = Settings()
        self._engine_choice: tuple[str, bool] | None = None
        self._arranged_for: int | None = None  # the position of a word
        self._keys_saved = 0
        # One key fires several of the editor's signals; this makes them one request.
        self._asking = QTimer(self, singleShot=True, interval=0)
        self._asking.timeout.connect(self._ask)
        editor.context_changed.connect(self._asking.start)
        suggester.words_changed.connect(self._asking.start)
        suggester.replied.connect(self._show)
        bar.chosen.connect(self._accept)

    def configure(self, settings: Settings) -> None:
        self._settings = settings
        engine_choice = (settings.model, settings.offer_obscenities)
        if engine_choice != self._engine_choice:
            self._engine_choice = engine_choice
            self._arranged_for = None
            self._suggester.load(*engine_choice)
        self._asking.start()

    def stop(self) -> None:
        self._editor.context_changed.disconnect(self._asking.start)
        self._asking.stop()
        self._suggester.stop()

    def _ask(self) -> None:
        self._bar.setDisabled(self._editor.is_composing())
        around, wanted = self._editor.surroundings(), self._revising.wanted
        if wanted is not Wanted.SUGGESTIONS:
            word = self._editor.textCursor().selectedText()
            around = replace(around, before=around.before + word)
        self._suggester.ask(around, self._settings.slots, wanted)

    def _show(self, reply: Reply) -> None:
        if self._asking.isActive():  # the text has moved on, and is about to be asked about
            return
        word_start = reply.request.around.word_start
        keep_slots = word_start == self._arranged_for and not self._settings.rank_order
        self._showing = reply.request.wanted
        if self._showing is Wanted.SUGGESTIONS:
            self._arranged_for = word_start
        else:
            self._arranged_for, keep_slots = None, False
        words = arrange(reply.words, reply.request.count, self._bar.words() if keep_slots else ())
        self._bar.offer(words, best=reply.words[0] if reply.words else "")
        if reply.failed:
            self.said.emit(self.tr("Suggestions failed here. You can keep typing."))
        elif not reply.words and self._showing is not Wanted.SUGGESTIONS:
            self.said.emit(self.tr("There are no other words for this one. Escape goes back."))

    def _accept(self, word: str) -> None:
        # Words that were offered for another purpose are about to go, and would be put wrongly.
        if self._editor.is_composing() or self._showing is not self._revising.wanted:
            return
        if self._revising.is_active:
            self._revising.replace(word)
        else:
            self._keys_saved += self._editor.accept_word(word).keys_saved
            self.keys_saved_changed.emit(self._keys_saved)
        self._editor.setFocus()
