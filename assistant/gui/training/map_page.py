"""The Words Alike tab."""

from functools import partial

from PySide6.QtWidgets import QLineEdit

from assistant.gui.preferences import Preferences
from assistant.gui.training.fields import Field
from assistant.gui.training.models import ModelChoice, Models
from assistant.gui.training.page import Page
from assistant.gui.training.runner import Runner
from assistant.gui.training.table import Table
from assistant.gui.training.word_map import WordMap
from assistant.jobs.mapping import map_word
from assistant.jobs.process import Job
from assistant.language.related import Place


class MapPage(Page):
    def __init__(self, runner: Runner, models: Models, preferences: Preferences) -> None:
        super().__init__(runner, models)
        self._preferences = preferences
        self.word = QLineEdit(placeholderText="happy")  # of the model's language: not translated
        self.model = ModelChoice(models)
        self.map = WordMap()
        self.table = Table(self.tr("Nearest words"), [self.tr("Word"), self.tr("Closeness")])
        self.table.fit_rows(12)
        self.table.hide()
        self.lay_out(
            self.tr("See which words a model takes to be alike. Closeness runs up to 1."),
            [
                Field(self.tr("W&ord"), self.word),
                Field(self.tr("Model to tr&y"), self.model),
                self.table,
            ],
            self.tr("&Draw the Map"),
        )
        self.lay_out_results(self.tr("Words that are used alike are drawn close."), self.map)
        self.table.itemActivated.connect(self._follow_row)

    def start(self) -> None:
        word = self.word.text().strip() or self.word.placeholderText()
        obscenities = self._preferences.current.offer_obscenities
        job = Job(partial(map_word, self.model.currentData(), word, obscenities))
        self.runner.start(job, self._show)

    def _follow_row(self) -> None:
        self.word.setText(self.map.places[1 + self.table.current_row()].word)
        self.start_button.click()

    def _show(self, places: list[Place]) -> str:
        self.map.show_places(places)
        self.table.show_rows((place.word, f"{place.closeness:.2f}") for place in places[1:])
        self.table.show()
        self.show_results(self.map)
        return self.tr("The map shows the words nearest to “{}”.").format(places[0].word)
