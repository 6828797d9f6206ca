"""Whole tasks, each by one kind of input alone, on a clock that the test moves."""

import sys
from unittest.mock import Mock

import pytest
from PySide6.QtCore import QEventLoop, QPoint, Qt, QTimer
from PySide6.QtGui import QCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from assistant.access.scan import leaves
from assistant.gui.access.survey import survey
from assistant.gui.access.targets import targets_of
from assistant.gui.neural_strip import NeuralStrip
from assistant.messages import messages_path
from assistant.settings import read_settings

WORDS = "tea and please more"
LEFT = Qt.MouseButton.LeftButton


def front():
    return (
        QApplication.activePopupWidget()
        or QApplication.activeModalWidget()
        or QApplication.activeWindow()
    )


class Person:
    """Scripts are generators, so that they go on while a dialog waits for its answer.

    They yield each input as a call, or None to let the window catch up.
    """

    def __init__(self, writer):
        self.writer, self.window, self.now = writer, writer.window, 0
        self.choosing = writer.window.access.choosing
        self.choosing.clock = lambda: self.now
        self.choosing.scanning.stop()
        self.choosing.dwelling.stop()
        self.choosing.configure(self.window.preferences.current)
        writer.wait_for_bar()

    def play(self, script):
        loop, failures = QEventLoop(), []

        def go_on():
            try:
                act = next(script)
            except BaseException as error:  # noqa: BLE001 - it is raised again below
                failures.append(error)
                while left_open := QApplication.activePopupWidget():
                    left_open.close()
                if dialog := QApplication.activeModalWidget():
                    dialog.reject()
                loop.quit()
            else:
                QTimer.singleShot(1, go_on)
                if act:
                    act()

        QTimer.singleShot(0, go_on)
        loop.exec()
        if not isinstance(failures[0], StopIteration):
            raise failures[0]

    def settle(self):
        for _ in range(3):
            done = []
            self.window.suggester.run(lambda _: None, done.append)
            while not done:
                yield None
            (front() or self.window).activateWindow()  # as a window manager would
            yield self.choosing.tick

    def wait(self, ms):
        for _ in range(ms // 100):
            self.now += 100
            self.choosing.tick()
        yield None

    def find(self, name):
        found = [each for each in leaves(survey(front(), False)) if each.name == name]
        assert found, f"nothing is called {name}"
        return found[0]

    def point_at(self, name):
        target = self.find(name)
        QCursor.setPos(target.widget.mapToGlobal(target.rect.center()))

    def choose(self, *names):
        for name in names:
            yield from self.take(name)
            yield from self.settle()


class Finger(Person):
    def take(self, name):
        target = self.find(name)
        window, point = target.widget.window().windowHandle(), target.in_window().center()
        yield lambda: QTest.mouseClick(window, LEFT, pos=point)


class Head(Person):
    def take(self, name):
        QCursor.setPos(QPoint(-50, -50))
        yield from self.wait(300)
        self.point_at(name)
        yield from self.wait(self.window.preferences.current.dwell_ms + 100)


class OneSwitch(Person):
    def press(self, key=Qt.Key.Key_Return):
        self.now += 100  # the debounce
        yield lambda: QTest.keyClick(front().windowHandle(), key)

    def move_on(self):
        was = self.choosing.scanning.marked
        for _ in range(30):
            if self.choosing.scanning.marked == was:
                yield from self.wait(100)

    def take(self, name):
        for _ in range(60):
            marked = [target.name for target in self.choosing.scanning.marked]
            yield from self.press() if name in marked or not marked else self.move_on()
            if marked == [name]:
                return
        pytest.fail(f"the scan did not reach {name}")


class TwoSwitches(OneSwitch):
    def move_on(self):
        yield from self.press(Qt.Key.Key_Space)


WAYS = {
    "finger": (Finger, {"screen_keyboard": True}),
    "head": (Head, {"method": "dwell"}),
    "one switch": (OneSwitch, {"method": "one_switch", "key_layout": "frequency"}),
    "two switches": (TwoSwitches, {"method": "two_switches", "key_layout": "alphabetical"}),
}


@pytest.fixture
def sit_down(start, tmp_path):
    def begin(way, begin_with=start, **settings):
        kind, usual = WAYS[way]
        writer = begin_with(words=WORDS, click_guard_ms=0, **usual | settings)
        writer.window.setGeometry(0, 0, 790, 700)  # within the offscreen screen
        (tmp_path / "old.txt").write_text("From before.")
        writer.window.files.open_path(tmp_path / "old.txt")  # so that dialogs start in this folder
        writer.window.files.new()
        QCursor.setPos(QPoint(-50, -50))
        return kind(writer)

    yield begin
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs, False)


