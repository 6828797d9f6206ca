import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication


@pytest.fixture
def writer(start_learning):
    return start_learning(bundled=True)


def underlined(writer):
    return [mark.cursor.selectedText() for mark in writer.editor.extraSelections()]


def go_back(writer, key="F10"):
    writer.press(key)
    writer.wait_for_engine()
    return writer.editor.textCursor().selectedText()


def test_doubtful_words_are_underlined_once_they_are_finished(writer):
    writer.page = "😀 my freind is here becuase‸"
    writer.wait_until(lambda: underlined(writer) == ["freind"])
    writer.type(" ")
    writer.wait_until(lambda: underlined(writer) == ["freind", "becuase"])
    writer.press("Backspace")
    assert underlined(writer) == ["freind"]
    writer.window.preferences.change(underline_doubtful=False)
    writer.wait_until(lambda: underlined(writer) == [])
    assert not writer.editor.document().isRedoAvailable()


def test_only_what_is_in_view_is_checked(writer):
    writer.page = "my freind\n" + "all is well\n" * 500 + "becuase of it‸"
    writer.wait_until(lambda: underlined(writer) == ["becuase"])
    writer.editor.verticalScrollBar().setValue(0)
    writer.wait_until(lambda: underlined(writer) == ["freind"])


@pytest.mark.parametrize("by", ["key", "click"])
def test_a_correction_is_one_undo_step_and_the_writer_is_back_in_place(writer, by):
    writer.page = "😀 I saw my freind, and we said hel‸"
    writer.accept("hello")
    assert go_back(writer) == "freind"
    writer.accept("friend", by)
    assert writer.page == "😀 I saw my friend, and we said hello ‸"
    writer.type(".")
    assert writer.page == "😀 I saw my friend, and we said hello. ‸"
    writer.press("Ctrl+Z", "Ctrl+Z")
    assert writer.editor.text() == "😀 I saw my freind, and we said hello "


def test_a_word_that_was_left_and_selected_again_does_not_lead_back(writer):
    writer.page = "My freind came late‸"
    go_back(writer)
    selection = writer.editor.textCursor()
    writer.press("Home")
    writer.editor.setTextCursor(selection)
    writer.press("Escape")
    assert writer.page == "My freind‸ came late"


def test_the_key_goes_further_back_and_escape_changes_nothing(writer):
    writer.page = page = "My freind came\nbecuase I‸ asked"
    assert [go_back(writer) for _ in range(3)] == ["becuase", "freind", "freind"]
    writer.press("Escape")
    assert writer.page == page
    assert not writer.editor.textCursor().hasSelection()


def test_the_word_at_the_caret_can_be_corrected(writer):
    writer.page = "I left becuase‸"
    go_back(writer)
    writer.accept("because")
    assert writer.page == "I left because‸"


def test_a_doubtful_word_that_is_added_is_doubted_no_more(writer):
    writer.page = "my freind is ‸"
    writer.wait_until(lambda: underlined(writer) == ["freind"])
    go_back(writer)
    writer.press("Ctrl+Shift+A")
    writer.wait_until(lambda: underlined(writer) == [])
    assert writer.page == "my freind is ‸"


@pytest.mark.parametrize("page", ["the cook ‸", "the cook‸", "the co‸ok left"])
def test_related_words_replace_the_word_at_the_caret(start_learning, page):
    writer = start_learning()
    writer.page = page
    assert go_back(writer, "F11") == "cook"
    word = writer.bar[0]
    assert word in ["kitchen", "baker", "oven", "bread", "soup", "flour", "spoon"]
    writer.press("Tab")
    assert writer.editor.text() == page.replace("‸", "").replace("cook", word)


def forget_by_keys(writer, word):
    writer.press("Ctrl+Shift+F")
    writer.accept(word)
    writer.wait_for_engine()


def forget_by_menu(writer, word):
    slot = writer.window.bar.slots[writer.bar.index(word)]
    click = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, QPoint(), QPoint())
    QApplication.sendEvent(slot, click)
    menu = QApplication.activePopupWidget()
    menu.actions()[0].trigger()
    menu.close()
    writer.wait_for_engine()


@pytest.mark.parametrize("forget", [forget_by_keys, forget_by_menu])
def test_a_suggestion_is_forgotten_and_brought_back(start_learning, forget):
    writer = start_learning()
    writer.page = "the co‸"
    forget(writer, "cook")
    assert "cook" not in writer.bar
    assert writer.page == "the co‸"
    assert "“cook” will not be suggested" in writer.notice
    writer.click(writer.window.notice.remedy)
    writer.wait_for_engine()
    assert "cook" in writer.bar


def test_a_forgotten_word_stays_so_after_a_restart(start_learning):
    for is_first in (True, False):
        writer = start_learning()
        writer.type("the cook and the co")
        if is_first:
            forget_by_keys(writer, "cook")
        assert "cook" not in writer.bar
        writer.quit()


def test_escape_or_typing_ends_forgetting(start):
    writer = start("no")
    writer.press("Ctrl+Shift+F", "Escape")
    writer.accept("no")
    writer.press("Ctrl+Shift+F", "n")
    writer.accept("no")
    assert writer.page == "no no ‸"


def test_a_selection_is_saved_as_a_phrase_which_is_one_undo_step(start_learning):
    writer = start_learning()
    writer.page = "Kind regards, Zed‸"
    writer.press("Ctrl+A", "Ctrl+Shift+A")
    writer.wait_for_engine()
    writer.page = "Kind‸"
    writer.accept("Kind regards, Zed")
    assert writer.page == "Kind regards, Zed ‸"
    writer.press("Ctrl+Z")
    assert writer.page == "Kind‸"
    forget_by_keys(writer, "Kind regards, Zed")
    assert "Kind regards, Zed" not in writer.bar
    writer.press("Ctrl+Shift+B")
    writer.wait_for_engine()
    assert "Kind regards, Zed" in writer.bar
