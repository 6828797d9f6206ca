"""A large button, which acts on release and leaves the caret where it is."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from assistant.access.options import SMALLEST_TARGET
from assistant.gui.slot import draw_fitted
from assistant.gui.theme import blend, colours_of

RADIUS = 8  # pixels, as is the next
DOT = 4
ROWS_ON_A_SCREEN = 11  # five rows of keys then leave room for the page and the bar


class Key(QAbstractButton):
    def __init__(self, label: str = "", name: str = "") -> None:
        super().__init__()
        self._side = SMALLEST_TARGET
        self.is_marked = False
        self.relabel(label, name)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # a real keyboard has its own way to each
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        self.setMinimumSize(SMALLEST_TARGET, SMALLEST_TARGET)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def relabel(self, label: str, name: str = "") -> None:
        self.label = label  # not Qt's text, in which "&" would make a shortcut
        self.setAccessibleName(name or label)
        self.update()

    def mark(self, is_marked: bool) -> None:
        if is_marked != self.is_marked:
            self.is_marked = is_marked
            self.update()

    def grow_to(self, side: int) -> None:
        """It gives way, down to the smallest size, if the window has no room."""
        self._side = min(side, self.screen().size().height() // ROWS_ON_A_SCREEN)
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(self._side, self._side)

    def paintEvent(self, _event: QPaintEvent) -> None:
        colours, painter = colours_of(self.palette()), QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setOpacity(1 if self.isEnabled() else 0.45)
        touch = 0.2 if self.isDown() else 0.08 if self.underMouse() else 0
        is_character = len(self.label) == 1
        painter.setBrush(blend(colours.card, colours.accent, touch + 0.08 * self.is_marked))
        painter.setPen(colours.accent if self.is_marked else colours.line)
        box = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        painter.drawRoundedRect(box, RADIUS, RADIUS)
        if self.is_marked:  # not by a thick edge, which would look like the scan's ring
            painter.setBrush(colours.accent)
            painter.drawEllipse(QPointF(box.right() - 2.2 * DOT, 2.2 * DOT), DOT, DOT)
        font = self.font()
        font.setBold(self.is_marked)
        font.setPointSizeF(self.height() * (0.36 if is_character else 0.24))
        painter.setPen(colours.ink)
        draw_fitted(painter, box.adjusted(4, 0, -4, 0), self.label, font)
