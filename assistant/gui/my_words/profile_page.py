"""The tab that moves a profile in and out, and erases it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from assistant.engine import Engine
from assistant.erasing import erase_traces, own_models
from assistant.gui.my_words.page import Page
from assistant.gui.preferences import Preferences
from assistant.gui.questions import Answer, ask, ask_file_to_read, ask_file_to_write
from assistant.gui.suggester import Suggester
from assistant.gui.training.fields import button, group, hint
from assistant.personal.exchange import export_profile, import_profile
from assistant.text.word_lists import read_word_list


class ProfilePage(Page):
    erasing = Signal()

    def __init__(self, suggester: Suggester, preferences: Preferences) -> None:
        super().__init__(suggester)
        self._preferences = preferences
        self.lay_out(
            self.tr("Your profile is your words, phrases and settings. It stays on this computer."),
            _explained(
                self.tr("Import a Word &List…"),
                self._import_words,
                self.tr("A text or CSV file, such as the names of people, places or medicines."),
            ),
            _explained(
                self.tr("E&xport My Profile…"),
                self._export,
                self.tr("One file, as a backup or for another computer. It quotes what you wrote."),
            ),
            _explained(
                self.tr("&Import a Profile…"),
                self._import,
                self.tr("Its words and phrases join yours, and its settings replace yours."),
            ),
            _explained(
                self.tr("&Erase Everything…"),
                self._erase,
                self.tr("It asks first. Your saved documents and your settings stay."),
            ),
        )
        self.column.setSpacing(20)
        self.column.addStretch()

    def _import_words(self) -> None:
        kinds = self.tr("Word lists (*.txt *.csv *.tsv);;All files (*)")
        if path := ask_file_to_read(self, self.tr("Import a Word List"), Path.home(), kinds):
            self.said.emit(self.tr("Importing…"))
            self.suggester.change(partial(_add_list, path), self._note_words, self.said.emit)

    def _note_words(self, count: int) -> None:
        wording = self.tr("Added {:,} word.") if count == 1 else self.tr("Added {:,} words.")
        self.said.emit(wording.format(count))

    def _export(self) -> None:
        proposal, settings = Path.home() / "typing-profile.json", self._preferences.current
        if path := ask_file_to_write(self, self.tr("Export My Profile"), proposal, self._kinds()):
            done = self.tr("Exported to {}.").format(path)
            self.read(
                lambda engine: export_profile(engine.profile, settings, path),
                lambda _: self.said.emit(done),
            )

    def _import(self) -> None:
        if path := ask_file_to_read(self, self.tr("Import a Profile"), Path.home(), self._kinds()):
            self.said.emit(self.tr("Importing…"))
            self.suggester.change(
                lambda engine: import_profile(engine.profile, path), self._apply, self.said.emit
            )

    def _kinds(self) -> str:
        return self.tr("Profiles (*.json);;All files (*)")

    def _apply(self, settings: dict[str, Any]) -> None:
        self._preferences.change(**settings)
        self.said.emit(self.tr("The profile is imported."))

    def _erase(self) -> None:
        question = self.tr(
            "Erase all of your words, phrases, drafts and messages, and the list of recent files?"
            " This cannot be undone."
        )
        answers, models = {Answer.Yes: self.tr("&Erase")}, own_models()
        if models:
            question += "\n\n" + self.tr("The models that you trained also hold what you wrote.")
            answers = {
                Answer.Yes: self.tr("&Erase, but Keep My Models"),
                Answer.YesToAll: self.tr("Erase, and &Delete My Models"),
            }
        answer = ask(self, question, answers, default=Answer.Cancel)
        if answer not in answers:
            return
        doomed = models if answer == Answer.YesToAll else []
        self.erasing.emit()
        self._preferences.change(recent_files=())
        if Path(self._preferences.current.model) in doomed:
            self._preferences.change(model="")  # first, so that the engine lets go of its file
        self.change(partial(_erase, doomed), self.tr("Everything is erased."))


def _explained(label: str, act: Callable[[], None], explanation: str) -> QWidget:
    made = button(label, act)
    made.setAccessibleDescription(explanation)
    return group(made, hint(explanation), spacing=4)


def _add_list(path: Path, engine: Engine) -> int:
    words = read_word_list(path)
    engine.profile.add(words)
    return len(words)


def _erase(models: list[Path], engine: Engine) -> None:
    engine.profile.erase()
    erase_traces(models)