def heard_by(window):
    """What reaches the system's speech, with "stop" where it is cut short."""
    heard = []
    speech = Mock(enqueue=heard.append, stop=lambda: heard.append("stop"), availableVoices=list)
    window.access.voice.open_speech = lambda: speech
    return heard


@pytest.mark.parametrize("way", WAYS)
def test_a_sentence_is_written_corrected_heard_copied_and_saved(sit_down, way, tmp_path):
    person = sit_down(way)
    heard = heard_by(person.window)

    def script():
        yield from person.choose("Shift", "I", "Space", "w", "a", "m", "t", "Left", "Delete", "n")
        yield from person.choose("Right", "Space", "more", "Delete word", "123", "2", "Space")
        yield from person.choose("tea", "Full stop", "Clear", "Undo", "Speak", "Copy", "Save")
        assert isinstance(front(), QFileDialog)
        yield from person.choose("Save")

    person.play(script())
    assert (tmp_path / "I want tea.txt").read_text() == "I want 2 tea. "
    assert heard[-1] == QApplication.clipboard().text() == "I want 2 tea. "


@pytest.mark.parametrize("way", ["head", "one switch"])
def test_menus_questions_and_file_lists_can_be_operated(sit_down, way):
    person = sit_down(way)
    person.play(person.choose("tea", "File", "Open", "old.txt", "Open", "Don’t Save"))
    assert person.writer.editor.text() == "From before."


@pytest.mark.parametrize("way", ["head", "one switch"])
def test_a_menu_can_be_left_and_ones_own_timing_changed(sit_down, way):
    person = sit_down(way)
    head = way == "head"

    def script():
        yield from person.choose("Edit")
        if head:
            QCursor.setPos(person.window.mapToGlobal(QPoint(700, 100)))
            yield from person.wait(1400)
            yield from person.settle()
        else:
            yield from person.choose("Close")
        yield from person.choose("Adjust", "Pointer" if head else "Switches")
        yield from person.choose("Rest for, more" if head else "Step time, more")
        yield from person.choose("Reading", "Suggestions Below the text", "Above the text")
        yield from person.choose("Back to Writing")
        assert front() is person.window

    person.play(script())
    stored = read_settings()
    assert (stored.dwell_ms if head else stored.scan_step_ms, stored.bar_place) == (1100, "above")


@pytest.mark.parametrize(
    ("answer", "method"), [("wait", "one_switch"), ("switch", "one_switch"), ("click", "direct")]
)
def test_turning_scanning_off_by_a_slip_is_undone(sit_down, answer, method):
    person = sit_down("one switch")

    def script():
        yield from person.choose("Adjust", "Typing", "I choose by One switch", "Keys or clicks")
        if answer == "wait":
            yield front().patience.timeout.emit
        else:
            yield from person.press() if answer == "switch" else Finger.take(person, "Keep It")
        yield from person.settle()
        assert front().windowTitle() == "Access"
        yield front().reject

    person.play(script())
    assert read_settings().method == method


def test_printing_asks_a_question_that_a_switch_can_answer(sit_down):
    person = sit_down("one switch")

    def script():
        yield from person.choose("File", "Print")
        assert isinstance(front(), QMessageBox)
        yield from person.choose("Cancel")

    person.play(script())


def test_a_dialog_that_takes_text_has_its_own_keys(sit_down, start_learning):
    person = sit_down("one switch", begin_with=start_learning)

    def script():
        yield from person.choose("Words", "My Words", "z", "o")
        assert person.window.words.dialog.own.search.text() == "zo"
        yield from person.choose("Back to Writing")
        assert front() is person.window

    person.play(script())


def test_a_resting_pointer_takes_one_word_but_repeats_delete(sit_down):
    person = sit_down("head")

    def script():
        yield from person.choose("please")
        yield from person.wait(5000)
        assert person.writer.page == "please ‸"
        yield from person.choose("Delete")
        yield from person.wait(2200)
        assert person.writer.page == "plea‸"

    person.play(script())


def test_dwell_can_pause_and_resume_itself(sit_down):
    person = sit_down("head")
    person.play(person.choose("Pause", "tea", "x", "File", "Resume", "more"))
    assert person.writer.page == "more ‸"


def test_what_appears_under_a_still_pointer_is_not_chosen(sit_down):
    person = sit_down("head")

    def script():
        yield from person.choose("tea", "File", "New")
        question = front()
        discard = person.find("Don’t Save").widget
        question.move(question.pos() + QCursor.pos() - discard.mapToGlobal(discard.rect().center()))
        yield from person.settle()
        assert QApplication.widgetAt(QCursor.pos()) is discard
        yield from person.wait(5000)
        yield from person.settle()
        assert front() is question

    person.play(script())


