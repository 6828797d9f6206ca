"""What the bundled model offers."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.engine import Engine
from assistant.text.tokens import key


def offered(engine, text, count=5):
    before, _, after = text.partition("‸")
    return engine.suggest(before, after, count)


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("in th", "the"),
        ("in lon", "London"),
        ("so i", "I"),
        ("Come H", "Here"),
        ("COME HE", "HERE"),
        ("Done. ", "The"),
        ('He said. "', "I"),
        ("Ask Dr. Lee about th", "the"),
        ("Fruit, e.g. ap", "apples"),
        ("Dont", "Don't"),
        ("I don’", "don’t"),
        ("It’s fine, I do", "don’t"),
        ("in a cafe", "café"),
        ("cafe", "Café"),
        ("PLEASE HELP ME ", "WITH"),
        ("Pears etc. a", "and"),
        ("my ipho", "iPhone"),
        ("my favou", "favourite"),
        ("my favo", "favorite"),
        ("I am ga", "gay"),
        ("my vagi", "vagina"),
        ("I need a cathe", "catheter"),
        ("Oh 😀 hel", "hello"),
        ("a well-kn", "known"),
        ("a bi‸ dog", "big"),
    ],
)
def test_is_offered(engine, text, word):
    assert word in offered(engine, text)


def test_words_after_the_caret_count(engine):
    assert offered(engine, "I would like a ‸ of tea")[0] == "cup"
    assert "cup" not in offered(engine, "I would like a ‸ of paper")


@pytest.mark.parametrize("text", ["", "Yes, ", "I   ", "qzxv ", "3.14 ", "\n\n"])
def test_the_bar_is_full_between_words(engine, text):
    assert len(offered(engine, text, 9)) == 9


def test_extra_spaces_change_nothing(engine):
    assert offered(engine, "I   ") == offered(engine, "I ")


def test_a_typed_apostrophe_is_meant(engine):
    assert all(word.startswith("we'") for word in offered(engine, "so we'", 3))


@pytest.mark.parametrize("typo", ["recieve", "definately", "teh", "becuase", "alot", "dont"])
def test_typos_are_not_words(engine, typo):
    assert typo not in offered(engine, f"so {typo}", 50)


def test_obscenities_need_the_setting_and_slurs_are_never_offered(engine):
    frank = Engine(engine.model, offer_obscenities=True)
    assert "shit" not in offered(engine, "oh shi", 50)
    assert "shit" in offered(frank, "oh shi")
    assert "retards" not in offered(frank, "those retard", 50)


@given(st.text(max_size=30) | st.text("the aI'’.é\n", max_size=12), st.text(max_size=10))
def test_any_text_gets_one_slot_a_word(engine, before, after):
    words = engine.suggest(before, after)
    assert len(set(map(key, words))) == len(words) <= 5
