"""Keeping a window within reach: not everyone can drag one back."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

TITLE_BAR = 40  # pixels; the real height is not known until the window is shown


def resize_on_screen(window: QWidget, size: QSize) -> None:
    screen = window.screen().availableGeometry().adjusted(0, 0, 0, -TITLE_BAR)
    window.resize(size.boundedTo(screen.size()))
    if window.isVisible() or window.pos().manhattanLength():  # else the desktop will place it
        left = min(window.x(), screen.right() + 1 - window.width())
        top = min(window.y(), screen.bottom() + 1 - window.height())
        window.move(max(left, screen.left()), max(top, screen.top()))
