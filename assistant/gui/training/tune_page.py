"""The Tune tab."""

from functools import partial

from PySide6.QtCore import Qt

from assistant.gui.training.before_after import BeforeAfter
from assistant.gui.training.charts import EpochChart
from assistant.gui.training.fields import Field, Views, choice, group, hint
from assistant.gui.training.material import MaterialChoice
from assistant.gui.training.models import ModelChoice, Models
from assistant.gui.training.page import Page
from assistant.gui.training.recipe_fields import DescentFields, HandFields
from assistant.gui.training.runner import Epochs, Runner
from assistant.gui.training.table import Table
from assistant.jobs.shelf import shelving
from assistant.jobs.training import NewModel
from assistant.jobs.tuning import set_by_hand, tune_model
from assistant.paths import sample


class TunePage(Page):
    def __init__(self, runner: Runner, models: Models) -> None:
        super().__init__(runner, models)
        self.model = ModelChoice(models)
        self.way = choice(
            {
                "text": self.tr("On a text"),
                "questions": self.tr("On gap questions"),
                "hand": self.tr("By hand"),
            }
        )
        self._way = Field(self.tr("Set the &weights"), self.way)
        self.material = MaterialChoice(runner, sample("tune"))
        self.descent, self.hand = DescentFields(self.model), HandFields(self.model)
        model = Field(self.tr("Model to cop&y"), self.model)
        self.lay_out(
            self.tr("Change how much each clue to the next word counts."),
            [model, self._way, self.material, self.descent, self.hand],
            self.tr("Start Tunin&g"),
        )

        self.chart = EpochChart(self.tr("Plots of the error and the weights"))
        self.numbers = Table(self.tr("The error and the weights at each epoch"), wide=None)
        self._key = hint()
        tabs = {self.tr("Plots"): self.chart, self.tr("&Numbers"): self.numbers}
        self._course = group(Views(self.tr("Views of the tuning"), tabs), self._key, spacing=4)
        self.before_after = BeforeAfter(models)
        until_then = self.tr("The error and the weights are plotted here as they change.")
        results = self.lay_out_results(until_then, self._course, self.before_after)
        results.setStretchFactor(self._course, 1)
        results.setAlignment(self.before_after, Qt.AlignmentFlag.AlignTop)
        self.way.currentIndexChanged.connect(self._follow_way)
        self._follow_way()

    def start(self) -> None:
        model, before = self.model.currentData(), self.models.yardstick
        if self.way.currentData() == "hand":
            make = partial(set_by_hand, model, self.hand.weights())
        else:
            options = self.descent.options()
            make = partial(tune_model, model, self.material.material(), options=options)
        name = self.tr("{}, tuned").format(self.model.entry().name)
        self.chart.clear()
        self.numbers.clear()
        self.show_results()
        job = shelving(partial(make, compare_with=before), name)
        self.runner.start(job, partial(self._show, before), self._plot)

    def _follow_way(self) -> None:
        way = self.way.currentData()
        explanations = {
            "text": self.tr("Use a text that the model was not trained on."),
            "questions": self.tr("With the full recipe, this leaves suggestions as they are."),
            "hand": self.tr("The copy will suggest words by the paper’s recipe."),
        }
        self._way.explain(explanations[way])
        self.material.ask_for_questions(way == "questions")
        self.material.setVisible(way != "hand")
        self.descent.setVisible(way != "hand")
        self.hand.setVisible(way == "hand")

    def _plot(self, epochs: Epochs) -> None:
        if not (shown := self.numbers.topLevelItemCount()):
            self.numbers.show_rows([], [self.tr("epoch"), *epochs[0]])
            self._key.setText(
                self.tr(
                    "Lower error is better. α: 1 is word order alone, 0 meaning alone."
                    " λ: how much a word counts, from the nearest (λ0) outward."
                )
                if "α" in epochs[0]
                else self.tr("Lower error is better. A weight is how much one clue counts.")
            )
            self.show_results(self._course)
        self.chart.add(epochs)
        self.numbers.add_rows(
            [str(number), *(f"{value:.4f}" for value in epoch.values())]
            for number, epoch in enumerate(epochs, shown + 1)
        )

    def _show(self, before: str, made: NewModel) -> str:
        self.before_after.compare(before, str(made.path), made.comparisons)
        course = [self._course] if self.numbers.topLevelItemCount() else []
        self.show_results(*course, self.before_after)
        self.point_to(self.before_after)
        return self.tr("Tuning is finished. The new model is kept under Models.")
