"""The row of suggestions."""

import math
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QDeadlineTimer, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QMenu, QWidget

from assistant.gui.slot import Slot
from assistant.gui.theme import reading_font
from assistant.gui.verbatim import as_label
from assistant.settings import LIMITS, Settings
from assistant.text.tokens import WORD

MOST_IN_A_ROW = 6
MOST_ROWS = 3
LETTERS_IN_A_SLOT = 11  # of the width of x; with less room, another row is begun
MOST_IN_A_COLUMN = 5
LETTERS_BESIDE = 12  # the width of a slot that is beside the page
MOST_IN_A_MENU = 6
LARGEST_TEXT = 30  # points; beyond this the bar would crowd out the page


class SuggestionBar(QWidget):
    chosen = Signal(str)
    rejected = Signal(str)  # to be forgotten
    forgetting_changed = Signal(bool)
    changed = Signal()  # the words
    browsed = Signal(Slot)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Suggestions"))
        self._all_slots = [Slot(self) for _ in range(LIMITS["slots"][1])]
        self.slots: list[Slot] = []
        self.is_forgetting = False
        self._pressed_word = ""
        self._is_held = self._is_browsing = False
        self._settings, self._columns = Settings(), 0
        self._held_back: tuple[Sequence[str], str] | None = None
        self._click_guard = QDeadlineTimer(0)
        self._grid = QGridLayout(self)
        self._grid.setSpacing(6)
        for slot in self._all_slots:
            slot.pressed.connect(self._note_press)
            slot.released.connect(self._note_release)
            slot.clicked.connect(self._choose_clicked)
            slot.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
            slot.customContextMenuRequested.connect(partial(self._show_menu, slot))

    def configure(self, settings: Settings) -> None:
        self._settings = settings
        points = min(settings.text_size + 1, LARGEST_TEXT)
        self.setFont(reading_font(settings.font, points, settings.spacing))
        self._lay_out()
        is_beside = settings.bar_place == "beside"
        width = LETTERS_BESIDE * self.fontMetrics().horizontalAdvance("x") * self._columns
        self.setMinimumWidth(min(width, self.screen().size().width() // 3) if is_beside else 0)
        self._grid.setContentsMargins(16, 12, 16, 12 if settings.bar_place == "above" else 0)

    def label_keys(self, slot_keys: Sequence[str], best_key: str) -> None:
        for slot, key in zip(self._all_slots, slot_keys, strict=True):
            slot.label_keys(key, best_key)

    def words(self) -> list[str]:
        return [slot.word for slot in self.slots]

    def offer(self, words: Sequence[str], best: str) -> None:
        """Shows a word in each slot, but never changes one that is being chosen."""
        if self._is_held or any(slot.isDown() for slot in self.slots):
            self._held_back = (words, best)
            return
        self._held_back, self._is_browsing = None, False
        earlier = [(slot.word, slot.is_best) for slot in self.slots]
        for number, (slot, word) in enumerate(zip(self.slots, words, strict=False), start=1):
            slot.offer(word, is_best=bool(word) and word == best)
            name = self.tr("{word}, {number} of {count}").format(
                word=word or self.tr("No suggestion"), number=number, count=len(self.slots)
            )
            slot.setAccessibleName(name)
        if earlier != [(slot.word, slot.is_best) for slot in self.slots]:
            self.changed.emit()

    def hold(self, is_held: bool) -> None:
        """New words wait for as long as a dwell or a scan is under way."""
        if self._is_held and not is_held:
            self._note_release()
        self._is_held = is_held

    def browse(self, step: int) -> None:
        """Marks another word as the one to take, starting from either end."""
        if not (slots := [slot for slot in self.slots if slot.word]):
            return
        place = 0 if step > 0 else -1
        if self._is_browsing:
            place = ([slot.is_best for slot in slots].index(True) + step) % len(slots)
        self._is_browsing = True
        for slot in slots:
            slot.offer(slot.word, is_best=slot is slots[place])
        self.browsed.emit(slots[place])

    def choose(self, index: int) -> None:
        if index < len(self.slots) and self.slots[index].word:
            self._take(self.slots[index].word)

    def choose_best(self) -> None:
        if best := next((slot.word for slot in self.slots if slot.is_best), None):
            self._take(best)

    def set_forgetting(self, is_forgetting: bool) -> None:
        """While it is, the next word chosen, by whatever means, is forgotten and not written."""
        if is_forgetting != self.is_forgetting:
            self.is_forgetting = is_forgetting
            for slot in self._all_slots:
                slot.strike_out(is_forgetting)
            self.forgetting_changed.emit(is_forgetting)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._lay_out()

    def _take(self, word: str) -> None:
        signal = self.rejected if self.is_forgetting else self.chosen
        self.set_forgetting(False)
        signal.emit(word)

    def _show_menu(self, slot: Slot, point: QPoint) -> None:
        if not slot.word:
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for text in [*dict.fromkeys([slot.word, *WORD.findall(slot.word)])][:MOST_IN_A_MENU]:
            shown = menu.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, 300)
            label = self.tr("&Forget “{}”").format(as_label(shown))
            menu.addAction(label, partial(self.rejected.emit, text))
        menu.popup(slot.mapToGlobal(point))

    def _columns_that_fit(self) -> int:
        settings, count = self._settings, self._settings.slots
        if settings.bar_place == "beside":
            return math.ceil(count / MOST_IN_A_COLUMN)
        most = MOST_IN_A_ROW
        if not (settings.shows_keyboard or settings.compact):  # which have no height to spare
            slot_width = LETTERS_IN_A_SLOT * self.fontMetrics().horizontalAdvance("x")
            most = max(1, min(self.width() // slot_width, most))
        return math.ceil(count / min(math.ceil(count / most), MOST_ROWS))

    def _lay_out(self) -> None:
        count, columns, earlier = self._settings.slots, self._columns_that_fit(), len(self.slots)
        if (count, columns) == (earlier, self._columns):
            return
        for index, slot in enumerate(self._all_slots):
            self._grid.removeWidget(slot)
            slot.setVisible(index < count)
        self.slots, self._columns = self._all_slots[:count], columns
        for index, slot in enumerate(self.slots):
            self._grid.addWidget(slot, *divmod(index, columns))
        for column in range(MOST_IN_A_ROW):
            self._grid.setColumnStretch(column, int(column < columns))
        if count != earlier:
            self.offer([""] * count, best="")

    def _note_press(self) -> None:
        self._pressed_word = next((slot.word for slot in self.slots if slot.isDown()), "")

    def _note_release(self) -> None:
        QTimer.singleShot(0, self, self._catch_up)  # after the click that may follow

    def _catch_up(self) -> None:
        if self._held_back:
            self.offer(*self._held_back)

    def _choose_clicked(self) -> None:
        if self._pressed_word and self._click_guard.hasExpired():
            guard_ms = self._settings.click_guard_ms
            self._click_guard = QDeadlineTimer(guard_ms, Qt.TimerType.PreciseTimer)
            self._take(self._pressed_word)
