"""What can be chosen in any widget, in any of our windows, without a click or a key."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial, singledispatch

from PySide6.QtCore import QCoreApplication, QEvent, QModelIndex, QPoint, QRect, Qt, QTimer
from PySide6.QtGui import QAccessible, QAction, QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QMenu,
    QMenuBar,
    QPlainTextEdit,
    QScrollBar,
    QTabBar,
    QWidget,
)

from assistant.gui.editor import Editor
from assistant.gui.slot import Slot

REPEATS = "repeats"  # the Qt property of a button that a resting pointer presses again and again


@dataclass(frozen=True)
class Target:
    widget: QWidget
    rect: QRect  # within the widget
    name: str = field(compare=False)
    act: Callable[[], object] = field(compare=False)
    repeats: bool = field(default=False, compare=False)
    sign: str = field(default="", compare=False)  # to draw, where the widget has no label for it

    def in_window(self) -> QRect:
        return self.rect.translated(self.widget.mapTo(self.widget.window(), QPoint()))

    def choose(self) -> None:
        """Not at once: it may open a dialog that waits for the next choice."""
        QTimer.singleShot(0, self.widget, lambda: self.act())


def targets_of(widget: QWidget) -> list[Target]:
    if not (widget.isVisible() and widget.isEnabled()):
        return []
    found = list(_targets(widget))
    in_view = widget.visibleRegion().boundingRect() if found else QRect()
    is_view = isinstance(widget, QAbstractItemView)  # whose rows are known to be in view
    return [each for each in found if is_view or in_view.contains(each.rect.center())]


def target_at(point: QPoint) -> Target | None:
    """Beside an open menu or list, the only thing to do is to close it."""
    widget, popup = QApplication.widgetAt(point), QApplication.activePopupWidget()
    if widget is None:
        return None
    window = widget.window()
    if popup and window.windowType() != Qt.WindowType.Popup:
        return closing(popup)
    if not popup and QApplication.activeModalWidget() not in (None, window):
        return None
    while widget:
        for target in targets_of(widget):
            if target.rect.contains(target.widget.mapFromGlobal(point)):
                return target
        widget = None if widget is window else widget.parentWidget()
    return None


def closing(popup: QWidget) -> Target:
    return Target(popup, popup.rect(), _tr("Close"), _close_popups)


def is_text_field(widget: QWidget | None) -> bool:
    if not isinstance(widget, QLineEdit | QPlainTextEdit):
        return False
    return not (widget.isReadOnly() or isinstance(widget.parent(), QAbstractSpinBox | QComboBox))


def send_key(
    widget: QWidget,
    key: Qt.Key,
    text: str = "",
    modifiers: Qt.KeyboardModifier = Qt.KeyboardModifier.NoModifier,
) -> None:
    QApplication.sendEvent(widget, QKeyEvent(QEvent.Type.KeyPress, key, modifiers, text))


@singledispatch
def _targets(widget: QWidget) -> Iterator[Target]:
    # The page is no target, so that a pointer has somewhere to rest.
    if is_text_field(widget) and not isinstance(widget, Editor):
        name = QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)
        yield Target(widget, widget.rect(), name, widget.setFocus)


@_targets.register
def _(slot: Slot) -> Iterator[Target]:
    if slot.word:
        yield Target(slot, slot.rect(), slot.word, slot.click)


@_targets.register
def _(button: QAbstractButton) -> Iterator[Target]:
    name = button.accessibleName() or _plain(button.text())
    yield Target(button, button.rect(), name, button.click, bool(button.property(REPEATS)))


@_targets.register
def _(box: QComboBox) -> Iterator[Target]:
    yield Target(box, box.rect(), f"{box.accessibleName()} {box.currentText()}", box.showPopup)


@_targets.register
def _(box: QAbstractSpinBox) -> Iterator[Target]:
    if box.buttonSymbols() != QAbstractSpinBox.ButtonSymbols.NoButtons:
        half, name = QRect(0, 0, box.width() // 2, box.height()), box.accessibleName()
        yield Target(box, half, _tr("{}, less").format(name), box.stepDown, True, "−")
        half = half.translated(half.width(), 0)
        yield Target(box, half, _tr("{}, more").format(name), box.stepUp, True, "+")


@_targets.register
def _(bar: QScrollBar) -> Iterator[Target]:
    if bar.orientation() == Qt.Orientation.Vertical:
        half, action = QRect(0, 0, bar.width(), bar.height() // 2), QScrollBar.SliderAction
        up, down = action.SliderPageStepSub, action.SliderPageStepAdd
        yield Target(bar, half, _tr("Scroll up"), partial(bar.triggerAction, up), True, "↑")
        half = half.translated(0, half.height())
        yield Target(bar, half, _tr("Scroll down"), partial(bar.triggerAction, down), True, "↓")


@_targets.register
def _(tabs: QTabBar) -> Iterator[Target]:
    for place in filter(tabs.isTabEnabled, range(tabs.count())):
        name = _plain(tabs.tabText(place))
        yield Target(tabs, tabs.tabRect(place), name, partial(tabs.setCurrentIndex, place))


@_targets.register(QMenu)
@_targets.register(QMenuBar)
def _(menu: QMenu | QMenuBar) -> Iterator[Target]:
    for action in menu.actions():
        if action.isVisible() and action.isEnabled() and not action.isSeparator():
            rect, name = menu.actionGeometry(action), _plain(action.text())
            yield Target(menu, rect, name, partial(_take_action, menu, action))


@_targets.register
def _(view: QAbstractItemView) -> Iterator[Target]:
    if isinstance(view, QHeaderView):
        return
    port = view.viewport()
    index = view.indexAt(QPoint(8, 8))
    while index.isValid() and (cell := view.visualRect(index)).center().y() < port.height():
        rect = QRect(0, cell.top(), port.width(), cell.height())
        yield Target(port, rect, str(index.data()), partial(_take_row, view, index.row()))
        index = index.siblingAtRow(index.row() + 1)


def _take_action(menu: QMenu | QMenuBar, action: QAction) -> None:
    menu.setActiveAction(action)  # which opens a submenu
    if isinstance(menu, QMenu) and menu.isVisible() and QApplication.activePopupWidget() is menu:
        send_key(menu, Qt.Key.Key_Return)


def _take_row(view: QAbstractItemView, row: int) -> None:
    """The first choice selects a row, and the second opens it. In a popup one does both."""
    index: QModelIndex = view.model().index(row, 0, view.rootIndex())
    opens = view.selectionModel().isSelected(index) or QApplication.activePopupWidget()
    view.setFocus()
    view.setCurrentIndex(index)
    if opens:
        send_key(view, Qt.Key.Key_Return)


def _close_popups() -> None:
    while (popup := QApplication.activePopupWidget()) and popup.close():
        pass


def _plain(label: str) -> str:
    return "&".join(part.replace("&", "") for part in label.split("&&")).removesuffix("…")


def _tr(text: str) -> str:
    return QCoreApplication.translate("", text)
