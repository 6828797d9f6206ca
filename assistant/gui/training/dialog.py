"""The training dialog: its tabs, and how they are wired. It is not modal, so writing goes on."""

from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDialog, QTabWidget, QVBoxLayout, QWidget

from assistant.gui.preferences import Preferences
from assistant.gui.screen import resize_on_screen
from assistant.gui.training.evaluate_page import EvaluatePage
from assistant.gui.training.fields import button
from assistant.gui.training.job_strip import JobStrip
from assistant.gui.training.map_page import MapPage
from assistant.gui.training.models import Models
from assistant.gui.training.models_page import ModelsPage
from assistant.gui.training.page import Page
from assistant.gui.training.paper_page import PaperPage
from assistant.gui.training.runner import Runner
from assistant.gui.training.train_page import TrainPage
from assistant.gui.training.tune_page import TunePage


class TrainingDialog(QDialog):
    """Closing it only hides it: a job carries on, and its result waits."""

    def __init__(self, parent: QWidget, preferences: Preferences) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Training"))
        self.runner = runner = Runner(self)
        self.models = models = Models(self, preferences)
        self.train = TrainPage(runner, models)
        self.tune = TunePage(runner, models)
        self.evaluate = EvaluatePage(runner, models, preferences)
        self.shelf = ModelsPage(runner, models)
        self.map = MapPage(runner, models, preferences)
        self.paper = PaperPage(runner, models)
        self._pages: dict[Page, str] = {
            self.train: self.tr("&Train"),
            self.tune: self.tr("T&une"),
            self.evaluate: self.tr("&Evaluate"),
            self.shelf: self.tr("&Models"),
            self.map: self.tr("Words Ali&ke"),
            self.paper: self.tr("The &Paper"),
        }
        self.tabs = QTabWidget()
        self.tabs.tabBar().setAccessibleName(self.tr("Tasks"))
        self.strip = JobStrip(runner, button(self.tr("Back to Writing"), self.reject))
        for page, title in self._pages.items():
            self.tabs.addTab(page, title)
            page.said.connect(self.strip.say)

        column = QVBoxLayout(self)
        column.setContentsMargins(18, 16, 18, 14)
        column.setSpacing(10)
        column.addWidget(self.tabs, stretch=1)
        column.addWidget(self.strip)
        resize_on_screen(self, QSize(1100, 780))
        self.tabs.currentChanged.connect(self._follow_tab)
        runner.busy_changed.connect(self._follow_job)

    def propose(self, model: Path) -> None:
        """Compares a model file from anywhere with the one in use, and offers to switch."""
        self.tabs.setCurrentWidget(self.shelf)
        self.shelf.propose(model)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.models.refresh()  # another window, or the command line, may have added one
        if not event.spontaneous():
            self._follow_tab()

    def _follow_tab(self) -> None:
        self.tabs.setFocus()  # so that Tab always leads to the page's first control
        page = list(self._pages)[self.tabs.currentIndex()]
        page.start_button.setDefault(True)  # which no other button then is
        page.start_button.setDefault(page.starts_on_enter)

    def _follow_job(self, is_busy: bool) -> None:
        if not is_busy and self.strip.isAncestorOf(self.focusWidget()):
            self.tabs.setFocus()
