"""Keys saved with the model in use and with another, and the button that makes the change."""

from PySide6.QtWidgets import QWidget

from assistant.gui.training.fields import button, heading, hint, stack
from assistant.gui.training.models import Models
from assistant.gui.training.table import Table
from assistant.jobs.comparing import Comparison


class BeforeAfter(QWidget):
    def __init__(self, models: Models) -> None:
        super().__init__()
        self._models = models
        self._before = self._after = ""
        self.title, self.corpora = heading(), hint()
        headers = [self.tr("Keys saved on"), self.tr("Before"), self.tr("After"), self.tr("Change")]
        self.table = Table(self.tr("Keys saved, before and after"), headers)
        self.use = button("", self._use)
        stack(self, self.title, self.table, self.corpora, self.use, spacing=8)
        self.setFocusProxy(self.table)  # the figures are read before the button is reached
        models.changed.connect(self._show_standing)

    def compare(self, before: str, after: str, comparisons: list[Comparison]) -> None:
        self._before, self._after = before, after
        self.table.show_rows(
            (
                each.text,
                f"{each.before_percent:.1f}%",
                f"{each.after_percent:.1f}%",
                f"{round(each.after_percent, 1) - round(each.before_percent, 1):+.1f}",
            )
            for each in comparisons
        )
        self.table.fit_rows(len(comparisons))
        self._models.refresh()

    def _use(self) -> None:
        self.table.setFocus()
        self._models.use(self._after)

    def _show_standing(self) -> None:
        models = self._models
        before, after = models.entries.get(self._before), models.entries.get(self._after)
        if before and after:
            self.title.setText(after.name)
            corpora = self.tr("Before: “{}”, trained on {}.\nAfter: “{}”, trained on {}.")
            self.corpora.setText(
                corpora.format(before.name, before.corpus, after.name, after.corpus)
            )
        if not after:
            obstacle = self.tr("This model has been deleted")
        elif models.in_use == self._after:
            obstacle = self.tr("This model is now in use")
        elif models.yardstick != self._before:
            obstacle = self.tr("The model in use has changed: compare again under Models")
        else:
            obstacle = ""
        self.use.setText(obstacle or self.tr("U&se This Model"))
        self.use.setEnabled(not obstacle)
