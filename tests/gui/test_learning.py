from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication

from assistant.gui import learning
from assistant.personal.profile import Profile, profile_path
from assistant.personal.settling import Change, Settling


def counts():
    with closing(Profile(profile_path())) as profile:
        return {word.key: word.uses for word in profile.words() if word.uses}


def stored():
    """Every word and context."""
    with closing(Profile(profile_path())) as profile:
        return str(profile.database.read("SELECT context, word FROM sequences")).lower()


def type_slowly(writer, text):
    for character in text:
        writer.press("Return") if character == "\n" else writer.type(character)
        writer.rest()


def test_a_repeated_misspelling_is_not_offered_before_or_after_a_restart(start_learning):
    for text in ("becuase becuase becuase bec", "bec"):
        writer = start_learning(bundled=True)
        type_slowly(writer, text)
        offered = [word.lower() for word in writer.bar]
        assert "because" in offered
        assert "becuase" not in offered
        writer.quit()


def test_a_name_is_offered_at_once_and_after_a_restart_once_used_again(start_learning):
    writer = start_learning()
    writer.type("we met Zorbina and then Zo")
    writer.accept("Zorbina")
    writer.quit()
    writer = start_learning()
    writer.type("the zo")
    assert "Zorbina" in writer.bar


def test_only_the_word_that_an_edit_ends_in_is_learned(start_learning):
    writer = start_learning(bundled=True)
    writer.type("with kindn")
    writer.accept("kindness")
    writer.window.words.learning.catch_up(last_word_too=True)
    for _ in "ness ":
        writer.press("Backspace")
        writer.rest()
    type_slowly(writer, "ly ")
    writer.quit()
    assert counts() == {"with": 1, "kindly": 1}
    assert "kindness" not in stored()


@pytest.mark.parametrize("is_learned_first", [False, True])
def test_undone_text_is_not_learned(start_learning, is_learned_first):
    writer = start_learning()
    writer.type("otters hold hands")
    if is_learned_first:
        writer.rest()
        assert counts() == {"otters": 1, "hold": 1}
    writer.press("Ctrl+Z")
    writer.quit()
    assert stored() == "[]"


def test_redone_text_is_learned_once(start_learning):
    writer = start_learning()
    writer.type("otters hold hands")
    for key in ("Ctrl+Z", "Ctrl+Y", "Ctrl+Z", "Ctrl+Y"):
        writer.rest()
        writer.press(key)
    writer.quit()
    assert counts() == {"otters": 1, "hold": 1, "hands": 1}


def test_closing_counts_the_last_word_and_nothing_counts_it_again(start_learning, tmp_path):
    writer = start_learning(file=tmp_path / "a.txt")
    writer.type("I like otters")
    writer.press("Ctrl+S", "Ctrl+S")
    writer.quit()
    assert counts() == {"i": 1, "like": 1, "otters": 1}

    writer = start_learning(file=tmp_path / "a.txt")
    writer.press("End", "Backspace")
    type_slowly(writer, "s.\nyes")
    writer.press("Ctrl+Home", "Right", "Right")
    type_slowly(writer, "love ")
    writer.press("Ctrl+S")
    writer.quit()
    assert counts() == {"i": 1, "like": 1, "otters": 1, "yes": 1, "love": 1}


def test_rearranging_what_was_learned_does_not_recount_it(start_learning):
    writer = start_learning()
    type_slowly(writer, "red fox, old owl ")
    writer.press("Ctrl+Left", "Ctrl+Left")
    type_slowly(writer, "\nan ")
    writer.press("Home", "Backspace")
    writer.quit()
    assert counts() == dict.fromkeys(["red", "fox", "an", "old", "owl"], 1)


@pytest.mark.parametrize("key", ["Ctrl+V", "Shift+Ins"])
def test_pasted_text_is_not_stored_even_as_context(start_learning, key):
    writer = start_learning()
    QApplication.clipboard().setText("😀 borrowed\nplumes ")
    writer.press(key)
    writer.type("mine")
    writer.quit()
    assert counts() == {"mine": 1}
    assert "plumes" not in stored()


