import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.errors import AssistantError
from assistant.gui.arrangement import arrange

WORDS = "her help he hello held helm here"
rankings = st.lists(st.sampled_from(WORDS.split()), unique=True, max_size=5)


def best_of(writer):
    return [slot.word for slot in writer.window.bar.slots if slot.is_best]


def test_an_empty_page_has_a_full_bar_that_shows_its_keys(start):
    writer = start(WORDS)
    assert writer.bar == ["her", "help", "he", "hello", "held"]
    slots = writer.window.bar.slots
    assert [slot.caption() for slot in slots] == ["F1  ·  Tab", "F2", "F3", "F4", "F5"]
    assert slots[1].accessibleName() == "help, 2 of 5"


def test_a_word_keeps_its_slot_and_tab_takes_the_best(start):
    writer = start(WORDS)
    writer.type("he")
    assert writer.bar[1] == "help"
    writer.type("l")
    assert writer.bar == ["helm", "help", "", "hello", "held"]
    assert best_of(writer) == ["help"]
    writer.press("Tab")
    assert writer.page == "help ‸"
    assert writer.bar == ["her", "help", "he", "hello", "held"]


def test_a_setting_gives_strict_rank_order(start):
    writer = start(WORDS, rank_order=True)
    writer.wait_for_bar()
    writer.type("hel")
    assert writer.bar == ["help", "hello", "held", "helm", ""]


def test_a_word_keeps_its_slot_when_its_capitals_change():
    assert arrange(["HEAR", "HELP"], 2, shown=["Help", "Hi"]) == ["HELP", "HEAR"]


@given(rankings, rankings)
def test_arranging_never_changes_which_words_appear(earlier, ranked):
    shown = arrange(earlier, 5)
    slots = arrange(ranked, 5, shown)
    assert sorted(filter(None, slots)) == sorted(ranked)
    assert all(slots.index(word) == shown.index(word) for word in set(earlier) & set(ranked))


@pytest.mark.parametrize("count", [1, 5, 9])
def test_slots_never_change_width_or_place(start, count):
    writer = start(f"a {'w' * 80} &Save <b>", slots=count)
    assert len(writer.bar) == count
    places = [slot.geometry() for slot in writer.window.bar.slots]
    for letter in "wx":
        writer.type(letter)
        writer.wait_for_bar()
        writer.window.grab()
        assert [slot.geometry() for slot in writer.window.bar.slots] == places
    assert max(place.width() for place in places) - min(place.width() for place in places) <= 1


def test_large_text_takes_more_rows_and_the_words_stay(start):
    writer = start("a b c d e", text_size=28)
    writer.wait_for_bar()
    rows = []
    for width in (1800, 800):
        writer.window.resize(width, 700)
        writer.wait_for_bar()
        rows.append(len({slot.y() for slot in writer.window.bar.slots}))
    assert rows[0] == 1 < rows[1]
    assert writer.window.bar.words() == list("abcde")


def test_a_stale_bar_inserts_the_word_that_it_shows(start):
    writer = start("this them the")
    writer.type("th")
    writer.wait_for_bar()
    writer.engine.running.clear()
    writer.type("e")
    writer.press("F2")
    assert writer.page == "them ‸"


def test_a_slow_engine_delays_no_letter_and_its_late_replies_are_dropped(start, qtbot):
    writer = start("tea the them")
    writer.wait_for_bar()
    shown = []
    writer.window.suggester.replied.connect(lambda reply: shown.append(reply.words))
    writer.engine.running.clear()
    writer.type("t")
    writer.wait_until(lambda: ("t", "") in writer.engine.asked)
    for letter in "hem":
        writer.type(letter)
        qtbot.wait(1)
    assert writer.page == "them‸"
    writer.engine.running.set()
    writer.wait_until(lambda: bool(shown))
    assert shown == [("them",)]
    assert writer.engine.asked[-2:] == [("t", ""), ("them", "")]


def test_an_engine_that_throws_empties_the_bar_logs_no_text_and_recovers(start, caplog):
    writer = start("secrets")
    writer.wait_for_bar()
    typed = "secret"
    writer.engine.error = KeyError(typed)
    writer.type(typed)
    assert writer.bar == [""] * 5
    assert "failed" in writer.window.status.message.text()
    assert "KeyError" in caplog.text
    assert typed not in caplog.text
    writer.engine.error = None
    writer.type("s")
    assert writer.bar[0] == "secrets"


def test_a_model_that_cannot_be_loaded_gives_way_to_the_bundled_one(start, engine_of):
    def load(model, *_):
        if model:
            raise AssistantError("It is damaged")
        return engine_of("bundled")

    writer = start(loader=load, model="mine.model")
    assert writer.bar[0] == "bundled"
    assert "built-in" in writer.notice
    assert "It is damaged" in writer.notice


def test_without_any_model_the_editor_still_works(start):
    def load(*_):
        raise MemoryError

    writer = start(loader=load)
    writer.type("hello")
    assert writer.bar == [""] * 5
    assert writer.page == "hello‸"
    assert "no suggestions" in writer.notice
    assert "not enough memory" in writer.notice


def test_keys_saved_add_up(start):
    writer = start("hello world")
    writer.type("he")
    writer.accept("hello")
    writer.accept("world")
    assert writer.window.status.keys_saved.text() == "8 keys saved"
