"""Probabilities worked by hand from "The sky is blue" and "The blue is a color"."""

from functools import partial

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.language.full import Counts
from assistant.language.storage import load_model, save_model
from assistant.language.table import Quantised


@pytest.fixture(params=["as trained", "saved and loaded"])
def statistics(request, sky, tmp_path):
    if request.param == "as trained":
        return sky.statistics
    save_model(sky, tmp_path / "sky.model")
    return load_model(tmp_path / "sky.model").statistics


def edges(statistics, distance):
    table, words = statistics.graphs[distance].edges, statistics.vocabulary.keys
    return {
        f"{words[row]} {words[column]}": weight
        for row in range(table.width)
        for column, weight in zip(*table.row(row), strict=True)
    }


def test_the_graphs_are_those_of_figures_4_and_5(statistics):
    assert edges(statistics, 0) == dict.fromkeys(
        ["the sky", "sky is", "is blue", "the blue", "blue is", "is a", "a color"], 1
    )
    assert edges(statistics, 1) == {"the is": 2, "sky blue": 1, "blue a": 1, "is color": 1}
    assert edges(statistics, 2) == {"the blue": 1, "the a": 1, "blue color": 1}


def test_a_graph_term_compares_sightings_with_chance(statistics):
    the, is_ = statistics.vocabulary.ids(["the", "is"])
    counts = Counts.of(statistics.graphs[1], the, np.array([[is_]]))
    # Of five edges, two leave "the" and two reach "is": chance gives 4/5 where 2 were seen.
    assert counts.log_lift(smoothing=1) == pytest.approx([np.log(3 / 1.8)])


def test_kneser_ney(statistics):
    # There are ten different bigrams, and one ends in "sky". Twelve unseen marks count a half each.
    unigram = 1 / 16
    # "the" was followed once each by "sky" and "blue", and a single count is discounted by 0.75.
    after_the = 0.25 / 2 + 0.75 * unigram
    opening = 0.25 / 2 + 0.75 * after_the
    boundary, the, sky = statistics.vocabulary.ids(["<s>", "the", "sky"])
    assert statistics.ngrams.probability([], sky) == pytest.approx(unigram)
    assert statistics.ngrams.probability([the], sky) == pytest.approx(after_the)
    assert statistics.ngrams.probability([boundary, the], sky) == pytest.approx(opening)


@given(st.data())
def test_a_distribution_sums_to_one_and_agrees_with_single_lookups(storyteller, data):
    ngrams, vocabulary = storyteller.statistics.ngrams, storyteller.statistics.vocabulary
    words = st.sampled_from(["<s>", "the", "cook", "saw", ",", "and", "that", "was", "zebra"])
    history = vocabulary.ids(data.draw(st.lists(words, max_size=4))).tolist()
    distribution = ngrams.distribution(history)
    assert distribution.sum() == pytest.approx(1, abs=0.03)
    assert distribution == pytest.approx(ngrams.probability(history, np.arange(len(vocabulary))))


@given(st.lists(st.floats(1e-7, 1), min_size=1))
def test_quantising_moves_no_probability_by_more_than_seven_percent(values):
    assert Quantised.of(np.array(values))[:] == pytest.approx(values, rel=0.07)


@pytest.mark.parametrize("space", ["semantics", "topics"])
def test_words_of_one_subject_lie_together(storyteller, space):
    ids = storyteller.statistics.vocabulary.ids
    found = getattr(storyteller.statistics, space)
    closeness = partial(found.closeness, centre=found.centre(ids(["sailor"])))
    assert closeness(ids(["boat", "rope"])).min() > 0.8
    assert closeness(ids(["oven", "rose"])).max() < 0.3
