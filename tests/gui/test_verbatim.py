"""The user's words and names are shown as they are, wherever Qt could read them as markup."""

import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QTextDocumentFragment
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QMenu

from assistant.jobs import shelf
from assistant.language.storage import save_model
from assistant.personal.profile import Phrase

ODD = "<b>odd &Save =1+1 <img src=x> %1 {0} [*]"
needs_odd_names = pytest.mark.skipif(sys.platform == "win32", reason="no file can be named so")


def as_drawn(label):
    if label.textFormat() == Qt.TextFormat.PlainText:
        return label.text()
    return from_html(label.text())


def from_html(text):
    return QTextDocumentFragment.fromHtml(text).toPlainText()


def on_button(text):
    return "".join(part.replace("&", "") + "&" for part in text.split("&&"))[:-1]


def mentions():
    """Each label, button, menu item and tooltip that has the odd words, as a person sees it."""
    seen = []
    for widget in QApplication.allWidgets():
        seen.append(from_html(widget.toolTip()))
        if isinstance(widget, QLabel):
            seen.append(as_drawn(widget))
        elif isinstance(widget, QAbstractButton):
            seen.append(on_button(widget.text()))
        elif isinstance(widget, QMenu):
            seen += [on_button(action.text()) for action in widget.actions()]
            if widget.toolTipsVisible():
                seen += [from_html(action.toolTip()) for action in widget.actions()]
    return [text for text in seen if "=1+1" in text]


def assert_verbatim(places):
    assert [ODD in text for text in mentions()] == [True] * places, mentions()


@needs_odd_names
def test_a_file_name(start, tmp_path):
    (file := tmp_path / f"{ODD}.txt").write_text("hello")
    writer = start(file=file)
    assert writer.window.windowHandle().title() == file.name
    assert_verbatim(2)  # the recent file, and its tooltip
    writer.window.files.open_path(tmp_path / f"{ODD}.docx")
    assert_verbatim(3)

    def check_and_cancel(question):
        assert_verbatim(4)
        question.reject()

    writer.type("x")
    assert writer.window.windowHandle().title() == f"{file.name}*"
    writer.answering("Ctrl+N", check_and_cancel)


@needs_odd_names
def test_a_file_name_in_the_warning_of_the_file_dialog(start, tmp_path):
    (file := tmp_path / f"{ODD}.txt").touch()
    writer, seen = start(), []

    def read_and_cancel(warning):
        seen.extend(mentions())
        warning.reject()
        warning.parent().reject()

    writer.answering("Ctrl+Shift+S", file, read_and_cancel)
    assert [ODD in text for text in seen] == [True]


def test_a_phrase_in_the_bar_its_menu_and_my_words(start_learning):
    writer = start_learning(text_size=10)
    writer.window.suggester.run(lambda engine: engine.profile.save_phrase(Phrase(ODD, "zq")))
    writer.type("so zq")
    slot = writer.window.bar.slots[writer.bar.index(ODD)]
    assert_verbatim(1)  # the tooltip
    slot.customContextMenuRequested.emit(slot.rect().center())
    assert_verbatim(2)
    QApplication.activePopupWidget().actions()[0].trigger()
    writer.wait_until(lambda: ODD in writer.notice)
    QApplication.activePopupWidget().close()
    writer.window.menus.action["restore"].trigger()
    writer.window.menus.action["my_words"].trigger()
    dialog = writer.window.words.dialog
    dialog.tabs.setCurrentWidget(dialog.phrases)
    writer.wait_for_engine()
    assert dialog.phrases.listing.model().index(0, 0).data() == ODD
    assert writer.window.status.message.text().startswith(f"“{ODD}”")
    assert all(ODD in text for text in mentions())


def test_a_recent_message(start):
    writer = start()
    writer.page = f"{ODD}‸"
    writer.press("Ctrl+Return", "Ctrl+Shift+R")
    assert_verbatim(1)
    [item] = QApplication.activePopupWidget().actions()
    assert QKeySequence.mnemonic(item.text()).isEmpty()
    QApplication.activePopupWidget().close()


def test_a_key_that_is_an_ampersand(start):
    writer = start(keys={"pause": "Ctrl+&"}, learning=False)
    assert "&" in on_button(writer.window.status.paused.text())


def test_a_model_and_its_corpus(start, storyteller):
    shelf.folder().mkdir()
    save_model(storyteller, path := shelf.folder() / "mine.model")
    shelf.rename(path, ODD)
    writer = start(model=str(path))
    dialog = writer.window.training
    dialog.show()
    assert dialog.tune.model.currentText() == dialog.shelf.table.currentItem().text(0) == ODD
    dialog.shelf.before_after.compare("", str(path), [])
    assert_verbatim(2)  # the heading, and the line under the figures

    def check_and_cancel(question):
        assert_verbatim(3)
        question.reject()

    writer.activate(dialog)
    writer.answering(dialog.shelf.delete.click, check_and_cancel)
