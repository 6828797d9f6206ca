"""The ring round what a switch would choose, and the mark that fills while a pointer rests."""

from collections.abc import Sequence
from functools import reduce

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from assistant.gui.access.targets import Target
from assistant.gui.theme import colours_of

RING = 4  # pixels, as is the next
GAUGE = 10


class Marker:
    def __init__(self) -> None:
        self._ring: _Ring | None = None

    def show(self, targets: Sequence[Target], progress: float = 0) -> None:
        """With no targets, it is hidden."""
        targets = [target for target in targets if isValid(target.widget)]
        window = targets[0].widget.window() if targets else None
        ring = self._ring if self._ring and isValid(self._ring) else None  # it goes with its window
        if ring and ring.parentWidget() is not window:
            ring.hide()
            ring.deleteLater()
            ring = None
        if window:
            ring = ring or _Ring(window)
            box = reduce(QRect.united, map(Target.in_window, targets))
            ring.mark(box, progress, targets[0].sign if len(targets) == 1 else "")
        self._ring = ring


class _Ring(QWidget):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._shown = (QRect(), 0.0, "")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def mark(self, box: QRect, progress: float, sign: str) -> None:
        if (box, progress, sign) != self._shown:
            self._shown = (box, progress, sign)
            self.setGeometry(box.adjusted(-RING, -RING, RING, RING) & self.window().rect())
            self.show()
            self.raise_()
            self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        """In ink edged with the page's colour, so that it shows on any ground."""
        _, progress, sign = self._shown
        colours, painter = colours_of(self.palette()), QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for inset, colour in ((RING, colours.page), (RING / 2, colours.ink)):
            painter.setPen(QPen(colour, RING))
            painter.drawRoundedRect(
                QRectF(self.rect()).adjusted(inset, inset, -inset, -inset), 8, 8
            )
        inside = QRectF(self.rect()).adjusted(RING, RING, -RING, -RING)
        if sign:
            badge = QRectF(0, 0, 24, 24)
            badge.moveCenter(inside.center())
            painter.fillRect(badge, colours.ink)
            painter.setPen(colours.page)
            painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, sign)
        if progress:
            gauge = inside.adjusted(0, inside.height() - GAUGE, 0, 0)
            painter.fillRect(gauge, colours.page)
            painter.fillRect(gauge.adjusted(0, 2, (progress - 1) * gauge.width(), 0), colours.ink)
