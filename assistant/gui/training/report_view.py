"""How a model did on gap questions: in all, by fold, by component and question by question."""

from collections.abc import Mapping
from statistics import mean

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from assistant.evaluation.report import PUBLISHED, Answered, Report
from assistant.gui.training.charts import BarChart
from assistant.gui.training.exports import Exports
from assistant.gui.training.fields import Views, group, heading, hint, paragraph, stack
from assistant.gui.training.table import Table


class Scores(QWidget):
    """A chart, and its numbers."""

    def __init__(self, name: str, headers: list[str]) -> None:
        super().__init__()
        self.chart, self.table, self.key = BarChart(name), Table(name, headers), hint()
        column = stack(self, self.chart, self.table, self.key, spacing=6)
        column.setContentsMargins(8, 8, 8, 8)
        column.setStretchFactor(self.chart, 3)
        column.setStretchFactor(self.table, 2)

    def show_scores(
        self, percents: Mapping[str, tuple[float, ...]], key: str, marked: str | None = None
    ) -> None:
        self.chart.show_bars({name: values[0] for name, values in percents.items()}, marked)
        self.table.show_rows(
            [name, *(f"{value:.1f}%" for value in values)] for name, values in percents.items()
        )
        self.key.setText(key)
        self.table.setAccessibleDescription(key)


class Questions(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._questions: tuple[Answered, ...] = ()
        headers = [self.tr("Result"), self.tr("Question")]
        self.list = Table(self.tr("Questions"), headers, wide=1)
        self.sentence = paragraph()
        headers = [self.tr("Option"), self.tr("Score"), self.tr("Note")]
        self.options = Table(self.tr("This question’s options"), headers)
        self.options.fit_rows(5)
        stack(self, self.list, self.sentence, self.options, spacing=6).setContentsMargins(*[8] * 4)
        self.list.itemSelectionChanged.connect(self._show_options)

    def show_questions(self, questions: tuple[Answered, ...]) -> None:
        self.list.clear()
        self._questions = questions
        self.list.add_rows((self._result(q), f"{q.number}. {q.sentence}") for q in questions)
        self.list.select_row(0)

    def _result(self, question: Answered) -> str:
        if question.chosen is None:
            return self.tr("tie")
        return self.tr("right") if question.chosen == question.answer else self.tr("wrong")

    def _show_options(self) -> None:
        if self.list.current_row() < 0:
            return
        question = self._questions[self.list.current_row()]
        notes = (self.tr("the answer"), question.answer), (self.tr("chosen"), question.chosen)
        self.sentence.setText(question.sentence)
        self.options.show_rows(
            (option, f"{score:.4f}", ", ".join(note for note, at in notes if at == place))
            for place, (option, score) in enumerate(
                zip(question.options, question.scores, strict=True)
            )
        )


class ReportView(QWidget):
    said = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.headline, self.source = heading(), paragraph()
        right = self.tr("Right")
        self.overall = Scores(self.tr("Accuracy beside others"), [self.tr("Method"), right])
        self.folds = Scores(self.tr("Accuracy by fold"), [self.tr("Fold"), right])
        headers = [self.tr("Component"), self.tr("Alone"), self.tr("All but this")]
        self.components = Scores(self.tr("Accuracy by component"), headers)
        self.questions = Questions()
        tabs = {
            self.tr("Overall"): self.overall,
            self.tr("By &Fold"): self.folds,
            self.tr("&By Component"): self.components,
            self.tr("Questio&ns"): self.questions,
        }
        self.views = Views(self.tr("Views of the result"), tabs)
        exports = Exports(lambda path: self._report.export(path))
        exports.said.connect(self.said)
        summary = group(self.headline, self.source, spacing=2)
        stack(self, summary, self.views, exports, spacing=8)
        self.setFocusProxy(self.views)

    def show_report(self, report: Report) -> None:
        self._report: Report = report
        headline = self.tr("{:.1f}% right (95% interval {:.1f} to {:.1f})")
        self.headline.setText(headline.format(report.accuracy_percent, *report.interval_percent))
        how = self.tr("cross-validated") if report.cross_validated else self.tr("its own weights")
        source = self.tr("{}: {:,} questions. The {} recipe, {}. The model was trained on {}.")
        self.source.setText(
            source.format(report.title, len(report.questions), report.recipe, how, report.corpus)
        )
        self._show_overall(report)
        fold = self.tr("Fold {}")
        self.folds.show_scores(
            {fold.format(n): (each,) for n, each in enumerate(report.folds_percent, 1)},
            self.tr("A fold is a share of the questions, answered with weights tuned on the rest.")
            if report.cross_validated
            else self.tr("A fold is a share of the questions."),
        )
        self.components.show_scores(
            {each.name: (each.alone_percent, each.without_percent) for each in report.components},
            self.tr("A component is one kind of clue. The chart shows each alone."),
        )
        self.questions.show_questions(report.questions)

    def _show_overall(self, report: Report) -> None:
        if report.is_msr:
            others = PUBLISHED
            key = self.tr("The published methods were trained on the challenge’s own books.")
        else:
            others = {self.tr("chance"): mean(100 / len(q.options) for q in report.questions)}
            key = self.tr("Published results are for other questions, so they are not shown.")
        ours = self.tr("this model")
        ranked = sorted((others | {ours: report.accuracy_percent}).items(), key=lambda e: -e[1])
        self.overall.show_scores({name: (percent,) for name, percent in ranked}, key, ours)
