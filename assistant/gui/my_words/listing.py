"""A table that is as quick with 100,000 rows as with ten: Qt asks only for the cells in view."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from assistant.gui.keymap import DELETE_KEYS, ENTER_KEYS

Index = QModelIndex | QPersistentModelIndex
Columns = Mapping[str, Callable[[Any], str]]  # each heading, and how to write a row's cell under it
_ROOT = QModelIndex()


class _Rows(QAbstractTableModel):
    def __init__(self, parent: QTableView, columns: Columns) -> None:
        super().__init__(parent)
        self.rows: Sequence[Any] = ()
        self._headings, self._cells = list(columns), list(columns.values())

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._cells)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        is_text = role == Qt.ItemDataRole.DisplayRole
        return self._cells[index.column()](self.rows[index.row()]) if is_text else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> str | None:
        is_text = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self._headings[section] if is_text else None


class Listing(QTableView):
    entered = Signal()
    deleted = Signal()

    def __init__(self, name: str, columns: Columns) -> None:
        super().__init__()
        self._model = _Rows(self, columns)
        self.setModel(self._model)
        self.setAccessibleName(name)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setTabKeyNavigation(False)
        self.setAlternatingRowColors(True)
        self.setShowGrid(False)
        self.setWordWrap(False)
        line = self.fontMetrics().height()
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(line + 14)
        header = self.horizontalHeader()
        # With the table's selection it would visit every row, to see if a column is selected.
        header.setSelectionModel(QItemSelectionModel(self._model, self))
        header.setSectionsClickable(False)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setDefaultSectionSize(8 * line)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)

    @property
    def rows(self) -> Sequence[Any]:
        return self._model.rows

    def show_rows(self, rows: Sequence[Any], current: int = 0) -> None:
        self._model.beginResetModel()
        self._model.rows = rows
        self._model.endResetModel()
        self.setCurrentIndex(self._model.index(min(current, len(rows) - 1), 0))

    def chosen(self) -> list[Any]:
        ranges = self.selectionModel().selection()
        spans = (ranges.at(place) for place in range(ranges.count()))
        places = {row for span in spans for row in range(span.top(), span.bottom() + 1)}
        return [self.rows[place] for place in sorted(places)]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.entered.emit()
        elif event.key() in DELETE_KEYS:
            self.deleted.emit()
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, _search: str) -> None:
        """Qt's own would ask for every row's text. Each page has a search field."""
