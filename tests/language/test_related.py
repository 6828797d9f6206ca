from dataclasses import replace

import numpy as np
import pytest

from assistant.language.prediction import Prediction
from assistant.language.related import neighbours, related_words, word_map
from assistant.language.semantics import Space
from assistant.text.context import gap_between


def related(model, text, count=5, hidden=()):
    before, word, after = text.split("|")
    prediction = Prediction(model.statistics, gap_between(before, after))
    return related_words(word, prediction, model.typing_weights, count, hidden)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("We live in a |big| house.", {"huge", "large"}),
        ("I was |scared|", {"afraid", "terrified"}),
        ("Please |start| the film.", {"begin"}),
    ],
)
def test_the_bundled_model_knows_synonyms(engine, text, wanted):
    assert wanted <= set(related(engine.model, text))


def test_other_forms_and_opposites_give_way(engine):
    near = {"bigger", "biggest", "small"}
    assert near <= set(neighbours(engine.model.statistics, "big", 8))
    assert near.isdisjoint(related(engine.model, "It was |big|"))


def test_the_sentence_decides_the_order(engine):
    assert "enormous" in related(engine.model, "It is an |huge| task.")
    assert "enormous" not in related(engine.model, "It is a |huge| task.")


def test_a_hidden_word_is_replaced(storyteller):
    first, *others = neighbours(storyteller.statistics, "anchor", 4)
    assert list(neighbours(storyteller.statistics, "Anchor", 3, {first})) == others
    assert first not in related(storyteller, "The |anchor|", 50, {first})


@pytest.mark.parametrize("word", ["zeppelin", "", ","])
def test_a_word_without_a_vector_has_nothing_near_it(storyteller, word):
    assert not neighbours(storyteller.statistics, word)
    assert not word_map(storyteller.statistics, word)
    assert not related(storyteller, f"The |{word}|")


def test_the_map_keeps_groups_apart(storyteller):
    places = word_map(storyteller.statistics, "anchor", 14)
    points = {place.word: np.array([place.x, place.y]) for place in places}
    assert (places[0].word, places[0].closeness, len(points)) == ("anchor", 1, 15)
    assert np.abs(list(points.values())).max() == pytest.approx(1)
    rope, farthest = (points[word] - points["anchor"] for word in ("rope", places[-1].word))
    assert 3 * np.hypot(*rope) < np.hypot(*farthest)


def test_a_space_of_one_dimension_is_mapped_on_a_line(sky):
    space = Space.of(
        np.where(sky.statistics.counts > 1, 1, -np.sign(sky.statistics.counts))[:, None]
    )
    places = word_map(replace(sky.statistics, semantics=space), "blue")
    assert {place.y for place in places} == {0}
    assert len({round(place.x, 3) for place in places}) == 2
