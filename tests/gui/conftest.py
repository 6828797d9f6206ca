import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from assistant.engine import Engine
from assistant.gui.app import keep_qt_settings_at_home
from assistant.gui.offsets import text_between
from assistant.gui.suggester import Wanted, load_engine
from assistant.gui.window import Window
from assistant.personal.profile import profile_path
from assistant.settings import store_settings
from assistant.text.context import typed_word


class ListEngine:
    """Offers those of its words that start with the letters typed, in the order given."""

    def __init__(self, words):
        self.words = words.split()
        self.asked = []
        self.error = None
        self.running = threading.Event()  # clear it, and the engine is as slow as you like
        self.running.set()

    def suggest(self, before, after, count):
        self.asked.append((before, after))
        self.running.wait()
        if self.error:
            raise self.error
        return [word for word in self.words if word.startswith(typed_word(before))][:count]

    def odds(self, before, after, count):
        return dict.fromkeys(self.words, 1)

    def learn(self, text, before):
        pass

    def doubtful_spans(self, text):
        return []

    def close(self):
        pass


class Writer:
    """Someone at the window, with a keyboard and a mouse."""

    def __init__(self, qtbot, window, engine):
        self.wait_until = qtbot.waitUntil
        self.window, self.editor, self.engine = window, window.editor, engine
        self._answered = None
        window.suggester.replied.connect(self._note_reply)
        window.show()
        self.activate(window)

    @property
    def page(self):
        """The text, with ‸ for the caret."""
        before = text_between(self.editor.document(), 0, self.editor.textCursor().position())
        return f"{before}‸{self.editor.text()[len(before) :]}"

    @page.setter
    def page(self, page):
        before, after = page.split("‸")
        self.editor.load(before + after, caret=len(before.encode("utf-16-le")) // 2)

    @property
    def bar(self):
        """The words in the slots, once they answer to the page."""
        self.wait_for_bar()
        return self.window.bar.words()

    @property
    def notice(self):
        return self.window.notice.text()

    def wait_for_bar(self):
        self._answered = None
        self.editor.context_changed.emit()
        self.wait_until(self._is_answered)

    def wait_for_engine(self):
        """Until it has done all that it was asked, and the window has heard."""
        done = []
        self.window.suggester.run(lambda _: None, done.append)
        self.wait_until(lambda: bool(done))

    def rest(self):
        """As if the time that learning waits had gone by."""
        self.window.words.learning.catch_up()
        self.wait_for_engine()

    def quit(self):
        self.editor.document().setModified(False)
        self.press("Ctrl+Q")
        self.window.suggester.wait()

    def type(self, text):
        QTest.keyClicks(QApplication.focusWidget(), text)

    def press(self, *keys):
        for key in keys:
            combination = QKeySequence(key)[0]
            target = QApplication.focusWidget()
            QTest.keyClick(target, combination.key(), combination.keyboardModifiers())

    def click(self, widget):
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton)

    def accept(self, word, by="key"):
        index = self.bar.index(word)
        if by == "click":
            self.click(self.window.bar.slots[index])
        else:
            self.press(f"F{index + 1}")

    def activate(self, window):
        window.activateWindow()
        self.wait_until(window.isActiveWindow)

    def answering(self, keys, *answers):
        """Presses `keys`, and answers each dialog that opens with a button, a file or a call."""
        asker, waiting = QApplication.activeWindow(), list(answers)

        def answer_next():
            dialog = QApplication.activeModalWidget()
            if waiting and dialog not in (None, asker):
                self.activate(dialog)
                QTimer.singleShot(0, answer_next)  # the answer may raise a further question
                self._answer(dialog, waiting.pop(0))

        QTimer.singleShot(0, answer_next)
        self.press(keys) if isinstance(keys, str) else keys()
        assert not waiting, "a dialog did not open"
        if asker.isVisible():
            self.activate(asker)

    def _answer(self, dialog, answer):
        if callable(answer):
            answer(dialog)
        elif isinstance(answer, str):
            buttons = dialog.findChildren(QAbstractButton)
            self.click(next(b for b in buttons if b.text().replace("&", "") == answer))
        else:
            dialog.focusWidget().setText(str(answer))
            QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)

    def _is_answered(self):
        around, asked = self.editor.surroundings(), self._answered
        if asked and asked.wanted is not Wanted.SUGGESTIONS:
            around = replace(around, before=around.before + self.editor.textCursor().selectedText())
        return bool(asked) and asked.around == around

    def _note_reply(self, reply):
        self._answered = reply.request


@pytest.fixture
def start(qtbot):
    """Opens a window whose engine knows `words`."""
    keep_qt_settings_at_home()
    writers = []

    def start_window(words="", file=None, loader=None, **settings):
        if settings:
            store_settings(**settings)
        engine = ListEngine(words)
        writers.append(Writer(qtbot, Window(file, loader or (lambda *_: engine)), engine))
        return writers[-1]

    def close_unanswered_dialog():
        if dialog := QApplication.activeModalWidget():
            dialog.reject()
            pytest.fail("a dialog was left waiting")

    watchdog = QTimer(interval=20_000)  # or the test would wait for ever
    watchdog.timeout.connect(close_unanswered_dialog)
    watchdog.start()
    yield start_window
    watchdog.stop()
    for writer in writers:
        writer.engine.running.set()
        writer.editor.document().setModified(False)
        writer.window.close()
        writer.window.suggester.wait()
        writer.window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def start_learning(start, storyteller):
    """Opens a window with a real engine and the real store, on a small model or the bundled one."""

    def load_small(_model, offer_obscenities, warn):
        return Engine(storyteller, profile=profile_path(), warn=warn)

    return lambda bundled=False, **rest: start(
        loader=load_engine if bundled else load_small, **rest
    )


@pytest.fixture
def engine_of():
    return ListEngine
