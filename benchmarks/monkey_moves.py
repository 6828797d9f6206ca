"""The moves of monkey.py. Each is made in the window, and told to the reference."""

import random
from collections import deque

from monkey_reference import Reference
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from window_pages import OurPage, activate, finished_ms, rest

from assistant.access.options import CHOICES
from assistant.gui.access.targets import send_key
from assistant.settings import LIMITS

CHARACTERS = "etaoinshrdlucmfwypvbgk" * 2 + "TISé" + " " * 10 + ",.?!;:()-\n\n" + "147"
PASTES = (
    "😀",
    "a 👩‍👩‍👧 b",
    "cafe\u0301 ",
    "\u0301",
    "no\u00a0break\u00a0",
    "one\u2028two",
    "one\u2029two",
    "one\r\ntwo\n",
    "𝐛𝐨𝐥𝐝 שלום 漢字",
    "<b>bold</b> {0}",
    "becuase my frend don’t",
)
CARET_KEYS = ("Left", "Right", "Up", "Down", "Home", "End", "Ctrl+Left", "Ctrl+Right", "Ctrl+End")
COMMANDS = ("F12", "Ctrl+C", "Ctrl+Shift+A", "Ctrl+Shift+B", "Ctrl+Down", "Ctrl+L", "Ctrl+D", "Esc")
DIALOGS = ("Ctrl+,", "Ctrl+K", "Ctrl+U", "Ctrl+Shift+M")
SWITCHES = ("rank_order", "underline_doubtful", "screen_keyboard", "likely_letters", "compact")
SETTINGS = {
    **dict.fromkeys(SWITCHES, (False, True)),
    **{name: CHOICES[name] for name in ("theme", "bar_place", "key_layout", "announce")},
    **{name: range(LIMITS[name][0], LIMITS[name][1] + 1) for name in ("slots", "text_size")},
    "spacing": (0, 5),
}