@pytest.mark.parametrize("way", ["head", "one switch"])
def test_the_bar_waits_for_a_dwell_or_a_scan_to_end(sit_down, way):
    person = sit_down(way)

    def script():
        yield from person.wait(300)
        person.point_at("tea")
        yield from person.wait(600)
        person.window.bar.offer(["late"] * 5, "late")
        yield from person.wait(600) if way == "head" else person.press()
        yield from person.settle()

    person.play(script())
    assert person.writer.page == "tea ‸"


@pytest.mark.parametrize(("ms", "word"), [(1400, "tea"), (1600, "and")])
def test_the_first_item_waits_longer_and_a_mouse_button_is_a_switch(sit_down, ms, word):
    person = sit_down("one switch")
    person.play(person.wait(ms))
    QTest.mouseClick(person.window.windowHandle(), Qt.MouseButton.RightButton, pos=QPoint(99, 99))
    person.play(person.settle())
    assert person.writer.page == f"{word} ‸"


def test_a_switch_can_be_named_and_other_keys_then_type(sit_down):
    person = sit_down("one switch")

    def script():
        yield from person.choose("Adjust", "Switch that chooses")
        yield from person.press()
        yield from person.choose("Back to Writing")
        yield from person.press(Qt.Key.Key_T)

    person.play(script())
    assert (read_settings().choose_switch, person.writer.page) == ("Return", "t‸")


def test_each_scanned_item_is_spoken_and_cuts_the_last_short(sit_down):
    person = sit_down("one switch")
    heard = heard_by(person.window)
    person.window.preferences.change(speak_items=True)
    person.play(person.wait(2700))
    assert heard == ["tea", "stop", "and", "stop", "please"]

    def script():
        yield from person.choose("more", "File", "New")
        assert heard[-1].startswith("Save your changes")
        yield from person.choose("Cancel")

    person.play(script())


def test_the_word_that_was_taken_is_spoken_and_then_the_sentence(start, qtbot):
    writer = start(WORDS, echo="both")
    heard = heard_by(writer.window)
    writer.accept("tea")
    writer.window.bar.offer(["and"], "and")
    for key in "now. ":
        writer.wait_for_bar()
        writer.type(key)
    writer.wait_for_bar()
    assert [each for each in heard if each != "stop"] == ["tea", "tea now."]


def test_with_no_voice_it_says_how_to_get_one(start, monkeypatch):
    writer = start()
    monkeypatch.setitem(sys.modules, "PySide6.QtTextToSpeech", None)
    writer.press("Ctrl+Shift+Space")
    assert "install speech-dispatcher" in writer.notice


def test_suggestions_can_be_gone_through_with_the_focus_in_the_text(start):
    writer, named = start("he help hen", announce="all"), []
    writer.wait_for_bar()
    writer.window.bar.browsed.connect(lambda slot: named.append(slot.accessibleName()))
    assert writer.window.access.narrator.summary() == "1 he, 2 help, 3 hen"
    writer.press("Ctrl+Down", "Ctrl+Down")
    assert (named, writer.editor.hasFocus()) == (["he, 1 of 5", "help, 2 of 5"], True)
    writer.press("Tab")
    assert writer.page == "help ‸"


def test_a_brush_and_a_bounce_are_ignored_for_keys_commands_and_clicks(sit_down):
    person = sit_down("finger", hold_ms=200, repeat_guard_ms=500)
    window, point = person.window.windowHandle(), person.find("x").in_window().center()

    def hold(key, ms):
        yield (
            lambda: (
                QTest.keyPress(window, key) if key else QTest.mousePress(window, LEFT, pos=point)
            )
        )
        yield from person.wait(ms)
        yield from person.settle()
        yield (
            lambda: (
                QTest.keyRelease(window, key)
                if key
                else QTest.mouseRelease(window, LEFT, pos=point)
            )
        )
        yield from person.settle()

    def script():
        for key in (Qt.Key.Key_F1, Qt.Key.Key_A, None):
            for ms in (100, 200, 200):  # too short, meant, and too soon after
                yield from hold(key, ms)
            yield from person.wait(500)
        yield from hold(Qt.Key.Key_A, 200)

    person.play(script())
    assert person.writer.page == "tea axa‸"


def test_a_click_acts_on_release_and_not_if_it_slides_off(sit_down):
    person = sit_down("finger")
    window, on_key = person.window.windowHandle(), person.find("x").in_window().center()
    for end, page in ((on_key - QPoint(0, 300), "‸"), (on_key, "x‸")):
        QTest.mousePress(window, LEFT, pos=on_key)
        assert person.writer.page == "‸"
        QTest.mouseRelease(window, LEFT, pos=end)
        assert person.writer.page == page


