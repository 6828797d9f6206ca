import codecs

import pytest

from assistant import limits
from assistant.settings import load_settings
from assistant.text.word_files import docx_bytes, docx_text


@pytest.fixture
def letter(tmp_path):
    path = tmp_path / "letter.txt"
    path.write_bytes(b"Dear Ann")
    return path


def test_a_new_page_is_named_saved_and_opened_again(start, tmp_path):
    writer = start()
    writer.type("hello")
    assert writer.window.isWindowModified()
    writer.answering("Ctrl+S", tmp_path / "note")
    assert (tmp_path / "note.txt").read_text() == "hello"
    assert not writer.window.isWindowModified()
    writer.press("Ctrl+N")
    assert writer.page == "‸"
    writer.answering("Ctrl+O", tmp_path / "note.txt")
    assert writer.page == "‸hello"
    assert writer.window.windowTitle() == "note.txt[*]"


def test_saving_changes_nothing_that_was_not_edited(start, letter):
    content = "a\u00a0b \r\n\tc\nd\re\u2028f\u2029g\x0c😀\r\n".encode()
    letter.write_bytes(codecs.BOM_UTF8 + content)
    writer = start(file=letter)
    writer.type("x")
    writer.press("Ctrl+S")
    assert letter.read_bytes() == codecs.BOM_UTF8 + b"x" + content


def test_a_change_of_encoding_is_reported(start, letter):
    text = "Chère Zoé, le café était très bon à côté de l’hôtel."
    letter.write_text(text, encoding="cp1252")
    writer = start(file=letter)
    writer.editor.insertPlainText("😀")
    writer.press("Ctrl+S")
    assert letter.read_text(encoding="utf-8") == "😀" + text
    assert "UTF-8" in writer.notice


def test_a_name_from_the_command_line_may_be_new(start, tmp_path):
    writer = start(file=tmp_path / "new.txt")
    writer.type("hello")
    writer.press("Ctrl+S")
    assert (tmp_path / "new.txt").read_text() == "hello"


def test_a_failed_save_says_why_keeps_the_text_and_stops_a_quit(start, tmp_path):
    writer = start(file=tmp_path / "gone" / "<b>.txt")
    writer.type("hello")
    writer.answering("Ctrl+Q", "Save")
    assert "“<b>.txt” was not saved. No such file or directory." in writer.notice
    assert writer.window.isVisible()
    assert writer.window.isWindowModified()
    assert writer.page == "hello‸"
    (tmp_path / "gone").mkdir()
    writer.press("Ctrl+S")
    assert writer.notice == ""


def test_a_failed_open_says_why_and_keeps_the_page(start, letter, tmp_path):
    (tmp_path / "broken.docx").write_text("not a Word file")
    writer = start(file=letter)
    writer.answering("Ctrl+O", tmp_path / "broken.docx")
    assert "damaged" in writer.notice
    assert writer.page == "‸Dear Ann"
    writer.press("Escape")
    assert not writer.window.notice.isVisible()


@pytest.mark.parametrize(
    ("answer", "page", "stored"),
    [
        ("Save", "‸", "My Dear Ann"),
        ("Don’t Save", "‸", "Dear Ann"),
        ("Cancel", "My ‸Dear Ann", "Dear Ann"),
    ],
)
def test_unsaved_changes_are_asked_about(start, letter, answer, page, stored):
    writer = start(file=letter)
    writer.type("My ")
    writer.answering("Ctrl+N", answer)
    assert (writer.page, letter.read_text()) == (page, stored)


@pytest.mark.parametrize(
    ("answer", "stored"), [("Cancel", "Theirs"), ("Overwrite It", "xDear Ann")]
)
def test_a_file_changed_elsewhere_is_overwritten_only_on_request(start, letter, answer, stored):
    writer = start(file=letter)
    letter.write_text("Theirs")
    writer.type("x")
    writer.answering("Ctrl+S", answer)
    assert letter.read_text() == stored


def test_recent_files_are_listed_newest_first_and_open(start, letter, tmp_path):
    other = tmp_path / "R&D.txt"
    other.write_text("Results")
    writer = start(file=letter)
    writer.answering("Ctrl+O", other)
    actions = writer.window.menus.recent.actions()
    assert [action.text() for action in actions] == ["&1  R&&D.txt", "&2  letter.txt"]
    actions[1].trigger()
    assert writer.page == "‸Dear Ann"
    assert load_settings().recent_files == (str(letter), str(other))


def test_an_imported_file_is_never_overwritten(start, tmp_path):
    original = tmp_path / "report.docx"
    original.write_bytes(content := docx_bytes("Findings"))
    writer = start(file=original)
    writer.type("My ")
    writer.answering("Ctrl+S", "Save")
    assert (tmp_path / "report.txt").read_text() == "My Findings"
    for keys in ("Ctrl+E", "Ctrl+Shift+S"):
        writer.answering(keys, original, "Yes")
        assert "never overwritten" in writer.notice
        writer.press("Escape")
    assert original.read_bytes() == content
    writer.answering("Ctrl+E", "Save")
    assert docx_text((tmp_path / "report (edited).docx").read_bytes()) == "My Findings"


def test_a_page_with_a_selection_can_be_left(start):
    writer = start()
    writer.page = "some text‸"
    writer.press("Ctrl+A", "Ctrl+N")
    assert writer.page == "‸"


def test_a_file_deleted_or_replaced_by_a_folder_loses_no_text(start, letter):
    writer = start(file=letter)
    letter.unlink()
    letter.mkdir()
    writer.type("My ")
    writer.press("Ctrl+S")
    assert "was not saved. It is a folder" in writer.notice
    letter.rmdir()
    writer.press("Ctrl+S")
    assert letter.read_text() == "My Dear Ann"


def test_a_file_too_large_to_open_again_is_saved_and_the_writer_is_told(start, letter, monkeypatch):
    writer = start(file=letter)
    monkeypatch.setattr(limits, "DOCUMENT", 10)
    writer.type("My ")
    writer.press("Ctrl+S")
    assert letter.read_text() == "My Dear Ann"
    assert "cannot be opened here" in writer.notice


def test_the_proposed_name_is_not_one_that_windows_reserves(start, letter):
    writer = start(file=letter)
    writer.press("Ctrl+N")
    writer.type("Con")
    writer.answering("Ctrl+S", "Save")
    assert (letter.parent / "Untitled.txt").read_text() == "Con"
