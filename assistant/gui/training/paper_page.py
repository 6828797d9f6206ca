"""The tab that reproduces the paper."""

import json
import time
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QLabel, QScrollArea

from assistant.gui.training.fields import Field, Views, choice, group, hint, paragraph
from assistant.gui.training.material import DownloadButton, PathChoice, partial_files
from assistant.gui.training.models import Models
from assistant.gui.training.page import Page
from assistant.gui.training.runner import Runner
from assistant.gui.training.table import Table
from assistant.jobs.downloads import DOWNLOADS
from assistant.jobs.process import Job
from assistant.jobs.reproducing import Reproduction, reproduce_paper
from assistant.paths import home


class PaperPage(Page):
    starts_on_enter = False  # a stray key must not begin a large download

    def __init__(self, runner: Runner, models: Models) -> None:
        super().__init__(runner, models)
        self.books = PathChoice(self.tr("&Books"), self.tr("The challenge’s own"))
        self.questions = PathChoice(self.tr("&Questions"), self.tr("The MSR challenge"))
        books = DownloadButton(runner, "holmes", self.tr("Download the B&ooks"))
        questions = DownloadButton(runner, "msr", self.tr("&Download the MSR Questions"))
        self.lay_out(
            self.tr(
                "This program grew from a paper by Goulart and others, “Hybrid Model For Word"
                " Prediction Using Naive Bayes and Latent Information”. Run its experiments again."
            ),
            [
                group(self.books, books, spacing=6),
                group(self.questions, questions, spacing=6),
                hint(
                    self.tr(
                        "It downloads whatever is missing, then trains, tunes and plots. That takes"
                        " minutes, and gigabytes of memory. Your suggestions do not change."
                    )
                ),
            ],
            self.tr("&Reproduce the Paper"),
        )

        self.summary, self.figure, self.picture = paragraph(), choice({}), QLabel()
        self.picture.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.numbers = Table(self.tr("The figure’s numbers"), wide=None)
        self._frame = QScrollArea(widgetResizable=True)
        self._frame.setAccessibleName(self.tr("The figure"))
        self._frame.setWidget(self.picture)
        tabs = {self.tr("Plot"): self._frame, self.tr("&Numbers"): self.numbers}
        shown = Views(self.tr("Views of the figure"), tabs)
        key = self.tr(
            "α: 1 is word order alone (Naive Bayes), 0 meaning alone (LSA). λ: how much a word"
            " counts at each distance. A configuration tests on a fifth of the questions."
        )
        figure = Field(self.tr("&Figure"), self.figure)
        self._outcome = group(self.summary, figure, shown, hint(key), spacing=8)
        self.lay_out_results(self.tr("The figures appear here."), self._outcome)
        self.figure.activated.connect(self._show_figure)

    def start(self) -> None:
        folder = home() / "paper" / time.strftime("%Y-%m-%d %H.%M.%S")
        work = partial(reproduce_paper, folder, self.books.path(), self.questions.path())
        self.runner.start(Job(work, (folder, *partial_files(*DOWNLOADS.values()))), self._show)

    def _show(self, reproduction: Reproduction) -> str:
        self._tables = self._tabulate(json.loads(reproduction.numbers.read_bytes()))
        self.summary.setText(reproduction.summary)
        self.figure.clear()
        for caption, file in reproduction.figures.items():
            self.figure.addItem(caption, str(file))
        self.show_results(self._outcome)
        self._show_figure()
        self.point_to(self.figure)
        return self.tr("The figures and their numbers are in {}.").format(
            reproduction.numbers.parent
        )

    def _show_figure(self) -> None:
        file = Path(self.figure.currentData())
        picture = QPixmap(file)
        room = self.width() - self.start_button.width() - 90  # margins, and a scroll bar
        if picture.width() > room:
            picture = picture.scaledToWidth(room, Qt.TransformationMode.SmoothTransformation)
        self.picture.setPixmap(picture)
        self.picture.setAccessibleName(self.figure.currentText())
        headers, *rows = self._tables[file.stem]
        self.numbers.show_rows(([_as_cell(value) for value in cells] for cells in rows), headers)

    def _tabulate(self, results: dict[str, Any]) -> dict[str, list[list[Any]]]:
        """The headers and rows behind each figure, by the name of its file."""
        configuration, runs = self.tr("configuration"), results["epochs"]
        folds = zip(results["untuned_folds_percent"], results["tuned_folds_percent"], strict=True)
        return {
            "epochs": [
                [configuration, self.tr("epoch"), *runs[0][0]],
                *(
                    [fold, number, *epoch.values()]
                    for fold, run in enumerate(runs, 1)
                    for number, epoch in enumerate(run)  # 0 is the random start
                ),
            ],
            "history": [
                [self.tr("history size"), "α", "Naive Bayes, %", "LSA, %", self.tr("hybrid, %")],
                *(list(each.values()) for each in results["histories"]),
            ],
            "distances": [
                [self.tr("distance"), self.tr("exponent")],
                *map(list, results["distances"].items()),
            ],
            "tuning": [
                [configuration, self.tr("untuned, %"), self.tr("tuned, %")],
                *([fold, *percents] for fold, percents in enumerate(folds, 1)),
                [self.tr("all"), results["untuned_percent"], results["tuned_percent"]],
            ],
        }


def _as_cell(value: object) -> str:
    return f"{value:.4g}" if isinstance(value, float) else str(value)
