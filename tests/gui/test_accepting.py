import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

LEFT = Qt.MouseButton.LeftButton


def compose(writer, unfinished="", finished=""):
    event = QInputMethodEvent(unfinished, [])
    event.setCommitString(finished)
    QApplication.sendEvent(writer.editor, event)


@pytest.mark.parametrize("by", ["key", "click"])
@pytest.mark.parametrize(
    ("page", "word", "expected"),
    [
        ("wor‸", "word", "word ‸"),
        ("hel‸lo", "help", "help ‸"),
        ("a bi‸ dog", "big", "a big ‸dog"),
        ("😀 hel‸", "hello", "😀 hello ‸"),
        ("𐐨𐐩‸𐐪😀", "𐐨𐐩𐐫", "𐐨𐐩𐐫 ‸😀"),
        pytest.param("😀" * 999 + " hel‸", "hello", "😀" * 999 + " hello ‸", id="many emoji"),
        ("4t‸", "th", "4th ‸"),
        ("well-kn‸", "known", "well-known ‸"),
        ('"hel‸', "hello", '"hello ‸'),
        ("(hel‸", "hello", "(hello ‸"),
        ("don’‸", "don’t", "don’t ‸"),
        ("one\n‸\nthree", "two", "one\ntwo ‸\nthree"),
    ],
)
def test_accepting_is_one_step_that_undo_takes_back(start, page, word, expected, by):
    writer = start(word)
    writer.page = page
    writer.accept(word, by)
    assert writer.page == expected
    writer.press("Ctrl+Z")
    assert writer.page == page


def test_undo_parts_an_accepted_word_from_the_typing_on_each_side(start):
    writer = start("big")
    writer.type("a ")
    writer.accept("big")
    writer.type("dog")
    pages = []
    for key in ["Ctrl+Z", "Ctrl+Z", "Ctrl+Y"]:
        writer.press(key)
        pages.append(writer.page)
    assert pages == ["a big ‸", "a ‸", "a big ‸"]


def test_backspace_takes_only_the_space(start):
    writer = start("word")
    writer.type("wor")
    writer.accept("word")
    writer.press("Backspace")
    writer.type("s")
    assert writer.page == "words‸"


@pytest.mark.parametrize(
    ("opening", "keys", "expected"),
    [
        *[("", f"{mark} ", f"hello{mark} ‸") for mark in ",.?!;:"],
        ("", "?! So", "hello?! So‸"),
        ("", "'s ", "hello's ‸"),
        ("(", "). ", "(hello). ‸"),
        ('"', '," she', '"hello," she‸'),
        ("", '"you', 'hello "you‸'),
        ("", " you", "hello you‸"),
        ("", "  you", "hello  you‸"),
        ("", " :)", "hello :)‸"),
    ],
)
def test_punctuation_attaches_to_an_accepted_word(start, opening, keys, expected):
    writer = start("hello")
    writer.type(opening + "hel")
    writer.accept("hello")
    writer.type(keys)
    assert writer.page == expected


@pytest.mark.parametrize("enter", ["Return", "Enter", "Shift+Return"])
@pytest.mark.parametrize("mark", ["", "."])
def test_enter_leaves_no_trailing_space(start, enter, mark):
    writer = start("hello")
    writer.accept("hello")
    writer.type(mark)
    writer.press(enter, enter)
    assert writer.page == f"hello{mark}\n\n‸"


def test_what_is_typed_by_hand_stays_as_typed(start):
    writer = start("examples common egg thistle")
    for character in (text := "example.com 3.14 e.g. this , M1"):
        writer.type(character)
        writer.wait_for_bar()
    assert writer.page == f"{text}‸"


def test_the_engine_reads_both_sides_of_the_caret_but_not_the_whole_page(start):
    writer = start()
    writer.page = "far " * 600 + "a\u00a0\nbi‸ dog" + " far" * 600
    writer.wait_for_bar()
    before, after = writer.engine.asked[-1]
    assert before.endswith("a\u00a0\nbi")
    assert after.startswith(" dog")
    assert len(before) == len(after) == 2000


def test_a_word_typed_ahead_of_another_does_not_eat_it(start):
    writer = start("big red")
    writer.page = "a bi‸ dog"
    writer.accept("big")
    writer.type("rx")
    writer.press("Backspace")
    writer.accept("red")
    assert ("a big r", " dog") in writer.engine.asked
    assert writer.page == "a big red ‸dog"


