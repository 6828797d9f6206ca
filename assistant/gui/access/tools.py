"""The parts of this package, wired to each other and to the window."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QDialog, QPushButton, QWidget

from assistant.access.layouts import likely_letters
from assistant.access.options import PRESETS, SMALLEST_TARGET, AccessOptions
from assistant.gui.access.buttons import LargeButtons
from assistant.gui.access.choosing import Choosing
from assistant.gui.access.dialog import AccessDialog
from assistant.gui.access.fitting import Fitting, enlarge_menus
from assistant.gui.access.keep_question import KeepQuestion
from assistant.gui.access.keyboard import Keyboard
from assistant.gui.access.messaging import Messaging
from assistant.gui.access.narrator import Narrator
from assistant.gui.access.voice import Voice
from assistant.gui.access.welcome import Welcome
from assistant.gui.questions import show_modally
from assistant.gui.suggester import Reply, Wanted
from assistant.gui.theme import choose_theme, follow_page_text
from assistant.settings import Settings
from assistant.text.context import typed_word

if TYPE_CHECKING:
    from assistant.gui.window import Window

VOTING_WORDS = 30
WELCOME_DWELL_MS = 2500  # so that a mouse that only passes over the answer does not take it


class AccessTools(QObject):
    said = Signal(str)
    problem = Signal(str)
    welcomed = Signal()

    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window, self._preferences = window, window.preferences
        self._settings = Settings()
        self._trial: dict[str, object] = {}  # in force while the first page is open
        self._is_going_back = False
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        self._application = application
        # On a Mac, Tab would pass over buttons.
        application.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        self.keyboard, self.buttons = Keyboard(), LargeButtons()
        self.choosing, self.voice = Choosing(window, window.bar), Voice(self)
        self.narrator = Narrator(window.editor, window.bar, self.voice)
        self._messaging = Messaging(window, window.editor, window.files, window.words.learning)
        self._messaging.said.connect(self.said)
        self._messaging.problem.connect(self.problem)
        self.voice.problem.connect(self.problem)
        self.choosing.dwelling.reached.connect(self.narrator.name_item)
        self.choosing.scanning.reached.connect(self.narrator.name_item)
        self.choosing.scanning.began.connect(self.narrator.name_first_item)
        self.buttons.pause.toggled.connect(self._pause_dwell)
        window.suggester.replied.connect(self._ask_for_letters)
        application.focusChanged.connect(self._fit_dialog)

    def handlers(self) -> dict[str, Callable[[], object]]:
        return {
            "next_word": partial(self._window.bar.browse, 1),
            "previous_word": partial(self._window.bar.browse, -1),
            "speak": self.narrator.speak_text,
            "done": self._messaging.done,
            "messages": self._messaging.recall,
            "compact": partial(self._preferences.toggle, "compact"),
            "screen_keyboard": partial(self._preferences.toggle, "screen_keyboard"),
            "access": self._show_dialog,
            "welcome": self.welcome,
        }

    def configure(self, settings: Settings) -> None:
        earlier, self._settings = self._settings, settings
        for part in (self.keyboard, self.buttons, self.voice, self.narrator):
            part.configure(settings)
        self.choosing.configure(replace(settings, **self._trial))  # type: ignore[arg-type]
        self.keyboard.mark_likely(())
        if settings.theme != earlier.theme:
            choose_theme(self._application, settings.theme)
        follow_page_text(self._application, settings.text_size)
        enlarge_menus(self._window.menus, settings.shows_keyboard)
        if settings.shows_keyboard != earlier.shows_keyboard:
            self._use_own_controls(settings.shows_keyboard)
        self._messaging.configure(settings)
        if earlier.method not in ("direct", settings.method) and not self._is_going_back:
            question = KeepQuestion(self._window)
            question.rejected.connect(partial(self._go_back, earlier.method))
            show_modally(question)

    def welcome(self) -> None:
        page = Welcome(self._window, self._settings.learning)
        page.answered.connect(lambda name: self._preferences.change(**PRESETS[name]))
        page.finished.connect(self._end_welcome)
        if self._settings.method == "direct":
            page.switch_pressed.connect(partial(self._try, method="one_switch", scan_step_ms=1500))
            self.choosing.dwelling.only = page.answer["dwell"]
            self._try(method="dwell", dwell_ms=WELCOME_DWELL_MS)
        show_modally(page)

    def stop(self) -> None:
        self._application.focusChanged.disconnect(self._fit_dialog)
        self.choosing.configure(AccessOptions())

    def _try(self, **options: object) -> None:
        self._trial = options
        self.configure(self._settings)

    def _end_welcome(self) -> None:
        self.choosing.dwelling.only = None
        self._try()
        self._preferences.change(welcomed=True)
        self.welcomed.emit()

    def _go_back(self, method: str) -> None:
        self._is_going_back = True
        self._preferences.change(method=method)
        self._is_going_back = False

    def _show_dialog(self) -> None:
        show_modally(AccessDialog(self._window, self._preferences, self.choosing.gate, self.voice))

    def _pause_dwell(self, is_paused: bool) -> None:
        self.choosing.dwelling.only = self.buttons.pause if is_paused else None

    def _use_own_controls(self, is_needed: bool) -> None:
        """The system's own file dialogs and menu bar have no targets that we can find."""
        QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs, is_needed)
        for button in self._window.findChildren(QPushButton):
            if button.window() is self._window:
                button.setMinimumHeight(SMALLEST_TARGET if is_needed else 0)
        if is_needed:
            self._window.menus.setNativeMenuBar(False)

    def _fit_dialog(self, _old: QWidget | None, focused: QWidget | None) -> None:
        if focused and isinstance(dialog := focused.window(), QDialog):
            fitting = dialog.findChild(Fitting, options=Qt.FindChildOption.FindDirectChildrenOnly)
            if fitting or self._settings.shows_keyboard:
                (fitting or Fitting(dialog)).configure(self._settings)

    def _ask_for_letters(self, reply: Reply) -> None:
        if not (self._settings.shows_keyboard and self._settings.likely_letters):
            return
        if reply.request.wanted is not Wanted.SUGGESTIONS:
            self.keyboard.mark_likely(())
            return
        before, after = reply.request.around.before, reply.request.around.after
        self._window.suggester.run(
            lambda engine: engine.odds(before, after, VOTING_WORDS),
            lambda odds: self.keyboard.mark_likely(likely_letters(typed_word(before), odds)),
        )