class Monkey:
    def __init__(self, page: OurPage, seed: int) -> None:
        self._page, self._window, self._editor = page, page.window, page.editor
        self._random = random.Random(seed)
        self._reference = Reference()
        self._history = {0: ""}  # the reference's text, by the depth of Qt's stack of undo steps
        self._trail: deque[str] = deque(maxlen=15)
        self._weights = {
            self.type: 400,
            self.erase: 80,
            self.accept: 130,
            self.move_caret: 90,
            self.click: 40,
            self.undo_or_redo: 70,
            self.paste: 30,
            self.cut_and_paste: 10,
            self.command: 20,
            self.change_setting: 15,
            self.wait: 80,
            self.revise: 10,
            self.forget: 3,
            self.find: 4,
            self.visit_dialog: 1,
            self.start_again: 3,
            self.reload_model: 0.2,
        }

    def move(self) -> str:
        """The engine is not waited for, so that its replies come at any moment."""
        [move] = self._random.choices(list(self._weights), list(self._weights.values()))
        self._trail.append(f"{move.__name__}:")
        move()
        self._history[self._editor.document().availableUndoSteps()] = self._reference.text
        rest(0)
        return move.__name__

    def difference(self) -> str:
        wanted, found = self._reference, self._on_the_page()
        if (wanted.before, wanted.selected, wanted.after) != found:
            return f"Wanted {wanted.before, wanted.selected, wanted.after}\nFound  {found}"
        draft = "\n".join(self._editor.paragraphs.snapshot())
        return "" if draft == wanted.text else f"The draft would be {draft!r}"

    def trail(self) -> str:
        return "\n".join(self._trail)

    def type(self) -> None:
        character, settings = self._pick(CHARACTERS), self._window.preferences.current
        if character.isdigit() and settings.choose_by_digits and int(character) <= settings.slots:
            self._expect_word(self._window.bar.words()[int(character) - 1])
        else:
            self._reference.type(character)
        if character.isascii():
            QTest.keyClick(self._editor, character.replace("\n", "\r"))
        else:
            send_key(self._editor, Qt.Key.Key_unknown, character)

    def erase(self) -> None:
        key = self._press("Backspace", "Backspace", "Del")
        self._reference.delete() if key == "Del" else self._reference.backspace()

    def accept(self) -> None:
        slots, earlier = self._window.bar.slots, self._reference.text
        way, slot = self._pick(["Tab", "F", "click"]), self._random.choice(slots)
        if way == "Tab":
            slot = next((each for each in slots if each.is_best), slot)
        self._expect_word(word := slot.word)
        if way == "click":
            QTest.mouseClick(slot, Qt.MouseButton.LeftButton)
        else:
            self._press(way if way == "Tab" else f"F{slots.index(slot) + 1}")
        if word and not self.difference() and self._random.random() < 0.1:
            self._history[self._editor.document().availableUndoSteps()] = self._reference.text
            self._press("Ctrl+Z")
            self._restore(earlier)  # one Undo takes back all of it, and nothing else

    def move_caret(self) -> None:
        if "Shift" in self._press(self._pick(["", "", "Shift+"]) + self._pick(CARET_KEYS)):
            self._reference.space_is_automatic = False  # even if there was nothing to select
        self._follow_caret()

    def click(self) -> None:
        page = self._editor.viewport()
        point = QPoint(*(self._random.randint(1, 300) for _ in "xy"))
        click = self._random.choice([QTest.mouseClick, QTest.mouseClick, QTest.mouseDClick])
        click(page, Qt.MouseButton.LeftButton, pos=point)
        QTest.mouseRelease(page, Qt.MouseButton.LeftButton, pos=point)
        self._reference.space_is_automatic = False
        self._follow_caret()

    def undo_or_redo(self) -> None:
        """Qt chooses how many keys make a step. The text must be what it was at that step."""
        depth = self._editor.document().availableUndoSteps
        for key in self._pick([["Ctrl+Z"], ["Ctrl+Y"], ["Ctrl+Z"] * 3 + ["Ctrl+Y"] * 2]):
            earlier = depth()
            self._press(key)
            if depth() != earlier:
                self._restore(self._history[depth()])

    def paste(self) -> None:
        QApplication.clipboard().setText(text := self._pick(PASTES))
        self._press("Ctrl+V")
        self._reference.insert(text)

    def cut_and_paste(self) -> None:
        self._press("Shift+Home", "Shift+Up", "Ctrl+A")
        self._follow_caret()
        if text := self._reference.selected:
            self._press("Ctrl+X")
            self._reference.insert("")
            self._history[self._editor.document().availableUndoSteps()] = self._reference.text
            self._press("Ctrl+V")
            self._reference.insert(text)

    def command(self) -> None:
        self._press(*COMMANDS)

    def change_setting(self) -> None:
        name = self._pick(list(SETTINGS))
        self._window.preferences.change(**{name: self._pick(SETTINGS[name])})

    def reload_model(self) -> None:
        self._window.preferences.toggle("offer_obscenities")
        self.wait()

    def wait(self) -> None:
        """For the bar; now and then also for the timers of underlining, drafts and learning."""
        done = []
        rest(0)  # in which the window asks
        finished_ms(lambda: self._window.suggester.run(id, done.append), lambda: done)
        if self._random.random() < 0.01:
            rest(300)

    def revise(self) -> None:
        """The word is replaced or kept, and the caret goes back with the space as it was."""
        reference = self._reference
        was_automatic = reference.space_is_automatic
        self._press("F10", "F11")
        self.wait()  # for F10 to find its word,
        self.wait()  # and for that word's suggestions
        if not self._window.words.revising.is_active:
            return
        self._follow_caret()
        if self._press("F1", "Esc") == "F1" and (word := self._window.bar.words()[0]):
            reference.insert(word)
        self._press("Esc")
        self._follow_caret()
        reference.space_is_automatic, reference.began_apart = was_automatic, None
        self.wait()

    def forget(self) -> None:
        for key in ("Ctrl+Shift+F", "F1", "Esc"):
            self._press(key)

    def find(self) -> None:
        self._press("Ctrl+F")
        for letter in self._random.choices("aeot ", k=2):
            QTest.keyClick(QApplication.focusWidget(), letter)
            self._follow_caret()
        self._press("Return", "Ctrl+Shift+G")
        self._press("Esc")
        self._follow_caret()

    def visit_dialog(self) -> None:
        self._press(*DIALOGS)
        activate(QApplication.activeModalWidget() or self._window.words.dialog)
        self._press("Esc")
        activate(self._window)

    def start_again(self) -> None:
        if self._reference.text.strip():
            self._press("Ctrl+Return")
            self._press("Ctrl+N")
            self._reference = Reference()

    def _pick(self, choices):
        choice = self._random.choice(choices)
        self._trail[-1] += f" {choice!r}"
        return choice

    def _press(self, *choices: str) -> str:
        combination = QKeySequence(key := self._pick(choices))[0]
        modifiers = combination.keyboardModifiers()
        QTest.keyClick(QApplication.focusWidget(), combination.key(), modifiers)
        return key

    def _expect_word(self, word: str) -> None:
        self._trail[-1] += f" for {word!r}"
        if word:
            self._reference.accept(word, self._editor.surroundings().after.startswith(" "))

    def _restore(self, text: str) -> None:
        self._reference.restore(text)
        self._follow_caret()
        self._reference.began_apart = None

    def _follow_caret(self) -> None:
        before, selected, _ = self._on_the_page()
        self._reference.select(len(before), len(before + selected))

    def _on_the_page(self) -> tuple[str, ...]:
        """The text before, in and after the selection, read without the product's own code."""
        text = self._editor.document().toRawText().replace("\u2029", "\n").encode("utf-16-le")
        cursor = self._editor.textCursor()
        start, end = 2 * cursor.selectionStart(), 2 * cursor.selectionEnd()
        parts = text[:start], text[start:end], text[end:]
        return tuple(part.decode("utf-16-le", "surrogatepass") for part in parts)
