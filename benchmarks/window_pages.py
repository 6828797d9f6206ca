"""Our window and a bare Qt editor behind one face, and the clocks that time them."""

import sys
import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QWidget

from assistant.gui.theme import reading_font
from assistant.paths import home
from assistant.settings import Settings

MEGABYTE = 1_000_000
PATIENCE = 30  # seconds
COLUMN = (880, 520)  # pixels: about the size of our page


class Figure(NamedTuple):
    feature: str
    input: str
    value: float
    unit: str = "ms"


class Page:
    editor: QPlainTextEdit

    def open(self, file: Path) -> None:
        raise NotImplementedError

    def save(self) -> None:
        raise NotImplementedError

    def find(self, text: str) -> None:
        raise NotImplementedError

    def close(self) -> None:
        self.editor.document().setModified(False)
        self.editor.window().close()

    def answer_ms(self, act: Callable[[], object]) -> float:
        """Until the text is painted, and any suggestions for it."""
        return painted_ms(act)

    def write(self, text: str) -> Path:
        self.editor.document().setModified(False)  # so that the next may be opened unasked
        (file := home() / "document.txt").write_text(text, encoding="utf-8")
        return file

    def go_to(self, share: float) -> None:
        cursor = self.editor.textCursor()
        cursor.setPosition(int(share * (self.editor.document().characterCount() - 1)))
        self.editor.setTextCursor(cursor)
        rest(50)


class BarePage(Page):
    def __init__(self) -> None:
        self._application = QApplication()
        self.editor = QPlainTextEdit()
        self.editor.setFont(reading_font("", Settings.text_size, 0))
        self.editor.resize(*COLUMN)
        self.editor.show()
        activate(self.editor)

    def open(self, file: Path) -> None:
        self._file = file
        self.editor.setPlainText(file.read_text(encoding="utf-8"))

    def save(self) -> None:
        self._file.write_text(self.editor.toPlainText(), encoding="utf-8")

    def find(self, text: str) -> None:
        self.editor.find(text)


class OurPage(Page):
    def __init__(self) -> None:
        from assistant.gui.app import create_application  # here: the peer's memory is its own
        from assistant.gui.window import Window

        create_application()
        self.window = Window()
        self.editor = self.window.editor
        self.answer_ms(self.window.show)
        if not any(self.window.bar.words()):
            sys.exit(f"No suggestions. {self.window.notice.text()}")
        activate(self.window)

    def open(self, file: Path) -> None:
        self.window.files.open_path(file)

    def save(self) -> None:
        if not self.window.files.save():
            sys.exit(self.window.notice.text())

    def find(self, text: str) -> None:
        self.window.find_strip.field.setText(text)
        self.window.find_strip.find_next()

    def close(self) -> None:
        super().close()
        self.window.suggester.wait()

    def command(self, name: str) -> None:
        self.window.menus.action[name].trigger()

    def answer_ms(self, act: Callable[[], object]) -> float:
        waiting = QEventLoop()
        self.window.suggester.replied.connect(waiting.quit)
        QTimer.singleShot(1000 * PATIENCE, waiting, lambda: waiting.exit(1))

        def act_and_wait() -> None:
            act()
            if waiting.exec():
                raise TimeoutError("The bar did not answer.")

        return painted_ms(act_and_wait)


def activate(window: QWidget) -> None:
    """With no window manager it is not active, and would take no shortcut."""
    deadline = time.monotonic() + PATIENCE
    while QApplication.activeWindow() is not window:  # it fails until the window is mapped
        if time.monotonic() > deadline:
            raise TimeoutError("The window did not become active.")
        window.activateWindow()
        rest(5)


def rest(milliseconds: int) -> None:
    """Unlike `QTest.qWait`, this lets other Python threads run."""
    waiting = QEventLoop()
    QTimer.singleShot(milliseconds, waiting.quit)
    waiting.exec()


def painted_ms(act: Callable[[], object]) -> float:
    start = time.perf_counter()
    act()
    QApplication.sendPostedEvents()  # among them, the repaints that were asked for
    return 1000 * (time.perf_counter() - start)


def finished_ms(act: Callable[[], object], is_done: Callable[[], object]) -> tuple[float, float]:
    """The time until it is done, and the longest for which the window could take no key."""
    beats = [time.perf_counter()]
    act()
    while True:
        rest(1)
        beats.append(time.perf_counter())
        if is_done():
            break
        if beats[-1] - beats[0] > PATIENCE:
            raise TimeoutError("The window did not finish.")
    stall = max(later - earlier for earlier, later in pairwise(beats))
    return 1000 * (beats[-1] - beats[0]), 1000 * stall


def peak_megabytes() -> float:
    import resource  # here, since the monkey also runs on Windows

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak * (1 if sys.platform == "darwin" else 1024) / MEGABYTE