def test_letters_typed_ahead_of_a_word_may_belong_to_it(start):
    writer = start("unhappy")
    writer.page = "so ‸happy"
    writer.type("un")
    writer.accept("unhappy")
    assert writer.page == "so unhappy ‸"


def test_moving_into_a_word_makes_all_of_it_the_word_being_typed(start):
    writer = start("help")
    writer.page = "‸hello"
    writer.press("Right", "Right", "Right")
    writer.accept("help")
    assert writer.page == "help ‸"


def test_a_selected_word_is_replaced(start):
    writer = start("small")
    writer.page = "a big‸ dog"
    writer.press(*["Shift+Left"] * 3)
    writer.accept("small")
    assert ("a ", " dog") in writer.engine.asked
    assert writer.page == "a small ‸dog"


def test_after_a_click_in_the_text_the_space_is_an_ordinary_one(start):
    writer = start("hello")
    writer.page = "oh my ‸"
    writer.accept("hello")
    cursor = writer.editor.textCursor()
    cursor.setPosition(3)
    QTest.mouseClick(writer.editor.viewport(), LEFT, pos=writer.editor.cursorRect(cursor).center())
    writer.type(",")
    assert writer.page == "oh ,‸my hello "
    writer.press("Backspace", "Backspace")
    assert writer.page == "oh‸my hello "


@pytest.mark.parametrize("key", [Qt.Key.Key_Tab, Qt.Key.Key_F1])
def test_a_held_key_accepts_one_word(start, key):
    writer = start("no")
    for press, repeats in [(True, False), (True, True), (True, True), (False, False)]:
        writer.wait_for_bar()
        QTest.simulateEvent(writer.editor, press, key, Qt.KeyboardModifier.NoModifier, "", repeats)
    assert writer.page == "no ‸"
    assert writer.editor.hasFocus()


@pytest.mark.parametrize(("guard", "expected"), [(3000, "no ‸"), (0, "no no no ‸")])
def test_clicks_within_the_guard_time_accept_one_word(start, guard, expected):
    writer = start("no no", click_guard_ms=guard)
    writer.wait_for_bar()
    first, second, *_ = writer.window.bar.slots
    for slot in (first, first, second):
        writer.click(slot)
    assert writer.page == expected


def test_a_word_does_not_change_under_a_press(start):
    writer = start("tea", click_guard_ms=0)
    writer.wait_for_bar()
    slot = writer.window.bar.slots[0]
    QTest.mousePress(slot, LEFT)
    writer.engine.words = ["and"]
    assert writer.bar[0] == "tea"
    QTest.mouseRelease(slot, LEFT)
    assert writer.page == "tea ‸"
    assert writer.bar[0] == "and"


def test_a_press_that_slides_off_accepts_nothing(start):
    writer = start("tea")
    writer.wait_for_bar()
    slot = writer.window.bar.slots[0]
    QTest.mousePress(slot, LEFT)
    writer.engine.words = ["and"]
    writer.wait_for_bar()
    QTest.mouseMove(slot, QPoint(-20, -20))
    QTest.mouseRelease(slot, LEFT, pos=QPoint(-20, -20))
    writer.wait_until(lambda: slot.word == "and")
    assert writer.page == "‸"


def test_an_empty_slot_does_nothing(start):
    writer = start()
    writer.wait_for_bar()
    writer.press("Tab", "F2", "F9")
    writer.click(writer.window.bar.slots[0])
    assert writer.page == "‸"
    assert writer.editor.hasFocus()


def test_nothing_is_accepted_while_an_input_method_is_composing(start):
    writer = start("hello", choose_by_digits=True)
    writer.wait_for_bar()
    compose(writer, unfinished="ni")
    writer.press("F1", "Ctrl+1")
    writer.click(writer.window.bar.slots[0])
    assert writer.page == "‸"
    writer.type("1")
    assert writer.page == "1‸"
    compose(writer, finished="你 ")
    writer.accept("hello")
    assert writer.page == "1你 hello ‸"


def test_punctuation_from_an_input_method_attaches_too(start):
    writer = start("hello")
    writer.accept("hello")
    compose(writer, finished=",")
    assert writer.page == "hello, ‸"


def test_a_dead_key_attaches_too(start):
    writer = start("Ann")
    writer.accept("Ann")
    compose(writer, unfinished="'")
    compose(writer, finished="'")
    writer.type("s")
    assert writer.page == "Ann's‸"
