import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible, QPdfWriter, QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox, QSpinBox, QWidget

from assistant import launcher
from assistant.drafts import Draft, DraftFolder
from assistant.gui.editor import Editor
from assistant.gui.printing import print_text
from assistant.gui.settings_dialog import SettingsDialog
from assistant.settings import load_settings, settings_path
from assistant.text.tokens import count_words

changes = st.tuples(st.integers(0, 20), st.integers(0, 20), st.text("ab \n\u00a0-", max_size=8))


def test_changing_settings_and_the_model_leaves_text_caret_and_undo_intact(
    start, engine_of, tmp_path
):
    (model := tmp_path / "mine.model").touch()
    writer = start(
        loader=lambda model, rude, _warn: engine_of(f"big {'mine' * bool(model)} {'damn' * rude}")
    )
    writer.page = "a ‸ dog"
    writer.accept("big")
    writer.press("Ctrl+,")
    dialog = writer.window.findChild(SettingsDialog)
    writer.activate(dialog)
    for name in ("slots", "text_size"):
        dialog.findChild(QSpinBox, name).setFocus()
        writer.press("Down", "Down")
    dialog.findChild(QCheckBox, "offer_obscenities").setFocus()
    writer.press("Space")
    writer.window.preferences.change(model=str(model))
    writer.press("Escape")
    writer.activate(writer.window)

    assert writer.bar == ["big", "mine", "damn"]
    assert writer.editor.font().pointSize() == 14
    assert (load_settings().slots, load_settings().model) == (3, str(model))
    assert writer.page == "a big ‸dog"
    writer.press("Ctrl+Z")
    assert writer.page == "a ‸ dog"


def test_damaged_settings_are_set_aside_with_a_message(start, home):
    settings_path().write_text("{broken")
    writer = start()
    [kept] = home.glob("settings-damaged-*")
    assert kept.read_text() == "{broken"
    assert str(kept) in writer.notice


def test_newer_settings_are_left_alone_and_changes_still_take_effect(start):
    settings_path().write_text('{"version": 99}')
    writer = start()
    writer.press("Ctrl+=")
    assert "newer version" in writer.notice
    assert writer.editor.font().pointSize() == 18
    assert settings_path().read_text() == '{"version": 99}'


def test_the_news_of_a_recovered_draft_goes_with_its_text(start):
    (folder := DraftFolder()).write(Draft("see you soon"))
    folder.release()
    writer = start()
    writer.type("I ")
    assert "is back" in writer.notice
    writer.press("Ctrl+Return")
    assert not writer.window.notice.isVisible()


@pytest.mark.skipif(sys.platform == "win32", reason="its launcher is not in a plain folder")
def test_a_launcher_is_added_from_the_menu_or_the_obstacle_is_named(start):
    writer, place = start(), launcher.location()
    place.parent.parent.mkdir(parents=True, exist_ok=True)
    place.parent.touch()
    writer.window.menus.action["launcher"].trigger()
    assert writer.notice.startswith(f"Cannot write {place}")
    place.parent.unlink()
    writer.window.menus.action["launcher"].trigger()
    assert place.exists()
    assert writer.notice.endswith(f"applications, as {place}")


def test_zoom_has_limits_and_is_remembered(start):
    start(text_size=46).press("Ctrl+=", "Ctrl+=", "Ctrl+-")
    writer = start()
    assert writer.editor.font().pointSize() == 46
    writer.press("Ctrl+0")
    assert writer.editor.font().pointSize() == 16


def test_find_goes_round_in_both_directions(start):
    writer = start("wrong")
    writer.page = "Tea 😀 or‸ tea"
    writer.press("Ctrl+F")
    writer.type("tea")
    pages = [writer.page]
    for key in ("Return", "Ctrl+Shift+G", "F1"):
        writer.press(key)
        pages.append(writer.page)
    assert pages == ["Tea 😀 or tea‸", "Tea‸ 😀 or tea", "Tea 😀 or tea‸", "Tea 😀 or tea‸"]
    writer.type("m")
    assert writer.window.find_strip.outcome.text() == "Not found"
    writer.press("Escape")
    assert writer.editor.hasFocus()


def test_one_key_copies_the_whole_text_and_leaves_the_caret(start):
    writer = start()
    writer.page = "one‸\u00a0two\nthree"
    writer.press("F12")
    assert QApplication.clipboard().text() == "one\u00a0two\nthree"
    assert writer.page == "one‸\u00a0two\nthree"


