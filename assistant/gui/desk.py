"""The page and the bar of suggestions, which goes below, above or beside it."""

from PySide6.QtWidgets import QBoxLayout, QWidget

_DIRECTIONS = {
    "below": QBoxLayout.Direction.TopToBottom,
    "above": QBoxLayout.Direction.BottomToTop,
    "beside": QBoxLayout.Direction.LeftToRight,
}


class Desk(QBoxLayout):
    def __init__(self, page: QWidget, bar: QWidget) -> None:
        super().__init__(_DIRECTIONS["below"])
        self.addWidget(page, stretch=1)
        self.addWidget(bar)

    def place_bar(self, place: str) -> None:
        self.setDirection(_DIRECTIONS[place])
