"""Fits any dialog for someone with no keyboard: large controls, and keys if it takes text."""

from PySide6.QtCore import QEvent, QModelIndex, QObject, QPersistentModelIndex, QSize, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QScrollBar,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTabBar,
    QTableView,
    QWidget,
)

from assistant.access.options import SMALLEST_TARGET, AccessOptions
from assistant.gui.access.keyboard import Keyboard
from assistant.gui.access.targets import is_text_field

MARGIN = 12  # pixels


def enlarge_menus(menus: QWidget, is_large: bool = True) -> None:
    """To be done again when the theme or the text size changes: a style sheet keeps the old."""
    sheet = f"""
        QMenuBar, QMenu {{ font-size: {QApplication.font().pointSizeF()}pt; }}
        QMenu {{ border: 1px solid palette(mid); background: palette(base); }}
        QMenuBar::item, QMenu::item {{ padding: 13px 22px; }}
        QMenuBar::item:selected, QMenu::item:selected {{
            background: palette(highlight); color: palette(highlighted-text);
        }}
    """
    if is_large or menus.styleSheet():
        menus.setStyleSheet(sheet if is_large else "")


class Fitting(QObject):
    """The keys are inside the dialog: a modal one would shut out the main window's."""

    def __init__(self, dialog: QDialog) -> None:
        super().__init__(dialog)
        self._dialog, self._margins = dialog, dialog.contentsMargins()
        widgets = [each for each in dialog.findChildren(QWidget) if each.window() is dialog]
        for widget in widgets:
            _enlarge(widget)
        self._keyboard = Keyboard(dialog) if any(map(is_text_field, widgets)) else None
        dialog.installEventFilter(self)

    def configure(self, options: AccessOptions) -> None:
        if not (keyboard := self._keyboard):
            return
        keyboard.configure(options)
        for key in keyboard.keys:
            key.grow_to(SMALLEST_TARGET)
        dialog, margins = self._dialog, self._dialog.contentsMargins()
        room = keyboard.sizeHint().height() + MARGIN if options.shows_keyboard else 0
        if gain := self._margins.bottom() + room - margins.bottom():
            margins.setBottom(margins.bottom() + gain)
            dialog.setContentsMargins(margins)
            screen = dialog.screen().availableGeometry()
            frame = dialog.frameGeometry().height() - dialog.height()
            width = max(dialog.width(), keyboard.minimumSizeHint().width())
            dialog.resize(width, min(dialog.height() + gain, screen.height() - frame))
            lowest = screen.bottom() - dialog.height() - frame
            dialog.move(dialog.x(), max(screen.top(), min(dialog.y(), lowest)))
            self._place()

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def _place(self) -> None:
        if self._keyboard:
            height, dialog = self._keyboard.sizeHint().height(), self._dialog
            self._keyboard.setGeometry(0, dialog.height() - height - MARGIN, dialog.width(), height)


def _enlarge(widget: QWidget) -> None:
    if isinstance(widget, QAbstractButton | QComboBox | QAbstractSpinBox) or is_text_field(widget):
        widget.setMinimumHeight(max(widget.minimumHeight(), SMALLEST_TARGET))
        if widget.sizeHint().width() < SMALLEST_TARGET:
            widget.setMinimumWidth(SMALLEST_TARGET)
    if isinstance(widget, QComboBox):
        widget.setStyleSheet("QComboBox { combobox-popup: 0; }")  # a list that has a scroll bar
        widget.setItemDelegate(_TallRows(widget))
        widget.view().setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        _enlarge(widget.view().verticalScrollBar())
    elif isinstance(widget, QTableView):
        widget.verticalHeader().setDefaultSectionSize(SMALLEST_TARGET)
    elif isinstance(widget, QAbstractItemView) and isinstance(widget.window(), QFileDialog):
        widget.setItemDelegate(_TallRows(widget))
    elif isinstance(widget, QScrollBar):
        widget.setStyleSheet(f"QScrollBar:vertical {{ width: {SMALLEST_TARGET}px; }}")
    elif isinstance(widget, QTabBar):
        widget.setStyleSheet(f"QTabBar::tab {{ height: {SMALLEST_TARGET}px; }}")


class _TallRows(QStyledItemDelegate):
    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        return super().sizeHint(option, index).expandedTo(QSize(0, SMALLEST_TARGET))
