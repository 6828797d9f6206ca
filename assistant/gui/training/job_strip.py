"""Under every tab: how far the job has got, how it ended, and what it had to skip."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QHBoxLayout,
    QPlainTextEdit,
    QProgressBar,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from assistant.gui.announcing import announce
from assistant.gui.notice import Notice
from assistant.gui.training.fields import button, paragraph
from assistant.gui.training.runner import Runner


class JobStrip(QWidget):
    def __init__(self, runner: Runner, close: QPushButton) -> None:
        super().__init__()
        self.notice = Notice()
        self.skipped = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.skipped.setAccessibleName(self.tr("Files that were skipped"))
        self.skipped.setFixedHeight(4 * self.fontMetrics().height())
        self.skipped.hide()
        self.stage = paragraph()
        self.bar = QProgressBar()
        self.bar.setAccessibleName(self.tr("Progress"))
        self.bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.bar.setFixedWidth(240)
        self.cancel = button(self.tr("&Cancel"), runner.cancel)

        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.skipped)
        column.addLayout(row := QHBoxLayout())
        row.setSpacing(12)
        for widget in (self.notice, self.stage, self.bar, self.cancel, close):
            row.addWidget(widget, stretch=int(widget in (self.notice, self.stage)))
        row.insertStretch(2)
        close.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._show_busy(False)
        runner.busy_changed.connect(self._show_busy)
        runner.progressed.connect(self._show_progress)
        runner.warned.connect(self._show_warnings)
        runner.ended.connect(self.say)

    def say(self, message: str) -> None:
        self.notice.dismiss()
        self.notice.say(message)

    def _show_busy(self, is_busy: bool) -> None:
        self.bar.setVisible(is_busy)
        self.cancel.setVisible(is_busy)
        self.stage.setVisible(is_busy)
        self._announced = ""
        if is_busy:
            self.notice.dismiss()
            self.skipped.clear()
            self.skipped.hide()
            self._show_progress("", 0, None)
            self.bar.setFocus()  # not Cancel, which a second press of the same key would hit

    def _show_progress(self, stage: str, done: float, seconds_left: float | None) -> None:
        stage = stage or self.tr("Starting")
        self.bar.setValue(round(100 * done))
        self.stage.setText(f"{stage}… {self._in_words(seconds_left)}")
        if stage != self._announced and self.isActiveWindow():
            self._announced = stage
            announce(self, stage)

    def _in_words(self, seconds: float | None) -> str:
        if seconds is None:
            return ""
        if seconds < 90:
            return self.tr("about {} seconds left").format(5 * int(seconds // 5 + 1))
        return self.tr("about {} minutes left").format(round(seconds / 60))

    def _show_warnings(self, warnings: list[str]) -> None:
        self.skipped.appendPlainText("\n".join(warnings))
        self.skipped.show()
