import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.text.context import rest_of_word, typed_word
from assistant.text.edits import accept, after_automatic_space

texts = st.text(st.sampled_from("ab É😀4 \n\u00a0'’\"“”(),.-"), max_size=12)
words = st.sampled_from(["a", "word", "don’t", "Éa"])


def applied(edit, before, after):
    kept = before[: len(before) - edit.erase_before]
    return kept + edit.insert, edit.keep_after + after[edit.erase_after :]


@pytest.mark.parametrize(
    ("page", "word", "expected"),
    [
        ("‸", "I", "I ‸"),
        ("a ‸dog", "big", "a big ‸dog"),
        ("a bi‸\u00a0dog", "big", "a big\u00a0‸dog"),
        ("hel‸\nnext", "hello", "hello ‸\nnext"),
        ("do‸n't go", "didn't", "didn't ‸go"),
        ("don’‸", "don’t", "don’t ‸"),
        ("cafe\u0301‸", "cafés", "cafés ‸"),
        ("Yes,‸", "I", "Yes, I ‸"),
        ("Done.‸", "The", "Done. The ‸"),
        ("take 4‸", "pills", "take 4 pills ‸"),
        ("the 1990‸", "s", "the 1990s ‸"),
        ('"Hi"‸', "she", '"Hi" she ‸'),
        ('said "‸', "hello", 'said "hello ‸'),
        ("said '‸", "hello", "said 'hello ‸"),
        ("and/‸", "or", "and/or ‸"),
        ("¿‸", "Qué", "¿Qué ‸"),
        ("hel‸, you", "hello", "hello‸, you"),
        ("(hel‸)", "hello", "(hello‸)"),
        ('"hel‸"', "hello", '"hello‸"'),
        ('so ‸"no"', "say", 'so say ‸"no"'),
        ("we‸-known", "well", "well‸-known"),
    ],
)
def test_accepting(page, word, expected):
    before, after = page.split("‸")
    assert "‸".join(applied(accept(before, after, word), before, after)) == expected


@pytest.mark.parametrize(
    ("page", "character", "expected"),
    [
        ("hello ‸", " ", "hello ‸"),
        ("hello ‸", "\n", "hello\n‸"),
        ("big ‸dog", ",", "big, ‸dog"),
        ("Ann ‸", "’", "Ann’‸"),
        ("Ann ‸dog", "'", "Ann'‸ dog"),
        ('"hello ‸', '"', '"hello" ‸'),
        ("“hello ‸", "”", "“hello” ‸"),
        ("'I don't. ‸", "'", "'I don't.' ‸"),
    ],
)
def test_keys_that_change_an_automatic_space(page, character, expected):
    before, after = page.split("‸")
    edit = after_automatic_space(before, after, character)
    assert "‸".join(applied(edit, before, after)) == expected


@pytest.mark.parametrize(
    ("before", "character"),
    [
        ("a ", "b"),
        ("a ", "4"),
        ("a ", "("),
        ("a ", "-"),
        ("she said ", '"'),
        ('"Hi," she said ', '"'),
        ('a 5" nail and ', '"'),
        ('"unclosed\nshe said ', '"'),
        ("don't say, ", "'"),
    ],
)
def test_keys_that_leave_an_automatic_space_alone(before, character):
    assert after_automatic_space(before, "", character) is None


@pytest.mark.parametrize(
    ("before", "word", "saved"), [("", "hello", 5), ("hel", "hello", 2), ("hello", "he", 0)]
)
def test_keys_saved_count_the_space_and_the_accepting_key(before, word, saved):
    assert accept(before, "", word).keys_saved == saved


@given(texts, texts, words)
def test_accepting_replaces_the_word_at_the_caret_and_otherwise_only_adds_spaces(
    before, after, word
):
    kept_before = before.removesuffix(typed_word(before))
    kept_after = after.removeprefix(rest_of_word(before, after))
    result = "".join(applied(accept(before, after, word), before, after))
    assert result in {
        f"{kept_before}{lead}{word}{space}{kept_after}" for lead in ("", " ") for space in ("", " ")
    }


@given(texts, texts, words)
def test_accepting_never_doubles_a_space(before, after, word):
    result = "".join(applied(accept(before, after, word), before, after))
    assert result.count("  ") == before.count("  ") + after.count("  ")


@given(texts, texts, st.sampled_from(" \n,.?)\"'”a"))
def test_the_next_key_moves_nothing_but_the_automatic_space(written, after, character):
    if edit := after_automatic_space(written + " ", after, character):
        result = "".join(applied(edit, written + " ", after))
        typed = character.strip(" ")
        assert result in {written + typed + space + after for space in ("", " ")}
