"""What is said aloud, and what a screen reader is told, as the writer goes."""

from PySide6.QtCore import QEvent, QObject, QTimer

from assistant.access.echo import finished_sentence, finished_word
from assistant.access.options import AccessOptions
from assistant.gui.access.voice import Voice
from assistant.gui.announcing import announce
from assistant.gui.bar import SuggestionBar
from assistant.gui.editor import Editor
from assistant.gui.offsets import selected_text
from assistant.gui.slot import Slot

LULL_MS = 500  # a screen reader is still echoing the key before this


class Narrator(QObject):
    def __init__(self, editor: Editor, bar: SuggestionBar, voice: Voice) -> None:
        super().__init__(editor)
        self._editor, self._bar, self._voice = editor, bar, voice
        self._options = AccessOptions()
        self._chosen = self._sentence = ""
        self._echoing = QTimer(self, singleShot=True, interval=0)  # once the caret has moved too
        self._echoing.timeout.connect(self._echo)
        self._lull = QTimer(self, singleShot=True, interval=LULL_MS)
        self._lull.timeout.connect(self._announce_words)
        editor.textChanged.connect(self._note_typing)
        bar.chosen.connect(self._note_choice)
        bar.changed.connect(self._lull.start)
        bar.browsed.connect(self._present)

    def configure(self, options: AccessOptions) -> None:
        self._options = options
        for slot in self._bar.slots:
            if options.speak_items and options.method == "direct":
                slot.installEventFilter(self)
            else:
                slot.removeEventFilter(self)

    def name_item(self, name: str) -> None:
        if self._options.speak_items:
            self._voice.say(name)

    def name_first_item(self, name: str) -> None:
        if self._options.speak_items:
            self._voice.say_next(name)

    def speak_text(self) -> None:
        selected = selected_text(self._editor.textCursor())
        self._voice.say_or_stop(selected or self._editor.text() or self.tr("The page is empty."))

    def summary(self) -> str:
        """What a screen reader hears of the bar."""
        slots = [slot for slot in self._bar.slots if slot.word]
        if self._options.announce == "all":
            return ", ".join(f"{self._bar.slots.index(slot) + 1} {slot.word}" for slot in slots)
        is_wanted = self._options.announce == "best"
        return next((slot.word for slot in slots if slot.is_best and is_wanted), "")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn) and isinstance(watched, Slot):
            self.name_item(watched.word)
        return False

    def _present(self, slot: Slot) -> None:
        self._lull.stop()
        announce(self._editor, slot.accessibleName())
        self.name_item(slot.word)

    def _announce_words(self) -> None:
        if self._editor.hasFocus() and (summary := self.summary()):
            announce(self._editor, summary)

    def _note_typing(self) -> None:
        if self._editor.is_typing and self._options.echo != "nothing":
            self._echoing.start()

    def _note_choice(self, word: str) -> None:
        if self._options.echo != "nothing":
            self._chosen = word  # its slot is about to show another
            self._echoing.start()

    def _echo(self) -> None:
        before, echo = self._editor.surroundings().before, self._options.echo
        word, self._chosen = self._chosen or finished_word(before), ""
        sentence = finished_sentence(before) if echo != "words" else ""
        if sentence and sentence != self._sentence:
            self._voice.say(sentence)
        elif echo != "sentences":
            self._voice.say(word)
        self._sentence = sentence