def test_no_part_of_a_secret_reaches_the_disk(start_learning, home):
    writer = start_learning()
    type_slowly(writer, "use Xq7!blue or 4111 1111 1111 1111 at zed@mail.example now")
    writer.press("Home")
    type_slowly(writer, "Qzv9#k ")
    on_disk = b"".join(file.read_bytes() for file in home.glob("words.sqlite*")).lower()
    assert not [part for part in (b"xq", b"blue", b"4111", b"zed", b"qzv") if part in on_disk]
    writer.quit()
    assert set(counts()) == {"use", "or", "at", "now"}


def test_asking_for_suggestions_stores_nothing(start_learning):
    writer = start_learning()
    writer.page = "the cook s‸"
    for _ in range(100):
        writer.wait_for_bar()
    writer.quit()
    assert stored() == "[]"


def test_a_capital_that_starts_sentences_is_not_learned(start_learning):
    writer = start_learning()
    writer.type("The cook left. " * 20 + "In th")
    writer.rest()
    assert counts()["the"] == 20
    assert "the" in writer.bar


@pytest.mark.parametrize(
    "keys",
    [
        ("F12", *["Backspace"] * 11),
        ("Ctrl+A", "Ctrl+C", "Del"),
        ("Ctrl+A", "Ctrl+X", "Ctrl+V"),
        ("Ctrl+A", "Del", "Ctrl+Z", "Ctrl+A", "Del"),
    ],
)
def test_a_message_that_is_copied_or_cleared_is_learned_once(start_learning, keys):
    writer = start_learning()
    writer.type("tea, please")
    writer.press(*keys)
    writer.quit()
    assert counts() == {"tea": 1, "please": 1}


def test_a_new_page_settles_the_old_one(start_learning):
    writer = start_learning()
    writer.type("otters")
    writer.answering("Ctrl+N", "Don’t Save")
    writer.wait_for_engine()
    assert counts() == {"otters": 1}


def test_nothing_typed_during_a_pause_is_ever_stored(start_learning):
    writer = start_learning()
    writer.type("before sec")
    writer.press("Ctrl+L")
    assert "paused" in writer.window.status.paused.text()
    assert writer.window.status.paused.isVisible()
    type_slowly(writer, "ret hidden priv")
    writer.press("Ctrl+Z")
    writer.click(writer.window.status.paused)
    writer.press("Ctrl+Y")
    assert not writer.window.status.paused.isVisible()
    type_slowly(writer, "ate after")
    writer.quit()
    assert counts() == {"before": 1, "after": 1}
    assert not [part for part in ("sec", "hidden", "priv") if part in stored()]


def test_composing_text_is_learned_only_once_committed(start_learning):
    writer = start_learning()
    commit = QInputMethodEvent()
    commit.setCommitString("café ")
    for event in (QInputMethodEvent("cafe", []), commit, QInputMethodEvent("noir ", [])):
        QApplication.sendEvent(writer.editor, event)
        writer.rest()
    assert counts() == {}
    writer.editor.document().setModified(False)
    writer.window.close()
    writer.window.suggester.wait()
    assert counts() == {"café": 1}


def test_lessons_are_stored_while_the_window_is_open(start_learning, monkeypatch):
    monkeypatch.setattr(learning, "DELAY_MS", 10)
    writer = start_learning()
    writer.wait_for_engine()
    writer.type("otters swim")
    writer.wait_until(lambda: counts() == {"otters": 1})


def test_a_damaged_store_is_reported(start_learning):
    profile_path().write_bytes(b"not a database" * 100)
    writer = start_learning()
    writer.wait_until(lambda: "set aside" in writer.notice)


EDITS = st.tuples(
    st.integers(0, 30), st.integers(0, 2), st.text("ab \n", max_size=6), st.booleans()
)


@given(st.lists(EDITS, max_size=20))
def test_whatever_the_edits_the_words_learned_are_those_on_the_page(edits):
    settling, page, learned = Settling(2), "keep this\n", []

    def collect():
        lessons = settling.collect((0, 0))
        for use in lessons.taken_back:
            learned.remove(use)
        learned.extend(lessons.learned)

    for place, cut, typed, rests in edits:
        start = min(10 + place, len(page))
        tail = page[start + cut :]
        new = page[:start] + typed + tail
        settling.follow(Change(0, page.split("\n"), new.split("\n"), start, len(tail)), typed=True)
        page = new
        if rests:
            collect()
    collect()
    assert sorted(use.text.strip() for use in learned) == sorted(page.split()[2:])
