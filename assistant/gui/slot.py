"""One suggestion's button: the word, and under it the keys that take it."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from assistant.access.options import SMALLEST_TARGET
from assistant.gui.theme import Colours, blend, colours_of
from assistant.gui.verbatim import as_tooltip

PADDING = 8  # pixels, as are the next two
RADIUS = 10
FOCUS_RING = 3
MOST_WORDS = 40  # of a phrase: more than any slot can show
SMALLEST_TEXT = 9.0  # points


class Slot(QAbstractButton):
    """Painted by hand, so that a word is never read as markup and never sets the width."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.word = ""
        self.is_best = self._is_struck_out = False
        self._key = self._best_key = ""
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the caret in the text
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setMinimumSize(64, SMALLEST_TARGET)

    def offer(self, word: str, is_best: bool) -> None:
        if (word, is_best) != (self.word, self.is_best):
            self.word, self.is_best = word, is_best
            is_shown_whole = self.fontMetrics().horizontalAdvance(word) < self.width() - 4 * PADDING
            self.setToolTip("" if is_shown_whole else as_tooltip(word))
            self.update()

    def strike_out(self, is_struck_out: bool) -> None:
        self._is_struck_out = is_struck_out
        self.update()

    def label_keys(self, key: str, best_key: str) -> None:
        self._key, self._best_key = key, best_key
        self.setAccessibleDescription(key)
        self.update()

    def caption(self) -> str:
        return "  ·  ".join(filter(None, [self._key, self._best_key if self.is_best else ""]))

    def sizeHint(self) -> QSize:
        lines = self.fontMetrics().height() + QFontMetricsF(self._caption_font()).height()
        return QSize(self.minimumWidth(), round(lines) + 2 * (PADDING + FOCUS_RING))

    def paintEvent(self, _event: QPaintEvent) -> None:
        colours = colours_of(self.palette())
        fill, edge, ink, caption_ink = self._inks(colours)
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setOpacity(1 if self.word and self.isEnabled() else 0.45)
        if self.hasFocus():
            painter.setPen(QPen(colours.ink, 2))
            painter.drawRoundedRect(self._inset(1), RADIUS + 2, RADIUS + 2)
        painter.setPen(edge)
        painter.setBrush(fill)
        painter.drawRoundedRect(self._inset(FOCUS_RING + 0.5), RADIUS, RADIUS)

        inside = self._inset(FOCUS_RING + PADDING)
        word_height = self.fontMetrics().height()
        has_caption = self.height() >= self.sizeHint().height()  # a crowded window squeezes it
        if not has_caption:
            inside, word_height = inside.adjusted(0, -PADDING, 0, PADDING), self.height() - 6
        word_font = self.font()
        word_font.setBold(self.is_best)  # so that the best word is not told by colour alone
        word_font.setStrikeOut(self._is_struck_out)
        painter.setPen(ink)
        word_box = QRectF(inside.left(), inside.top(), inside.width(), word_height)
        if len(self.word.split()) > 1:
            _draw_phrase(painter, word_box.adjusted(0, -PADDING, 0, 3), self.word, word_font)
        else:
            draw_fitted(painter, word_box, self.word, word_font)
        if has_caption:
            painter.setPen(caption_ink)
            caption_box = inside.adjusted(0, word_height, 0, 0)
            draw_fitted(painter, caption_box, self.caption(), self._caption_font())

    def _inks(self, colours: Colours) -> tuple[QColor, QColor, QColor, QColor]:
        """The fill, the edge, the word and the caption."""
        touch = 0.2 if self.isDown() else 0.08 if self.underMouse() and self.word else 0
        if self.is_best:
            fill = blend(colours.accent, colours.ink, touch)
            return fill, fill, colours.on_accent, colours.on_accent
        edge = colours.accent if touch else colours.line
        return blend(colours.card, colours.accent, touch), edge, colours.ink, colours.quiet_ink

    def _caption_font(self) -> QFont:
        font = self.font()
        font.setPointSizeF(max(SMALLEST_TEXT, 0.55 * font.pointSizeF()))
        return font

    def _inset(self, by: float) -> QRectF:
        return QRectF(self.rect()).adjusted(by, by, -by, -by)


def _draw_phrase(painter: QPainter, box: QRectF, phrase: str, font: QFont) -> None:
    """As large as fits, on as many lines as fit. What is left over is dropped from the end."""
    flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
    words = phrase.replace("\n", " ↵ ").split()[:MOST_WORDS]

    def fits() -> bool:
        needed = QFontMetricsF(font).boundingRect(box, flags, " ".join(words))
        return needed.width() <= box.width() and needed.height() <= box.height()

    smallest = max(SMALLEST_TEXT, 0.58 * font.pointSizeF())  # at which two lines fit
    while not fits() and font.pointSizeF() > smallest:
        font.setPointSizeF(font.pointSizeF() - 1)
    while not fits() and len(words) > 1:
        words[-2:] = [f"{words[-2]}…"]
    painter.setFont(font)
    painter.drawText(box, flags, " ".join(words))


def draw_fitted(painter: QPainter, box: QRectF, text: str, font: QFont) -> None:
    """Shrinks a long word to fit, and only then drops its middle: the ending tells words apart."""
    while (
        (metrics := QFontMetricsF(font)).horizontalAdvance(text) > box.width()
        or metrics.ascent() > box.height()
    ) and (font.pointSizeF() > SMALLEST_TEXT):
        font.setPointSizeF(font.pointSizeF() - 1)
    painter.setFont(font)
    text = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideMiddle, box.width() + 1)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
