"""Words as points on a plane. It takes no focus: a table lists the same words."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from assistant.gui.theme import colours_of
from assistant.language.related import Place

DOT = 4  # pixels, the radius
MARGIN = 32


class WordMap(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Map of related words"))
        self.setMinimumSize(280, 280)
        self.places: Sequence[Place] = ()

    def show_places(self, places: Sequence[Place]) -> None:
        """The first is the word that the map is of."""
        self.places = places
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        colours, painter = colours_of(self.palette()), QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(self.rect(), colours.page)
        points = self._points()
        taken = [QRectF(point.x() - DOT, point.y() - DOT, 2 * DOT, 2 * DOT) for point in points]
        for number, (place, point) in enumerate(zip(self.places, points, strict=True)):
            font = self.font()
            font.setBold(number == 0)
            label = self._room_for(QFontMetricsF(font).boundingRect(place.word), point, taken)
            taken.append(label)
            painter.setPen(colours.line)
            painter.drawLine(point, _nearest_end(label, point))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colours.quiet_ink if number else colours.accent)
            painter.drawEllipse(point, DOT, DOT)
            painter.setFont(font)
            painter.setPen(colours.ink if number else colours.accent)
            painter.drawText(label, Qt.AlignmentFlag.AlignCenter, place.word)

    def _points(self) -> list[QPointF]:
        """Both axes have one scale, so that distances can be compared."""
        if not self.places:
            return []
        xs, ys = [place.x for place in self.places], [place.y for place in self.places]
        spread = QRectF(QPointF(min(xs), min(ys)), QPointF(max(xs), max(ys)))
        scale = min(
            (self.width() - 2 * MARGIN) / (spread.width() or 1),
            (self.height() - 2 * MARGIN) / (spread.height() or 1),
        )
        middle = QRectF(self.rect()).center()
        return [middle + (QPointF(p.x, p.y) - spread.center()) * scale for p in self.places]

    def _room_for(self, text: QRectF, point: QPointF, taken: list[QRectF]) -> QRectF:
        """Beside the point, or else as little above or below that as covers nothing."""
        width, height = text.width() + 4, text.height()
        boxes = [
            QRectF(left, point.y() + (lines - 0.5) * height, width, height)
            for lines in sorted(range(-10, 11), key=abs)
            for left in (point.x() + 2 * DOT, point.x() - 2 * DOT - width)
        ]
        in_view = filter(QRectF(self.rect()).contains, boxes)
        return next((box for box in in_view if not any(map(box.intersects, taken))), boxes[0])


def _nearest_end(label: QRectF, point: QPointF) -> QPointF:
    return QPointF(label.left() if label.left() > point.x() else label.right(), label.center().y())
