"""What every tab has: it reads and changes the profile on the engine's thread, and never waits."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from assistant.engine import Engine
from assistant.gui.suggester import Suggester
from assistant.gui.training.fields import paragraph, stack

T = TypeVar("T")


class Page(QWidget):
    said = Signal(str)

    def __init__(self, suggester: Suggester) -> None:
        super().__init__()
        self.suggester = suggester

    def refresh(self) -> None:
        """Called whenever what the page shows may have changed."""

    def lay_out(self, purpose: str, *parts: QWidget) -> None:
        self.column = stack(self, paragraph(purpose), *parts)
        self.column.setContentsMargins(18, 18, 18, 14)

    def read(self, task: Callable[[Engine], T], then: Callable[[T], object]) -> None:
        self.suggester.run(task, then, self.said.emit)

    def change(self, task: Callable[[Engine], object], message: str) -> None:
        self.suggester.change(task, lambda _: self.said.emit(message), self.said.emit)
