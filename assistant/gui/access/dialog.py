"""The settings for how one types, hears and sees."""

from functools import partial

from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QDialog, QPushButton, QTabWidget, QVBoxLayout, QWidget

from assistant.access.options import SMALLEST_TARGET
from assistant.gui.access.form import Form
from assistant.gui.access.gate import Gate
from assistant.gui.access.voice import Voice
from assistant.gui.preferences import Preferences
from assistant.gui.verbatim import as_label


class AccessDialog(QDialog):
    def __init__(self, parent: QWidget, preferences: Preferences, gate: Gate, voice: Voice) -> None:
        super().__init__(parent)
        self._preferences, self._gate, self._voice = preferences, gate, voice
        self.setWindowTitle(self.tr("Access"))
        self.tabs = QTabWidget(usesScrollButtons=False)
        self.tabs.tabBar().setAccessibleName(self.tr("Kinds of setting"))
        for title, fill in [
            (self.tr("&Typing"), self._fill_typing),
            (self.tr("&Pointer"), self._fill_pointer),
            (self.tr("S&witches"), self._fill_switches),
            (self.tr("&Speech"), self._fill_speech),
            (self.tr("&Reading"), self._fill_reading),
        ]:
            fill(form := Form(preferences))
            self.tabs.addTab(form, title)
        # Those who need it most have the fewest moves to spare.
        self.tabs.setCurrentIndex(2 if preferences.current.is_scanning else 0)
        close = QPushButton(self.tr("Back to Writing"), autoDefault=False)
        close.setMinimumHeight(SMALLEST_TARGET)
        close.clicked.connect(self.reject)
        self.finished.connect(lambda: gate.capture(None))
        column = QVBoxLayout(self)
        column.setContentsMargins(18, 14, 18, 14)
        column.addWidget(self.tabs)
        column.addWidget(close)

    def _fill_typing(self, form: Form) -> None:
        methods = {
            "direct": self.tr("Keys or clicks"),
            "dwell": self.tr("Resting the pointer"),
            "one_switch": self.tr("One switch"),
            "two_switches": self.tr("Two switches"),
        }
        layouts = {
            "qwerty": self.tr("QWERTY"),
            "alphabetical": self.tr("Alphabetical"),
            "frequency": self.tr("Commonest first"),
        }
        form.add_choice("method", self.tr("I choose by"), methods)
        form.add_check("screen_keyboard", self.tr("Show the keyboard for clicks too"))
        form.add_choice("key_layout", self.tr("Order of the keys"), layouts)
        form.add_check("likely_letters", self.tr("Mark the likely next letters"))
        form.add_number("target_size", self.tr("Height of the keys"), self.tr(" px"), 8)
        form.add_number("repeat_guard_ms", self.tr("Ignore a repeat within"), self.tr(" ms"), 100)
        form.add_number("hold_ms", self.tr("Ignore a press shorter than"), self.tr(" ms"), 50)

    def _fill_pointer(self, form: Form) -> None:
        form.add_number("dwell_ms", self.tr("Rest for"), self.tr(" ms"), 100)
        form.add_number("dwell_stray_ms", self.tr("Forgive a slip of"), self.tr(" ms"), 50)
        form.add_note(self.tr("Nothing is chosen while the pointer rests on the page itself."))

    def _fill_switches(self, form: Form) -> None:
        form.add_number("scan_step_ms", self.tr("Step time"), self.tr(" ms"), 100)
        form.add_number("scan_first_pause_ms", self.tr("First-item pause"), self.tr(" ms"), 100)
        form.add_number("scan_passes", self.tr("Passes"))
        form.add_number("debounce_ms", self.tr("Ignore a bounce within"), self.tr(" ms"), 50)
        form.add_check("scan_words_as_row", self.tr("Scan the suggestions as one row"))
        self._add_switch(form, "choose_switch", self.tr("Switch that chooses"))
        self._add_switch(form, "step_switch", self.tr("Switch that steps, of two"))
        anything = QPushButton(self.tr("Let Any Key or Button Choose"), autoDefault=False)
        anything.setMinimumHeight(SMALLEST_TARGET)
        anything.clicked.connect(lambda: self._preferences.change(choose_switch=""))
        form.rows.addRow("", anything)

    def _add_switch(self, form: Form, name: str, label: str) -> None:
        def show(switch: str) -> None:
            switch = switch or self.tr("Any key or button")
            button.setText(as_label(switch))
            button.setAccessibleDescription(switch)

        def take(switch: str) -> None:
            show(switch)
            self._preferences.change(**{name: switch})

        button = QPushButton(autoDefault=False)
        button.clicked.connect(partial(show, self.tr("Press the switch now")))
        button.clicked.connect(lambda: self._gate.capture(take))
        form.follow(name, show)
        form.add_row(label, button)

    def _fill_speech(self, form: Form) -> None:
        echoes = {
            "nothing": self.tr("Nothing"),
            "words": self.tr("Each word"),
            "sentences": self.tr("Each sentence"),
            "both": self.tr("Words and sentences"),
        }
        announcements = {
            "nothing": self.tr("No suggestions"),
            "best": self.tr("The best suggestion"),
            "all": self.tr("Every suggestion"),
        }
        form.add_choice("announce", self.tr("Tell a screen reader"), announcements)
        form.add_check("speak_items", self.tr("Speak each item before I choose it"))
        form.add_choice("echo", self.tr("Speak as I write"), echoes)
        form.add_number("speech_rate", self.tr("Speed"))

        def add_voices() -> None:  # only once they are looked at: this starts the system's speech
            if self.tabs.currentWidget() is form:
                self.tabs.currentChanged.disconnect(add_voices)
                self._add_voices(form)

        self.tabs.currentChanged.connect(add_voices)

    def _add_voices(self, form: Form) -> None:
        if not (names := self._voice.names()):
            form.add_note(self._voice.advice())
            return
        voices = {"": self.tr("The system’s")} | {name: name for name in names}
        form.add_choice("voice", self.tr("Voice"), voices)
        sample = QPushButton(self.tr("Hear the Voice"), autoDefault=False)
        sample.setMinimumHeight(SMALLEST_TARGET)
        sample.clicked.connect(lambda: self._voice.say(self.tr("This is how I sound.")))
        form.rows.addRow("", sample)

    def _fill_reading(self, form: Form) -> None:
        themes = {
            "system": self.tr("As the desktop"),
            "light": self.tr("Light"),
            "dark": self.tr("Dark"),
            "contrast": self.tr("High contrast"),
        }
        places = {
            "below": self.tr("Below the text"),
            "above": self.tr("Above the text"),
            "beside": self.tr("Beside the text"),
        }
        families = QFontDatabase.families(QFontDatabase.WritingSystem.Latin)
        form.add_choice("theme", self.tr("Colours"), themes)
        fonts = {"": self.tr("The system’s")} | {family: family for family in families}
        form.add_choice("font", self.tr("Font"), fonts)
        form.add_number("text_size", self.tr("Text size"), self.tr(" pt"), 2)
        form.add_number("spacing", self.tr("Spacing"))
        form.add_choice("bar_place", self.tr("Suggestions"), places)
