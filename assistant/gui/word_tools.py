"""The parts behind the Words menu, wired together: learning, spelling and the writer's words."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from assistant.gui.bar import SuggestionBar
from assistant.gui.curating import Curating
from assistant.gui.editor import Editor
from assistant.gui.learning import Learning
from assistant.gui.preferences import Preferences
from assistant.gui.revising import Revising
from assistant.gui.suggester import Suggester
from assistant.gui.underlining import Underlining
from assistant.settings import Settings

if TYPE_CHECKING:
    from assistant.gui.my_words.dialog import MyWordsDialog


class WordTools(QObject):
    said = Signal(str)
    erasing = Signal()  # whatever else keeps the writer's text must drop it

    def __init__(
        self,
        window: QWidget,
        editor: Editor,
        bar: SuggestionBar,
        suggester: Suggester,
        preferences: Preferences,
    ) -> None:
        super().__init__(window)
        self._window, self._bar = window, bar
        self._suggester, self._preferences = suggester, preferences
        self.learning = Learning(editor, suggester)
        self.revising = Revising(editor, suggester)
        self.curating = Curating(editor, self.revising, suggester)
        self._underlining = Underlining(editor, suggester)
        self.dialog: MyWordsDialog | None = None  # until it is first asked for
        self.revising.said.connect(self.said)
        self.curating.said.connect(self.said)
        bar.rejected.connect(self.curating.forget)
        bar.forgetting_changed.connect(self._explain_forgetting)
        editor.textChanged.connect(lambda: bar.set_forgetting(False))
        self.erasing.connect(self.learning.start_again)
        self.erasing.connect(self.curating.start_again)

    def handlers(self) -> dict[str, Callable[[], object]]:
        return {
            "correct": self.revising.correct,
            "related": self.revising.relate,
            "remember": self.curating.add,
            "forget": lambda: self._bar.set_forgetting(not self._bar.is_forgetting),
            "restore": self.curating.restore,
            "pause": self._toggle_pause,
            "my_words": self._show_dialog,
        }

    def configure(self, settings: Settings) -> None:
        self.learning.configure(settings)
        self._underlining.configure(settings)

    def leave(self) -> None:
        """Back to plain writing."""
        self._bar.set_forgetting(False)
        self.revising.leave()

    def stop(self) -> None:
        self.learning.stop()
        if self.dialog:
            self.dialog.close()

    def _explain_forgetting(self, is_forgetting: bool) -> None:
        prompt = self.tr("Choose the suggestion to forget, or press Escape.")
        self.said.emit(prompt if is_forgetting else "")

    def _toggle_pause(self) -> None:
        learning = not self._preferences.current.learning
        self._preferences.change(learning=learning)
        self.said.emit(
            self.tr("Learning is on again.") if learning else self.tr("Nothing new is learned now.")
        )

    def _show_dialog(self) -> None:
        self.learning.catch_up(last_word_too=True)
        if not self.dialog:
            from assistant.gui.my_words.dialog import MyWordsDialog  # with numpy

            self.dialog = MyWordsDialog(self._window, self._suggester, self._preferences)
            self.dialog.profile.erasing.connect(self.erasing)
        self.dialog.present()
