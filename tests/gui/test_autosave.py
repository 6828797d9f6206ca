import pytest

from assistant.drafts import Draft, DraftFolder, Origin
from assistant.gui import autosave
from assistant.text.documents import open_text


@pytest.fixture(autouse=True)
def short_delay(monkeypatch):
    monkeypatch.setattr(autosave, "DELAY_MS", 40)


@pytest.fixture
def drafts(home):
    def texts():
        found = (DraftFolder(folder).read() for folder in home.glob("drafts/*"))
        return sorted(draft.text for draft in found if draft)

    return texts


def abandon(draft):
    folder = DraftFolder()
    folder.write(draft)
    folder.release()


def test_a_draft_is_written_while_the_typing_never_pauses(start, drafts):
    writer = start()

    def type_until_there_is_a_draft():
        writer.type("a")
        return bool(drafts())

    writer.wait_until(type_until_there_is_a_draft)


def test_a_draft_returns_with_its_caret_and_survives_another_crash(start, drafts):
    abandon(Draft("😀 unsaved words", caret=10))
    writer = start()
    assert writer.page == "😀 unsaved‸ words"
    assert writer.window.isWindowModified()
    assert "is back" in writer.notice
    assert drafts() == ["😀 unsaved words"]
    writer.type("!")
    writer.wait_until(lambda: drafts() == ["😀 unsaved! words"])


def test_a_recovered_draft_is_saved_to_its_file_in_its_format(start, drafts, tmp_path):
    (path := tmp_path / "letter.txt").write_bytes(b"one\r\n")
    abandon(Draft("one\ntwo\n", origin=Origin(str(path), open_text(path).fingerprint)))
    writer = start(file=path)
    writer.press("Ctrl+S")
    assert path.read_bytes() == b"one\r\ntwo\r\n"
    writer.wait_until(lambda: drafts() == [])


def test_a_recovered_draft_does_not_overwrite_a_later_change(start, tmp_path):
    (path := tmp_path / "letter.txt").write_text("before the crash")
    abandon(Draft("draft", origin=Origin(str(path), open_text(path).fingerprint)))
    path.write_text("after the crash")
    start().answering("Ctrl+S", "Cancel")
    assert path.read_text() == "after the crash"


def test_the_draft_of_another_file_waits_in_the_menu(start, tmp_path):
    (path := tmp_path / "letter.txt").write_text("Dear Ann")
    abandon(Draft("other"))
    writer = start(file=path)
    assert writer.page == "‸Dear Ann"
    assert "Recover a Draft" in writer.notice
    recover = writer.window.menus.action["recover"]
    recover.trigger()
    assert writer.page == "‸other"
    assert not recover.isVisible()


def test_two_windows_keep_their_own_drafts(start, drafts):
    first = start()
    first.type("first")
    first.wait_until(lambda: drafts() == ["first"])
    second = start()
    assert (second.page, second.notice) == ("‸", "")
    second.type("second")
    second.wait_until(lambda: drafts() == ["first", "second"])
    second.answering("Ctrl+Q", "Don’t Save")
    assert drafts() == ["first"]


def test_a_draft_that_cannot_be_written_is_reported_and_tried_again(start, home, drafts):
    (home / "drafts").write_text("a file is in the way")
    writer = start()
    writer.type("hello")
    writer.wait_until(lambda: "not being backed up" in writer.notice)
    (home / "drafts").unlink()
    writer.wait_until(lambda: drafts() == ["hello"])
