"""The Evaluate tab."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox

from assistant.evaluation.report import Report
from assistant.evaluation.typing_report import export_keys_saved
from assistant.evaluation.typist import KeysSaved, TypistOptions
from assistant.gui.preferences import Preferences
from assistant.gui.training.exports import Exports
from assistant.gui.training.fields import Field, choice, group, heading, paragraph
from assistant.gui.training.material import MaterialChoice
from assistant.gui.training.models import ModelChoice, Models
from assistant.gui.training.page import Page
from assistant.gui.training.recipe_fields import DescentFields
from assistant.gui.training.report_view import ReportView
from assistant.gui.training.runner import Runner
from assistant.gui.training.table import Table
from assistant.jobs.evaluating import evaluate_questions, evaluate_typing
from assistant.jobs.process import Job
from assistant.paths import sample


class EvaluatePage(Page):
    def __init__(self, runner: Runner, models: Models, preferences: Preferences) -> None:
        super().__init__(runner, models)
        self._preferences = preferences
        self.model = ModelChoice(models)
        self.measure = choice(
            {
                "gaps": self.tr("Gaps made in a text"),
                "questions": self.tr("MSR or other questions"),
                "typing": self.tr("Keys saved on a text"),
            }
        )
        self._measure = Field(self.tr("Me&asure"), self.measure)
        self.material = MaterialChoice(runner, sample("check"))
        self.stored = QCheckBox(self.tr("Use the model’s own &weights, without tuning"))
        self.descent = DescentFields(self.model)
        model = Field(self.tr("Model to tr&y"), self.model)
        self.lay_out(
            self.tr("See how well a model does. This changes nothing."),
            [model, self._measure, self.material, self.stored, self.descent],
            self.tr("Start Evaluatin&g"),
        )

        self.report = ReportView()
        self.report.said.connect(self.said)
        self.saving, self.saving_source = heading(), paragraph()
        self.counts = Table(self.tr("Keys saved"), [self.tr("Measure"), self.tr("Result")])
        exports = Exports(lambda path: export_keys_saved(*self._measured, path))
        exports.said.connect(self.said)
        self._keys = group(self.saving, self.saving_source, self.counts, exports)
        results = self.lay_out_results(self.tr("The results appear here."), self.report, self._keys)
        results.setAlignment(self._keys, Qt.AlignmentFlag.AlignTop)
        self.measure.currentIndexChanged.connect(self._follow_measure)
        self.stored.toggled.connect(self._follow_measure)
        self._follow_measure()

    def start(self) -> None:
        model, material = self.model.currentData(), self.material.material()
        if self.measure.currentData() == "typing":
            typist = TypistOptions(slots=self._preferences.current.slots, document=True)
            typing = Job(partial(evaluate_typing, model, material.path, typist))
            self.runner.start(typing, partial(self._show_keys, material.path.name, typist.slots))
        else:
            options, stored = self.descent.options(), self.stored.isChecked()
            answering = Job(partial(evaluate_questions, model, material, options, stored))
            self.runner.start(answering, self._show_report)

    def _follow_measure(self) -> None:
        measure = self.measure.currentData()
        explanations = {
            "gaps": self.tr("It picks each missing word from five. Use a text new to the model."),
            "questions": self.tr("MSR is a published test: 1,040 sentences, each with a gap."),
            "typing": self.tr("A simulated writer takes each word as soon as it is offered."),
        }
        self._measure.explain(explanations[measure])
        self.material.ask_for_questions(measure == "questions")
        self.stored.setVisible(measure != "typing")
        self.descent.setVisible(measure != "typing")
        self.descent.offer_tuning(not self.stored.isChecked())

    def _show_report(self, report: Report) -> str:
        self.report.show_report(report)
        self.show_results(self.report)
        self.point_to(self.report)
        return self.tr("Evaluation is finished: {}.").format(self.report.headline.text())

    def _show_keys(self, text: str, slots: int, result: KeysSaved) -> str:
        self._measured: tuple[KeysSaved, str, int] = (result, text, slots)
        self.saving.setText(self.tr("{:.1f}% of keys saved").format(result.saved_percent))
        source = self.tr("On {}, with {} suggestions. The model was trained on {}.")
        self.saving_source.setText(source.format(text, slots, result.corpus))
        rows = [
            (self.tr("Characters written"), f"{result.characters:,}"),
            (self.tr("Keys pressed"), f"{result.keys:,}"),
            (self.tr("Time to suggest"), self.tr("{:.2f} ms a key").format(result.ms_a_key)),
        ]
        self.counts.show_rows(rows)
        self.counts.fit_rows(len(rows))
        self.show_results(self._keys)
        self.point_to(self.counts)
        return self.tr("Evaluation is finished: {}.").format(self.saving.text())
