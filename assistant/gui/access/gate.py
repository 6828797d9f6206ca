"""Every real key and click passes here first, while a switch or a tremor guard is in use."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent, QWindow
from PySide6.QtWidgets import QApplication

from assistant.access.guard import Guard
from assistant.access.options import AccessOptions
from assistant.gui.keymap import MODIFIER_KEYS

Type = QEvent.Type
_PRESSES = {Type.ShortcutOverride, Type.KeyPress, Type.MouseButtonPress, Type.MouseButtonDblClick}
_RELEASES = {Type.KeyRelease, Type.MouseButtonRelease}
_WATCHED = _PRESSES | _RELEASES
_COMMAND = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


class Gate(QObject):
    switched = Signal(str)

    def __init__(self, parent: QObject, clock: Callable[[], float]) -> None:
        super().__init__(parent)
        self._clock = clock
        self._options = AccessOptions()
        self._guard = Guard()
        self._delayed: dict[str, Callable[[], object]] = {}
        self._capture: Callable[[str], object] | None = None

    def configure(self, options: AccessOptions) -> None:
        self._options = options
        debounce_ms = options.debounce_ms if options.is_scanning else 0
        self._guard.hold_ms = options.hold_ms
        self._guard.repeat_ms = max(options.repeat_guard_ms, debounce_ms)
        self._watch_if_needed()

    def capture(self, then: Callable[[str], object] | None) -> None:
        """The next key or button does nothing but give its name to `then`."""
        self._capture = then
        self._watch_if_needed()

    def tick(self, now: float) -> None:
        for name in self._guard.held_long_enough(now):
            if act := self._delayed.pop(name, None):
                act()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # A window gets each event once; its widgets may then pass it from one to another.
        if event.type() not in _WATCHED or not isinstance(watched, QWindow):
            return False
        if isinstance(event, QKeyEvent) and event.key() not in MODIFIER_KEYS:
            return self._stops(watched, event, QKeySequence(event.key()).toString())
        if isinstance(event, QMouseEvent):
            return self._stops(watched, event, str(event.button().name))
        return False

    def _stops(self, window: QWindow, event: QKeyEvent | QMouseEvent, name: str) -> bool:
        is_switch, now = self._is_switch(event, name), self._clock()
        is_repeat = isinstance(event, QKeyEvent) and event.isAutoRepeat()
        identity = str(event.nativeScanCode() or name) if isinstance(event, QKeyEvent) else name
        if event.type() in _RELEASES:
            if not is_repeat:
                self._guard.release(identity, now)  # not by name, which Shift may have changed
            return False
        if event.type() == Type.MouseButtonDblClick:  # which follows a press of its own
            return is_switch or not self._guard.press(identity, now)
        counts = (
            self._guard.lets_repeat(identity) if is_repeat else self._guard.press(identity, now)
        )
        if counts and not is_switch:
            return False
        if event.type() != Type.ShortcutOverride and not is_repeat:
            if counts:
                self._switch(name)
            elif is_switch:
                self._delayed[identity] = partial(self._switch, name)
            else:
                self._delayed[identity] = partial(_replay, window, event.clone())
        event.accept()  # or a shortcut would still take it
        return True

    def _is_switch(self, event: QKeyEvent | QMouseEvent, name: str) -> bool:
        """Escape and commands are left alone, for whoever is helping at the keyboard."""
        if name == "Esc" or event.modifiers() & _COMMAND:
            return False
        return bool(self._capture) or self._options.steps(name) or self._options.chooses(name)

    def _switch(self, name: str) -> None:
        if then := self._capture:
            self._capture = None
            then(name)
        else:
            self.switched.emit(name)

    def _watch_if_needed(self) -> None:
        """Python then sees every event, which would slow the window for those with no need."""
        application, guard = QApplication.instance(), self._guard
        assert application
        if self._capture or self._options.is_scanning or guard.hold_ms or guard.repeat_ms:
            application.installEventFilter(self)
        else:
            application.removeEventFilter(self)
            self._guard = Guard()  # it will not see the release of what is down now


def _replay(window: QWindow, event: QEvent) -> None:
    """Not at once: it may open a dialog that waits for the next press."""
    QTimer.singleShot(0, window, lambda: _deliver(window, event))


def _deliver(window: QWindow, event: QEvent) -> None:
    if isinstance(event, QKeyEvent):
        from PySide6.QtTest import QTest  # Qt's only public way to a key that shortcuts see

        press, key = QTest.KeyAction.Press, Qt.Key(event.key())
        QTest.sendKeyEvent(press, window, key, event.text(), event.modifiers())
    else:
        QApplication.sendEvent(window, event)
