"""Follows the pointer over our windows, and chooses what it rests on."""

from PySide6.QtCore import QObject, QPoint, Signal
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QWidget

from assistant.access.dwell import Dwell
from assistant.access.options import AccessOptions
from assistant.gui.access.marker import Marker
from assistant.gui.access.targets import Target, target_at
from assistant.gui.slot import Slot

STILL = 20  # pixels; under half of the smallest target


class Dwelling(QObject):
    reached = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.only: QWidget | None = None  # while paused, the one thing that can be chosen
        self._dwell: Dwell[Target] | None = None
        self._marker = Marker()
        self._chosen: Target | None = None
        self._still_at: QPoint | None = None
        self._is_on_slot = False

    @property
    def holds_bar(self) -> bool:
        dwell = self._dwell
        return bool(dwell and dwell.progress and dwell.target) and self._is_on_slot

    def start(self, options: AccessOptions, now: float) -> None:
        if self._dwell:
            self._dwell.options = options
        else:
            self._dwell, self._chosen, self._still_at = Dwell(options, now), None, QCursor.pos()

    def stop(self) -> None:
        self._dwell = None
        self._marker.show([])

    def tick(self, now: float) -> None:
        if not (dwell := self._dwell):
            return
        earlier, target = dwell.target, self._target_at(QCursor.pos())
        if dwell.follow(target, now, repeats=bool(target and target.repeats)) and target:
            self._chosen, self._still_at = target, QCursor.pos()
            target.choose()
        if dwell.target and dwell.target != earlier:
            self._is_on_slot = isinstance(dwell.target.widget, Slot)
            self.reached.emit(dwell.target.name)
        self._marker.show([dwell.target] if dwell.target and dwell.progress else [], dwell.progress)

    def _target_at(self, point: QPoint) -> Target | None:
        """What appears under a pointer that has not moved, such as Don't Save, is not aimed at."""
        target = target_at(point)
        if self._still_at is not None and (point - self._still_at).manhattanLength() > STILL:
            self._still_at = None
        if target and self.only and target.widget is not self.only:
            return None
        if self._still_at is None or target == self._chosen:
            return target
        # Nor has the pointer left what it chose, though a menu may cover that for a while.
        return None if self._chosen and self._chosen.repeats else self._chosen
