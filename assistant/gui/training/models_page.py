"""The Models tab."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale, Qt
from PySide6.QtWidgets import QInputDialog

from assistant.errors import AssistantError
from assistant.gui.questions import Answer, ask
from assistant.gui.training.before_after import BeforeAfter
from assistant.gui.training.fields import button, hint, row
from assistant.gui.training.models import BUILT_IN, Models
from assistant.gui.training.page import Page
from assistant.gui.training.runner import Runner
from assistant.gui.training.table import Table
from assistant.jobs import shelf
from assistant.jobs.comparing import Comparison, compare_models
from assistant.jobs.process import Job


class ModelsPage(Page):
    def __init__(self, runner: Runner, models: Models) -> None:
        super().__init__(runner, models)
        self._listed: list[str] = []
        self.table = Table(self.tr("Models"), [self.tr("Name"), self.tr("In use")])
        self.table.fit_rows(8)
        self.details = hint()
        self.rename = button(self.tr("&Rename…"), self._rename)
        self.delete = button(self.tr("&Delete…"), self._delete)
        self.go_back = button(self.tr("Go &Back to Built-in English"), self._go_back)
        self.lay_out(
            self.tr("Every model that you train or tune is kept here."),
            [self.table, row(self.rename, self.delete), self.go_back, self.details],
            self.tr("C&ompare and Switch"),
        )
        self.before_after = BeforeAfter(models)
        until_then = self.tr("Select a model to compare it with the one in use.")
        self.lay_out_results(until_then, self.before_after).setAlignment(
            self.before_after, Qt.AlignmentFlag.AlignTop
        )
        self.table.itemSelectionChanged.connect(self._follow_selection)
        self.table.itemActivated.connect(self.start_button.click)
        runner.busy_changed.connect(self._follow_selection)
        models.changed.connect(self._fill)
        self._fill()

    def start(self) -> None:
        before, after = self.models.yardstick, self._selected()
        if after == self.models.in_use:
            raise AssistantError(self.tr("That model is in use. Select another."))
        job = Job(partial(compare_models, before, after))
        self.runner.start(job, partial(self._show, before, after))

    def propose(self, path: Path) -> None:
        self.models.include(path)
        self.table.select_row(self._listed.index(str(path)))
        self.start_button.click()

    def _selected(self) -> str:
        place = self.table.current_row()
        return self._listed[place] if place >= 0 else self.models.in_use

    def _fill(self) -> None:
        models, selected = self.models, self._selected()
        self.table.blockSignals(True)
        self._listed = list(models.entries)
        self.table.show_rows(
            (entry.name, self.tr("yes") if model == models.in_use else "")
            for model, entry in models.entries.items()
        )
        self.table.blockSignals(False)
        self.table.select_row(
            self._listed.index(selected if selected in self._listed else models.in_use)
        )

    def _follow_selection(self) -> None:
        entry = self.models.entries[self._selected()]
        self.rename.setEnabled(entry.is_shelved)
        self.delete.setEnabled(entry.is_shelved and not self.runner.is_busy)  # a job may need it
        self.go_back.setEnabled(self.models.in_use != BUILT_IN)
        lines = [self.tr("This file is missing or damaged.")]
        if entry.history:
            size = QLocale().formattedDataSize(
                entry.size, 0, QLocale.DataSizeFormat.DataSizeSIFormat
            )
            lines = [self.tr("Trained on {}. {}.").format(entry.corpus, size)]
        if entry.made:
            made = QDateTime.fromSecsSinceEpoch(int(entry.made))
            when = QLocale().toString(made, QLocale.FormatType.ShortFormat)
            lines.append(self.tr("Made {}.").format(when))
        self.details.setText("\n".join([*lines, str(entry.path)]))
        self.table.setAccessibleDescription(" ".join(lines))

    def _rename(self) -> None:
        entry = self.models.entries[self._selected()]
        title, label = self.tr("Rename"), self.tr("The model’s name")
        name, is_given = QInputDialog.getText(self, title, label, text=entry.name)
        if is_given:
            self._change_shelf(partial(shelf.rename, entry.path, name))

    def _delete(self) -> None:
        model = self._selected()
        entry, is_in_use = self.models.entries[model], model == self.models.in_use
        question = self.tr("Delete “{}” for good?").format(entry.name)
        if is_in_use:
            question += " " + self.tr("Built-in English will be used instead.")
        if ask(self, question, {Answer.Yes: self.tr("&Delete")}) == Answer.Yes:
            self._change_shelf(partial(shelf.delete, entry.path))
            if is_in_use and not entry.path.exists():
                self._go_back()

    def _change_shelf(self, change: Callable[[], None]) -> None:
        try:
            change()
        except AssistantError as error:
            self.said.emit(str(error))
        self.table.setFocus()
        self.models.refresh()

    def _go_back(self) -> None:
        self.table.setFocus()
        self.models.use(BUILT_IN)
        self.said.emit(self.tr("Built-in English is now in use."))

    def _show(self, before: str, after: str, comparisons: list[Comparison]) -> str:
        self.before_after.compare(before, after, comparisons)
        self.show_results(self.before_after)
        self.point_to(self.before_after)
        return self.tr("The comparison is ready.")
