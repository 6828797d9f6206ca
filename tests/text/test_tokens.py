import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.text.context import gap_between, rest_of_word, typed_word
from assistant.text.tokens import MARKS, WORD, count_words, is_word, key, tokenize

prose = st.lists(st.sampled_from([*"abI é'’.,?\"(-3@\n😀", "\u0301", "Dr. "])).map("".join)


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("Yes, I don’t.", "Yes , I don’t <s>"),
        ('He said "no." Then left', 'He said " no " <s> Then left'),
        ("Dr. Lee, e.g. this", "Dr Lee , <?> this"),
        ("pears etc. on the 4th", "pears etc on the <n> th"),
        ("Xq7!blue Kwy#Plonk $ecret clinic.org/me", "<?> <?> <?> <?>"),
        ("So do I. J. Smith too", "So do I <s> J Smith too"),
        ("well-known -- 3.14 at 4:30", "well - known — <n> at <n>"),
        ("wait... see me@example.com", "wait … see <?>"),
        ("one\r\ntwo\u2029three", "one <s> two <s> three"),
        ("मैं हिन्दी बोलता हूँ।", "मैं हिन्दी बोलता हूँ <s>"),
        ("the dogs' 'bowl'", "the dogs bowl"),
    ],
)
def test_tokens(text, tokens):
    assert tokenize(text) == tokens.split()


@given(st.text() | prose)
def test_every_token_is_a_mark_or_a_word_of_the_text(text):
    for token in tokenize(text):
        assert token in MARKS or (token in text and is_word(token) and WORD.fullmatch(token))


@given(prose, prose)
def test_a_space_separates_texts_completely(left, right):
    assert tokenize(f"{left} {right}") == tokenize(left) + tokenize(right)


@given(prose.filter(lambda text: "<?>" not in tokenize(text)))
def test_the_word_being_typed_is_the_last_that_training_would_see(text):
    if typed := typed_word(text):
        assert text.endswith(typed)
        assert tokenize(text)[-1] == typed.rstrip("'’")


@pytest.mark.parametrize(
    ("text", "typed", "rest"),
    [
        ("a hel‸lo b", "hel", "lo"),
        ("don‸’t", "don", "’t"),
        ("don’‸", "don’", ""),
        ("'hel‸' b", "hel", ""),
        ("4t‸", "t", ""),
        ("a ‸dog", "", ""),
    ],
)
def test_the_word_at_the_caret(text, typed, rest):
    before, after = text.split("‸")
    assert (typed_word(before), rest_of_word(before, after)) == (typed, rest)


def test_a_following_paragraph_is_not_context():
    assert gap_between("I like ", "\nNext line").after == ()
    assert gap_between("I like ", " a lot.").after == ("a", "lot", "<s>")


def test_one_key_for_every_way_of_writing_a_word():
    assert key("CAFE\u0301’S") == key("café's")


def test_word_count():
    assert count_words("A well-known fact — 3.14\nisn’t pi.") == 6


def test_an_endless_run_of_accents_is_no_word():
    assert tokenize("a" + "\u0301\u0316" * 1000 + " cat") == ["<?>", "cat"]
