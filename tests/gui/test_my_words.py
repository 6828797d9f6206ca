import pytest
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QAbstractButton, QLabel

from assistant.drafts import Draft, DraftFolder
from assistant.language.storage import save_model
from assistant.settings import read_settings


def open_words(writer, *keys):
    writer.press("Ctrl+Shift+M")
    writer.activate(dialog := writer.window.words.dialog)
    writer.press(*keys)
    writer.wait_for_engine()
    return dialog


def press(writer, page, label, *answers):
    button = next(
        b for b in page.findChildren(QAbstractButton) if label in b.text().replace("&", "")
    )
    writer.answering(button.click, *answers)
    writer.wait_for_engine()


def listed(writer, page):
    writer.wait_for_engine()  # for a change,
    writer.wait_for_engine()  # and for the reading that follows it
    return [page.listing.model().index(row, 0).data() for row in range(len(page.listing.rows))]


def offered(writer, page):
    writer.page = page
    return writer.bar


def test_words_are_listed_searched_added_forgotten_and_restored(start_learning):
    writer = start_learning()
    writer.type("otters and Zorbina ")
    dialog = open_words(writer)
    assert listed(writer, dialog.own) == ["and", "otters", "Zorbina"]
    writer.type("Ottoline")
    writer.press("Return")
    writer.type("OTT")
    assert listed(writer, dialog.own) == ["otters", "Ottoline"]
    dialog.own.listing.setFocus()
    writer.press("Down", "Del")
    assert listed(writer, dialog.own) == ["otters"]
    assert "Ottoline" not in offered(writer, "the ott‸")
    writer.press("Alt+F")
    assert listed(writer, dialog.forgotten) == ["Ottoline"]
    writer.press("Return")
    assert listed(writer, dialog.forgotten) == []
    assert "Ottoline" in offered(writer, "the ott‸")


def test_two_words_are_refused_with_a_reason(start_learning):
    writer = start_learning()
    dialog = open_words(writer)
    writer.type("<b>two words")
    writer.press("Return")
    writer.wait_until(lambda: "is not one word" in dialog.message.text())


def test_a_doubtful_word_is_offered_once_approved(start_learning):
    writer = start_learning()
    writer.type("the kitchan and the kitchan ")
    dialog = open_words(writer, "Alt+R")
    assert listed(writer, dialog.held) == ["kitchan"]
    assert "kitchan" not in offered(writer, "the kit‸")
    writer.press("Return")
    assert listed(writer, dialog.held) == []
    assert "kitchan" in offered(writer, "the kit‸")


def save_phrase(writer, text, abbreviation):
    writer.press("Ctrl+A")
    writer.type(text)
    writer.press("Tab")
    writer.type(abbreviation)
    writer.press("Return")
    writer.wait_for_engine()


def test_an_abbreviation_is_saved_edited_and_removed(start_learning):
    writer = start_learning()
    page = open_words(writer, "Alt+P").phrases
    save_phrase(writer, "on my way", "omw")
    assert "on my way" in offered(writer, "so omw‸")
    press(writer, page, "Edit")
    save_phrase(writer, "on my way home", "omw")
    assert [each for each in offered(writer, "so omw‸") if "way" in each] == ["on my way home"]
    press(writer, page, "Remove")
    assert "on my way home" not in offered(writer, "so omw‸")
    press(writer, page, "Save")
    assert "on my way home" in offered(writer, "so omw‸")


def test_a_word_list_is_imported(start_learning, tmp_path):
    (path := tmp_path / "list.csv").write_text("word;note\nBaclofen;a drug\nZorbina;a friend\n")
    writer = start_learning()
    dialog = open_words(writer, "Alt+M")
    press(writer, dialog.profile, "Word List", path)
    assert dialog.message.text() == "Added 2 words."
    assert "Baclofen" in offered(writer, "the bac‸")


def test_a_profile_moves_to_another_computer(start_learning, tmp_path, monkeypatch):
    writer = start_learning(slots=3)
    writer.type("the Zorbina and the Zorbina and the co")
    writer.press("Ctrl+Shift+F")
    writer.accept("cook")
    dialog = open_words(writer, "Alt+P")
    save_phrase(writer, "on my way", "omw")
    writer.press("Alt+M")
    press(writer, dialog.profile, "Export", tmp_path / "me.json")
    pages = ["the z‸", "the co‸", "so omw‸"]
    writer.window.preferences.change(learning=False)
    expected = [set(offered(writer, page)) for page in pages]
    dialog.close()

    monkeypatch.setenv("TYPING_ASSISTANT_HOME", str(tmp_path / "other"))
    writer = start_learning()
    dialog = open_words(writer, "Alt+M")
    press(writer, dialog.profile, "Import a Profile", tmp_path / "me.json")
    assert [set(offered(writer, page)) for page in pages] == expected
    assert read_settings().slots == 3


@pytest.mark.parametrize(
    "answer", ["Cancel", "Erase, but Keep My Models", "Erase, and Delete My Models"]
)
def test_erasing_asks_and_covers_drafts_and_files(start_learning, home, storyteller, answer):
    (home / "models").mkdir()
    save_model(storyteller, model := home / "models" / "mine.model")
    writer = start_learning(recent_files=["/letters/zorbina.txt"], model=str(model))
    (abandoned := DraftFolder()).write(Draft("dear zorbina"))
    abandoned.release()
    writer.type("my dear zorbina and zorbina")
    writer.wait_until(lambda: len(list(home.glob("drafts/*/draft"))) == 2)
    dialog = open_words(writer, "Alt+M")
    press(writer, dialog.profile, "Erase", answer)
    dialog.close()
    writer.activate(writer.window)
    writer.quit()
    holders = {f.name for f in home.rglob("*") if f.is_file() and b"zorbina" in f.read_bytes()}
    assert holders == ({"draft", "settings.json", "words.sqlite"} if answer == "Cancel" else set())
    assert model.exists() == bool(read_settings().model) == ("Delete" not in answer)


@pytest.mark.parametrize("tab", range(5))
def test_every_control_is_named_and_has_its_own_letter(start_learning, tab):
    writer = start_learning()
    dialog = open_words(writer)
    dialog.tabs.setCurrentIndex(tab)
    visited = []
    while (focused := dialog.focusWidget()) not in visited:
        assert focused.accessibleName() or focused.text()
        visited.append(focused)
        writer.press("Tab")
    parts = [*dialog.findChildren(QAbstractButton), *dialog.findChildren(QLabel)]
    texts = [each.text() for each in parts if each.isVisible()]
    texts += map(dialog.tabs.tabText, range(5))
    letters = [QKeySequence.mnemonic(text).toString() for text in texts if "&" in text]
    assert len(letters) == len(set(letters))