def test_the_proposed_name_is_never_that_of_another_file(sit_down, tmp_path):
    person = sit_down("finger")
    person.play(person.choose("o", "l", "d", "Save", "Save"))
    assert (tmp_path / "old 2.txt").read_text() == "old"


def test_shift_is_sticky_digits_type_and_likely_letters_are_marked(sit_down):
    person = sit_down("finger", choose_by_digits=True)
    keys = person.window.access.keyboard.keys
    person.play(person.choose("p"))
    assert [key.label for key in keys if key.is_marked] == ["l"]
    person.play(person.choose("Shift", "Shift", "A", "B", "CAPS", "c", "123", "1", "&"))
    assert person.writer.page == "pABc1&‸"


def test_done_copies_learns_and_clears_and_the_message_can_be_recalled(start_learning):
    writer = start_learning(compact=True)
    assert writer.window.windowFlags() & Qt.WindowType.WindowStaysOnTopHint
    writer.type("I like otters & tea")
    writer.press("Ctrl+Return", "Ctrl+Return")
    assert (writer.page, QApplication.clipboard().text()) == ("‸", "I like otters & tea")
    learned = []
    writer.window.suggester.run(lambda engine: engine.profile.words(), learned.extend)
    writer.wait_for_engine()
    assert "otters" in repr(learned)
    writer.press("Ctrl+Shift+R")
    QTest.keyClick(front(), Qt.Key.Key_Return)
    assert writer.page == "I like otters & tea‸"


def test_keys_still_take_words_once_the_window_is_made_compact(start):
    writer = start("tea")
    writer.press("Ctrl+Shift+T")
    writer.accept("tea")
    assert writer.page == "tea ‸"
    assert writer.window.windowHandle().flags() & Qt.WindowType.WindowStaysOnTopHint


def test_done_can_be_undone_and_keeps_no_message_that_had_a_pause(start):
    writer = start()
    writer.press("Ctrl+L")
    writer.type("secret ")
    writer.press("Ctrl+L", "Ctrl+Return", "Ctrl+Z")
    assert writer.editor.text() == "secret "
    writer.press("Ctrl+Return")
    assert not messages_path().exists()
    assert not writer.window.isWindowModified()
    writer.type("hello")
    writer.press("Ctrl+Return")
    assert "hello" in messages_path().read_text()


def test_done_keeps_nothing_while_learning_is_paused_and_spares_an_open_file(start, tmp_path):
    (file := tmp_path / "letter.txt").write_text("Dear Sam")
    writer = start(file=file, learning=False)
    writer.type("Hi ")
    writer.answering("Ctrl+Return", "Cancel")
    assert (writer.page, file.read_text()) == ("Hi ‸Dear Sam", "Dear Sam")
    assert not messages_path().exists()


@pytest.mark.parametrize("method", ["direct", "dwell", "one_switch"])
def test_the_first_page_can_be_skipped_or_answered_unaided(start, method):
    person = (Head if method == "dwell" else OneSwitch)(start(WORDS))

    def script():
        yield person.window.access.welcome
        yield from person.settle()
        if method == "direct":
            yield from person.press(Qt.Key.Key_Escape)
        elif method == "dwell":
            QCursor.setPos(QPoint(-99, -99))
            yield from person.wait(100)
            person.point_at("With a head or eye pointer")
            yield from person.wait(3000)
        else:
            yield from person.press()
            yield from person.choose("With one switch")
        yield from person.settle()
        assert front() is person.window

    person.play(script())
    assert (read_settings().method, read_settings().welcomed) == (method, True)


@pytest.mark.parametrize("place", ["below", "above", "beside"])
def test_the_largest_of_everything_fits_a_small_screen(start, place):
    largest = {"text_size": 48, "spacing": 5, "target_size": 132, "slots": 9}
    writer = start(WORDS, method="dwell", bar_place=place, **largest)
    window = writer.window
    window.resize(1366, 700)
    writer.wait_for_bar()
    assert window.size().toTuple() == (1366, 700)
    assert writer.editor.viewport().height() >= writer.editor.fontMetrics().height()
    for button in (*window.bar.slots[:4], *window.access.keyboard.keys):
        [target] = targets_of(button)
        assert min(target.rect.size().toTuple()) >= 44
        assert button.visibleRegion().boundingRect() == button.rect()


def test_a_notice_does_not_stretch_the_compact_window(start):
    plain, told = start(), start()
    offer = "A message that takes two lines or so. " * 4
    told.window.findChild(NeuralStrip).present(offer, {"Download": print, "From a Folder": print})
    for writer in (plain, told):
        writer.window.preferences.toggle("compact")
    assert told.window.height() < plain.window.height() + 150
