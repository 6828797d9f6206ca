"""Dwell, scanning and the tremor guards, on one clock."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from assistant.access.options import AccessOptions
from assistant.gui.access.dwelling import Dwelling
from assistant.gui.access.gate import Gate
from assistant.gui.access.scanning import Scanning
from assistant.gui.bar import SuggestionBar

TICK_MS = 25


class Choosing(QObject):
    def __init__(self, window: QWidget, bar: SuggestionBar) -> None:
        super().__init__(window)
        self.clock: Callable[[], float] = lambda: 1000 * time.monotonic()
        self._bar = bar
        self.gate = Gate(self, lambda: self.clock())
        self.dwelling, self.scanning = Dwelling(self), Scanning(window)
        self._ticking = QTimer(self, interval=TICK_MS)
        self._ticking.timeout.connect(self.tick)
        self.gate.switched.connect(lambda name: self.scanning.switch(name, self.clock()))
        bar.changed.connect(self.scanning.refresh)

    def configure(self, options: AccessOptions) -> None:
        now = self.clock()
        self.gate.configure(options)
        self.dwelling.start(options, now) if options.method == "dwell" else self.dwelling.stop()
        self.scanning.start(options, now) if options.is_scanning else self.scanning.stop()
        if options.method != "direct" or options.hold_ms:
            self._ticking.start()
        else:
            self._ticking.stop()
            self._bar.hold(False)

    def tick(self) -> None:
        now = self.clock()
        for part in (self.gate, self.dwelling, self.scanning):
            part.tick(now)
        is_choosing = self.dwelling.holds_bar or self.scanning.holds_bar
        self._bar.hold(is_choosing and any(self._bar.words()))
