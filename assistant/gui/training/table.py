"""Rows of plain text."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QSize
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from assistant.gui.keymap import ENTER_KEYS


class Table(QTreeWidget):
    def __init__(self, name: str, headers: Sequence[str] = (), wide: int | None = 0) -> None:
        """The `wide` column takes whatever room the others leave."""
        super().__init__()
        self.setAccessibleName(name)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAlternatingRowColors(True)
        self.setHeaderLabels(list(headers))
        self._row_height = self.fontMetrics().height() + 8
        header = self.header()
        header.setStretchLastSection(wide is None)
        header.setMinimumSectionSize(3 * self._row_height)
        header.setResizeContentsPrecision(50)  # rows
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        if wide is not None:
            header.setSectionResizeMode(wide, QHeaderView.ResizeMode.Stretch)

    def show_rows(self, rows: Iterable[Sequence[str]], headers: Sequence[str] = ()) -> None:
        self.clear()
        if headers:
            self.setColumnCount(len(headers))
            self.setHeaderLabels(list(headers))
        self.add_rows(rows)

    def add_rows(self, rows: Iterable[Sequence[str]]) -> None:
        items = [QTreeWidgetItem(list(cells)) for cells in rows]
        if items and not self.topLevelItemCount():  # the first row's height is every row's
            items[0].setSizeHint(0, QSize(0, self._row_height))
        self.addTopLevelItems(items)

    def fit_rows(self, count: int) -> None:
        self.setFixedHeight(self.header().sizeHint().height() + count * self._row_height + 4)

    def current_row(self) -> int:
        return self.currentIndex().row()

    def select_row(self, place: int) -> None:
        self.setCurrentIndex(self.model().index(place, 0))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.key() in ENTER_KEYS:
            event.accept()  # or the dialog would start a job
