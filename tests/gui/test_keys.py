import pytest
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from assistant.gui.keymap import commands, is_assignable, keymap
from assistant.gui.shortcuts_dialog import ShortcutsDialog
from assistant.settings import Settings, load_settings

NINE = "a b c d e f g h i"


def pressing(*keys):
    def answer(dialog):
        for key in keys:
            combination = QKeySequence(key)[0]
            QTest.keyClick(dialog, combination.key(), combination.keyboardModifiers())

    return answer


def open_shortcuts(writer):
    writer.press("Ctrl+K")
    dialog = writer.window.findChild(ShortcutsDialog)
    writer.activate(dialog)
    return dialog


@pytest.mark.parametrize("keys", ["F{}", "Ctrl+{}"])
def test_each_slot_has_its_keys(start, keys):
    writer = start(NINE, slots=9)
    for number in range(1, 10):
        writer.wait_for_bar()
        writer.press(keys.format(number))
    assert writer.page == f"{NINE} ‸"


def test_bare_digits_choose_only_by_a_setting_which_one_key_switches(start):
    writer = start("Me")
    writer.type("M")
    writer.wait_for_bar()
    writer.type("1")
    assert writer.page == "M1‸"
    writer.press("Backspace", "Ctrl+D")
    assert writer.window.bar.slots[1].caption() == "2"
    writer.wait_for_bar()
    writer.type("16")
    writer.press("Ctrl+D")
    writer.type("1")
    assert writer.page == "Me 61‸"


@pytest.mark.parametrize("key", ["Shift+Backtab", "Ctrl+Tab"])
def test_the_keyboard_can_leave_the_text_and_come_back(start, key):
    writer = start(NINE)
    writer.wait_for_bar()
    writer.press(key)
    assert QApplication.focusWidget() in writer.window.bar.slots
    writer.press("Escape")
    assert writer.editor.hasFocus()
    assert writer.page == "‸"


def test_a_slot_can_be_reached_and_pressed_by_keyboard(start):
    writer = start(NINE)
    writer.wait_for_bar()
    writer.press("Ctrl+Tab", "Tab", "Space")
    assert writer.page == "b ‸"
    assert writer.editor.hasFocus()


def test_a_tab_character_has_a_key_of_its_own(start):
    writer = start(NINE)
    writer.press("Ctrl+T")
    assert writer.page == "\t‸"


def test_a_key_is_remapped_in_the_list_of_shortcuts(start):
    writer = start(NINE)
    dialog = open_shortcuts(writer)
    writer.answering("Return", pressing("X", "F2"))
    assert "Take Suggestion 2" in dialog.outcome.text()
    assert dialog.table.topLevelItem(2).text(1) == "Ctrl+2"
    writer.press("Escape")
    writer.activate(writer.window)
    assert writer.bar[0] == "a"
    assert [slot.caption() for slot in writer.window.bar.slots[:2]] == ["F1  ·  F2", "Ctrl+2"]
    writer.press("F2")
    assert writer.page == "a ‸"
    assert load_settings().keys == {"best": "F2"}


def test_a_key_that_the_editor_would_use_can_accept(start):
    writer = start(NINE, keys={"best": "Return", "slot_2": ";"})
    for key in ("Return", ";"):
        writer.wait_for_bar()
        writer.press(key)
    assert writer.page == "a b ‸"


@pytest.mark.parametrize(
    ("key", "expected"),
    [(key, True) for key in ("Tab", "Return", "`", "Alt+A", "Shift+Space", "F11")]
    + [(key, False) for key in ("A", "Shift+É", "1", "Space", "Shift+Backtab", "Ctrl+Tab")],
)
def test_keys_for_writing_and_for_leaving_cannot_be_assigned(key, expected):
    assert is_assignable(QKeySequence(key)[0], "") == expected


@pytest.mark.parametrize(("key", "typed"), [("Ctrl+Alt+Q", "@"), ("Alt+S", "ß")])
def test_a_key_that_types_with_alt_gr_or_option_cannot_be_assigned(key, typed):
    assert not is_assignable(QKeySequence(key)[0], typed)
    assert is_assignable(QKeySequence("Alt+S")[0], "s")


def test_a_mac_is_shown_keys_that_its_system_does_not_take(qapp):
    shown = [keys[0].toString() for keys in keymap(Settings(), "darwin").values() if keys]
    taken = ["Ctrl+H", "Ctrl+M", "Ctrl+Tab", "Ctrl+Space", "Ctrl+Up", "Ctrl+Down"]
    assert "Ctrl+1" in shown
    assert not set(shown) & {*taken, *(f"F{number}" for number in range(1, 13))}


def test_no_default_key_is_lost_to_another_command(qapp):
    keys = keymap(Settings())
    assert all(len(keys[name]) == len(command.keys) for name, command in commands().items())


def test_option_with_a_letter_types_on_a_mac():
    assert not is_assignable(QKeySequence("Alt+E")[0], "", "darwin")
    assert is_assignable(QKeySequence("Alt+F5")[0], "", "darwin")
