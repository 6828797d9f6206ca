"""Runs a scan over whichever of our windows, dialogs or menus is in front."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget
from shiboken6 import isValid

from assistant.access.options import AccessOptions
from assistant.access.scan import Item, Scan, leaves
from assistant.gui.access.marker import Marker
from assistant.gui.access.survey import survey
from assistant.gui.access.targets import Target

SETTLING_MS = 300  # for what a choice sets off, such as new words; less than it takes to react
NAMES_OF_A_GROUP = 3


class Scanning(QObject):
    reached = Signal(str)
    began = Signal(str)  # with the first item, which must not cut short the echo of a choice

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = self._front = window
        self._options = AccessOptions()
        self._scan: Scan[Target] | None = None
        self._marker = Marker()
        self._named: tuple[list[int], float] | None = None
        self.holds_bar = False

    @property
    def marked(self) -> list[Target]:
        current = self._scan.current if self._scan else None
        return [] if current is None else [t for t in leaves(current) if isValid(t.widget)]

    def start(self, options: AccessOptions, now: float) -> None:
        self._options = options
        if self._scan and self._scan.options.method == options.method:
            self._scan.options = options
        else:
            self._scan = Scan(self._survey, options, now)

    def stop(self) -> None:
        self._scan, self.holds_bar = None, False
        self._marker.show([])

    def refresh(self) -> None:
        if self._scan:
            self._scan.refresh()

    def switch(self, name: str, now: float) -> None:
        self.tick(now)
        if not self._scan:
            return
        if self._options.steps(name):
            self._scan.step(now)
        elif (target := self._scan.press(now)) and isValid(target.widget):
            target.choose()
        self._show(self._scan, now)

    def tick(self, now: float) -> None:
        if not (scan := self._scan):
            return
        if self._in_front() is not self._front:
            scan.restart(now)
            if isinstance(self._front, QMessageBox):  # its answers mean nothing without it
                self.reached.emit(self._front.text())
        elif now - scan.began <= SETTLING_MS:
            scan.refresh()
        scan.follow_clock(now)
        self._show(scan, now)

    def _in_front(self) -> QWidget:
        return (
            QApplication.activePopupWidget()
            or QApplication.activeModalWidget()
            or QApplication.activeWindow()
            or self._window
        )

    def _survey(self) -> "list[Item[Target]]":
        self._front = self._in_front()
        return survey(self._front, self._options.scan_words_as_row)

    def _show(self, scan: Scan[Target], now: float) -> None:
        marked, is_first = self.marked, scan.path == [0]
        is_settled = not is_first or now - scan.began >= SETTLING_MS
        # Stepping has not begun until the first step, however long that takes.
        is_under_way = is_settled and (self._options.method == "one_switch" or not is_first)
        self.holds_bar = is_under_way and not scan.is_resting
        self._marker.show(marked)
        if marked and is_settled and (scan.path, scan.began) != self._named:
            self._named = (scan.path.copy(), scan.began)
            name = ", ".join(target.name for target in marked[:NAMES_OF_A_GROUP])
            (self.began if is_first else self.reached).emit(name)
