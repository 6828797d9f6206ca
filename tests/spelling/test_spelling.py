from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.spelling.channel import slip_costs
from assistant.spelling.costs import Costs, symbols_of

COSTS = Costs()


def slow_cost(typed, word, length):
    """The cheapest way to type the first `length` letters of `word`, by plain recursion."""
    symbols = symbols_of(word)

    @cache
    def cost(t, w):
        ways = [0] if t == w == 0 else []
        if t:
            ways.append(cost(t - 1, w) + COSTS.adding(typed, t - 1) + COSTS.at_start * (t == 1))
        if w:
            at_start = COSTS.at_start * (w == 1 and symbols[0] != "Q")
            ways.append(cost(t, w - 1) + COSTS.dropping[ord(symbols[w - 1])] + at_start)
        if t and w:
            slip = COSTS.replacing[ord(typed[t - 1]), ord(symbols[w - 1])]
            slip += COSTS.at_start * (t == w == 1)
            ways.append(cost(t - 1, w - 1) + slip * (typed[t - 1] != word[w - 1]))
        if t > 1 and w > 1 and typed[t - 2 : t] == word[w - 2 : w][::-1]:
            ways.append(cost(t - 2, w - 2) + COSTS.swap)
        return min(ways)

    return cost(len(typed), length)


letters = st.text("aeckphnts", min_size=1, max_size=7)


@given(letters, st.lists(letters, min_size=1, max_size=4))
def test_the_fast_alignment_matches_a_plain_one(typed, words):
    whole, beginning = slip_costs(typed, words, COSTS)
    each = [[slow_cost(typed, word, n) for n in range(len(word) + 1)] for word in words]
    assert whole == pytest.approx([costs[-1] for costs in each], abs=1e-3)
    assert beginning == pytest.approx(list(map(min, each)), abs=1e-3)


@pytest.mark.parametrize(
    ("before", "word"),
    [
        ("my fone", "phone"),
        ("It is nesess", "necessary"),
        ("I left becuz", "because"),
        ("in teh", "the"),
        ("see you tommor", "tomorrow"),
        ("It is realy", "really"),
        ("I am hsppy", "happy"),
        ("It is over their", "there"),
        ("I do not no", "know"),
        ("The dog wagged it's", "its"),
        ("I went to Lodnon", "London"),
        ("fone", "Phone"),
        ("nesess", "Necessary"),
        ("Frend", "Friend"),
    ],
)
def test_the_word_meant_is_offered(engine, before, word):
    assert word in engine.suggest(before)


def test_corrections_are_whole_words_other_than_the_one_written(engine):
    corrections = engine.corrections("I went too", " the shop")
    assert corrections[0] == "to"
    assert "too" not in corrections


def test_only_doubtful_words_are_marked(engine):
    text = "Becuase Kayleigh’s freind said colour, e.g. at www.xyzq.org or pa55wrd, qwzzkrb"
    marked = [text[start:end] for start, end in engine.doubtful_spans(text)]
    assert marked == ["Becuase", "freind", "qwzzkrb"]
