"""What every tab has: choices on the left, one button that starts the job, results on the right."""

from typing import cast

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QApplication, QFrame, QHBoxLayout, QScrollArea, QVBoxLayout, QWidget

from assistant.errors import AssistantError
from assistant.gui.training.fields import button, group, hint, paragraph, stack
from assistant.gui.training.models import Models
from assistant.gui.training.runner import Runner


class Page(QWidget):
    said = Signal(str)
    starts_on_enter = True

    def __init__(self, runner: Runner, models: Models) -> None:
        super().__init__()
        self.runner, self.models = runner, models
        self.start_button = button("", self._try_to_start)
        self.start_button.setMinimumHeight(40)
        self._placeholder = hint()
        self._placeholder.setAlignment(Qt.AlignmentFlag.AlignCenter)
        runner.busy_changed.connect(self.start_button.setDisabled)

    def start(self) -> None:
        """Hands the runner a job, or raises an error that says what is missing."""
        raise NotImplementedError

    def lay_out(self, purpose: str, choices: list[QWidget], start: str) -> None:
        form = QWidget()
        column = stack(form, paragraph(purpose), *choices)
        column.setContentsMargins(0, 0, 10, 0)
        column.addStretch()
        self.start_button.setText(start)
        left = group(_Scrolling(form), self.start_button)
        left.setFixedWidth(22 * self.fontMetrics().height())
        self._sides = QHBoxLayout(self)
        self._sides.setContentsMargins(18, 18, 18, 14)
        self._sides.setSpacing(20)
        self._sides.addWidget(left)

    def lay_out_results(self, until_then: str, *results: QWidget) -> QVBoxLayout:
        self._placeholder.setText(until_then)
        self._results = results
        column = stack(right := QWidget(), self._placeholder, *results)
        self._sides.addWidget(_Scrolling(right), stretch=1)
        self.show_results()
        return column

    def show_results(self, *shown: QWidget) -> None:
        self._placeholder.setVisible(not shown)
        for widget in self._results:
            widget.setVisible(widget in shown)

    def point_to(self, result: QWidget) -> None:
        """Moves the focus there, unless the user has turned to another tab."""
        if self.isVisibleTo(self.window()):
            result.setFocus()

    def _try_to_start(self) -> None:
        try:
            self.start()
        except AssistantError as error:
            self.said.emit(str(error))


class _Scrolling(QScrollArea):
    """For small screens. It follows the focus, which Qt's own does only for the Tab key."""

    def __init__(self, content: QWidget) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(content)
        content.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)
        cast(QApplication, QApplication.instance()).focusChanged.connect(self._reveal)

    def _reveal(self, _old: QWidget | None, focused: QWidget | None) -> None:
        if focused and self.isAncestorOf(focused):
            self.ensureWidgetVisible(focused)
