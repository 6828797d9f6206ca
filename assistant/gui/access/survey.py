"""The order in which a scan offers a window's targets."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractItemView, QDialog, QPushButton, QScrollBar, QWidget

from assistant.access.scan import Item
from assistant.gui.access.keyboard import Keyboard
from assistant.gui.access.targets import Target, closing, targets_of
from assistant.gui.bar import SuggestionBar


def survey(window: QWidget, words_as_row: bool) -> "list[Item[Target]]":
    """What is wanted most comes first: words, then keys; in a dialog, its default button's row."""
    widgets = [window, *(w for w in window.findChildren(QWidget) if w.isVisible())]
    found = {w: targets for w in widgets if w.window() is window and (targets := targets_of(w))}
    if window.windowType() == Qt.WindowType.Popup:
        return [*(target for targets in found.values() for target in targets), closing(window)]

    def take(*kinds: type[QWidget]) -> list[list[Target]]:
        owners = [widget for widget in widgets if isinstance(widget, kinds)]
        members = ([w for w in found if owner.isAncestorOf(w)] for owner in owners)
        groups = [[t for w in inside for t in found.pop(w)] for inside in members]
        return [group for group in groups if group]

    words: list[Item[Target]] = [target for group in take(SuggestionBar) for target in group]
    keys: list[Item[Target]] = [_group(row) for group in take(Keyboard) for row in _rows(group)]
    lists = take(QAbstractItemView, QScrollBar)
    rows = _rows(target for targets in found.values() for target in targets) + lists
    if isinstance(window, QDialog):
        rows.sort(key=lambda row: (not any(map(_is_default, row)), row[0].in_window().top()))
        return [*map(_group, rows), *([keys] if keys else [])]
    rows.sort(key=lambda row: -row[0].in_window().top())  # the large buttons, and the menus last
    first: list[Item[Target]] = [words] if words and words_as_row else words
    return [*first, *keys, *map(_group, rows)]


def _rows(targets: Iterable[Target]) -> list[list[Target]]:
    rows: list[list[Target]] = []
    for target in sorted(targets, key=lambda each: each.in_window().center().y()):
        if rows and target.in_window().top() < rows[-1][0].in_window().center().y():
            rows[-1].append(target)
        else:
            rows.append([target])
    return [sorted(row, key=lambda each: each.in_window().left()) for row in rows]


def _group(row: list[Target]) -> "Item[Target]":
    return [*row]  # a copy, which may be typed as holding groups too


def _is_default(target: Target) -> bool:
    return isinstance(target.widget, QPushButton) and target.widget.isDefault()
