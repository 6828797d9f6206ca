"""The loop from the caret to the engine, to the bar and back into the text."""

from PySide6.QtCore import QObject, QTimer, Signal

from assistant.gui.arrangement import arrange
from assistant.gui.bar import SuggestionBar
from assistant.gui.editor import Editor
from assistant.gui.suggester import Reply, Suggester
from assistant.settings import Settings


class Prediction(QObject):
    keys_saved_changed = Signal(int)
    failed = Signal()

    def __init__(self, editor: Editor, bar: SuggestionBar, suggester: Suggester) -> None:
        super().__init__(editor)
        self._editor = editor
        self._bar = bar
        self._suggester = suggester
        self._settings = Settings()
        self._engine_choice: tuple[str, bool] | None = None
        self._arranged_for: int | None = None  # the position of a word
        self._keys_saved = 0
        # One key fires several of the editor's signals; this makes them one request.
        self._asking = QTimer(self, singleShot=True, interval=0)
        self._asking.timeout.connect(self._ask)
        editor.context_changed.connect(self._asking.start)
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
        self._suggester.ask(self._editor.surroundings(), self._settings.slots)

    def _show(self, reply: Reply) -> None:
        if self._asking.isActive():  # the text has moved on, and is about to be asked about
            return
        word_start = reply.request.around.word_start
        keep_slots = word_start == self._arranged_for and not self._settings.rank_order
        self._arranged_for = word_start
        words = arrange(reply.words, reply.request.count, self._bar.words() if keep_slots else ())
        self._bar.offer(words, best=reply.words[0] if reply.words else "")
        if reply.failed:
            self.failed.emit()

    def _accept(self, word: str) -> None:
        if self._editor.is_composing():
            return
        self._keys_saved += self._editor.accept_word(word).keys_saved
        self.keys_saved_changed.emit(self._keys_saved)
        self._editor.setFocus()