def test_cutting_and_pasting_changes_no_character(start):
    writer = start()
    writer.page = page = "one\u00a0two\u2028three\n‸"
    writer.press("Ctrl+A", "Ctrl+X", "Ctrl+V")
    assert writer.page == page


def test_pasting_more_than_a_page_can_hold_is_refused(start, monkeypatch):
    monkeypatch.setattr("assistant.limits.DOCUMENT", 1000)
    writer = start()
    writer.page = "mine‸"
    QApplication.clipboard().setText("x" * 1001)
    writer.press("Ctrl+A", "Ctrl+V")
    assert writer.page == "mine‸"
    assert "not pasted" in writer.notice


def test_each_undo_takes_back_one_of_several_empty_lines(start):
    writer = start()
    writer.type("a")
    writer.press("Return", "Shift+Return", "Return", "Ctrl+Z", "Ctrl+Z")
    assert writer.page == "a\n‸"


def test_a_double_click_on_an_empty_line_ends_the_automatic_space(start):
    writer = start("tea")
    writer.page = "\n‸"
    writer.accept("tea")
    QTest.mouseDClick(writer.editor.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(9, 9))
    writer.type(",")
    assert writer.page == ",‸\ntea "


def test_words_are_counted_as_they_are_typed(start):
    writer = start()
    writer.type("well-known")
    assert writer.window.status.words.text() == "1 word"
    writer.type(" - 3.14")
    assert writer.window.status.words.text() == "2 words"


@given(st.lists(changes | st.sampled_from(["undo", "redo", "load"]), max_size=12))
def test_the_copy_of_the_paragraphs_follows_any_edits(qapp, steps):
    editor = Editor()
    for step in steps:
        if step == "load":
            editor.load("one\ntwo three\n")
        elif isinstance(step, str):
            getattr(editor, step)()
        else:
            cursor, size = editor.textCursor(), editor.document().characterCount()
            cursor.setPosition(step[0] % size)
            cursor.setPosition(step[1] % size, QTextCursor.MoveMode.KeepAnchor)
            editor.setTextCursor(cursor)
            editor.accept_word("ab") if step[2] == "a" else cursor.insertText(step[2])
        assert "\n".join(editor.paragraphs.snapshot()) == editor.text()
        assert editor.paragraphs.word_count == count_words(editor.text())
    editor.deleteLater()


def test_words_are_broken_at_line_ends_only_while_one_is_pages_long(start):
    writer = start()
    writer.page = "wonderfully " * 30 + "\n‸"

    def breaks_words():
        lines = writer.editor.document().firstBlock().layout()
        QApplication.processEvents()
        return any(lines.lineAt(n).textStart() % 12 for n in range(lines.lineCount()))

    assert not breaks_words()
    writer.editor.insertPlainText("x" * 20_000)
    writer.press("Ctrl+Home")
    assert breaks_words()
    writer.press("Ctrl+Z", "Ctrl+Home")
    assert not breaks_words()


def test_a_long_text_prints_on_several_pages(qapp, tmp_path):
    path = tmp_path / "printed.pdf"
    print_text(QPdfWriter(str(path)), "<b>line</b>\n" * 100)
    assert path.read_bytes().count(b"/Type /Page\n") in (2, 3)


@pytest.mark.parametrize("keys", ["Ctrl+F", "Ctrl+,", "Ctrl+K", "Ctrl+U"])
def test_everything_that_takes_the_focus_has_a_name(start, keys):
    writer = start()
    writer.press(keys)
    controls = [
        widget
        for widget in writer.window.findChildren(QWidget)
        if widget.isVisible() and widget.focusPolicy().value & 1 and not widget.focusProxy()
    ]
    assert len(controls) > 6
    for control in controls:
        assert QAccessible.queryAccessibleInterface(control).text(QAccessible.Text.Name), control


@pytest.mark.parametrize("width", [400, 700, 1400])
def test_lines_wrap_within_the_page_as_it_is_first_shown(qtbot, width):
    qtbot.addWidget(editor := Editor())
    editor.resize(width, 500)
    editor.show()
    qtbot.keyClicks(editor, "i " * 120)
    line, room = editor.document().firstBlock().layout().lineAt(0), editor.viewport().width()
    assert room - 40 < line.naturalTextWidth() <= room
