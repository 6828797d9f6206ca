import os
from dataclasses import replace

import numpy as np
import pytest
from scipy import sparse

from assistant.engine import Engine
from assistant.errors import AssistantError
from assistant.language import full
from assistant.language.storage import save_model
from assistant.language.weights import Weights
from assistant.progress import SILENT
from assistant.text.tokens import tokenize
from assistant.training import corpus
from assistant.training.decomposition import leading_vectors
from assistant.training.descent import Batch, loss_and_gradient
from assistant.training.examples import typing_examples
from assistant.training.options import Options
from assistant.training.train import train


def test_tuning_learns_what_the_ngram_cannot_see(storyteller):
    untuned = Engine(replace(storyteller, typing_weights=full.UNTUNED))
    pages = {
        "The cook saw the oven, the soup and the spoon that was in the ": "kitchen",
        "The pilot saw the boat, the rope and the mast that was in the ": "harbour",
        "The farmer saw the rose, the seed and the lawn that was in the ": "garden",
    }
    assert {page: Engine(storyteller).suggest(page)[0] for page in pages} == pages
    assert len({untuned.suggest(page)[0] for page in pages}) == 1


def test_the_gradient_matches_finite_differences(storyteller, stories):
    passage, rng = tokenize(stories[:3000]), np.random.default_rng(0)
    batch = Batch.of(typing_examples(storyteller.statistics, [passage], rng, SILENT))
    names = storyteller.typing_weights
    weights = Weights(dict.fromkeys(names.strength, 0.2), dict.fromkeys(names.smoothing, 2.0))
    _, gradient = loss_and_gradient(batch, weights)

    def slope(part, name, nudged):
        def loss(step):
            values = getattr(weights, part)
            changed = replace(weights, **{part: values | {name: nudged(values[name], step)}})
            return loss_and_gradient(batch, changed)[0]

        return (loss(0.01) - loss(-0.01)) / 0.02

    for name, derivative in gradient.strength.items():
        assert derivative == pytest.approx(slope("strength", name, float.__add__), abs=1e-3)
    for name, derivative in gradient.smoothing.items():
        expected = slope("smoothing", name, lambda value, step: value * float(np.exp(step)))
        assert derivative == pytest.approx(expected, abs=1e-4)


def test_the_same_seed_gives_the_same_file_on_any_number_of_cores(
    trained_on, stories, storyteller, tmp_path, monkeypatch
):
    monkeypatch.setattr(os, "cpu_count", lambda: 5)
    save_model(storyteller, tmp_path / "first")
    save_model(trained_on(stories, dimensions=4), tmp_path / "second")
    assert (tmp_path / "first").read_bytes() == (tmp_path / "second").read_bytes()


def test_counting_in_shards_changes_no_count(trained_on, stories, storyteller, monkeypatch):
    monkeypatch.setattr(corpus, "_SHARD_TOKENS", 3000)
    sharded, whole = trained_on(stories, dimensions=4).statistics, storyteller.statistics
    for ours, theirs in zip(sharded.ngrams.levels, whole.ngrams.levels, strict=True):
        assert np.array_equal(ours.shares.keys, theirs.shares.keys)
    for ours, theirs in zip(sharded.graphs, whole.graphs, strict=True):
        assert np.array_equal(ours.edges.values[:], theirs.edges.values[:])


def test_the_randomised_decomposition_matches_the_exact_one():
    rng = np.random.default_rng(0)
    table = sparse.random_array((400, 60), density=0.1, rng=rng).toarray() * 0.8 ** np.arange(60)
    vectors, values = leading_vectors(lambda block: table.T @ (table @ block), 60, 5, 0, SILENT)
    _, singular, exact = np.linalg.svd(table)
    assert values == pytest.approx(singular[:5] ** 2, rel=1e-3)
    assert abs(exact[:5] @ vectors) == pytest.approx(np.eye(5), abs=1e-2)


@pytest.mark.parametrize(("tea", "best"), [(5, "tea"), (0.2, "milk")])
def test_a_heavier_source_wins(tea, best):
    page = "I would like some {} now.\n".format
    model = train([(page("tea") * 3, tea), (page("milk") * 3, 1)], Options())
    assert Engine(model).suggest("I would like some ")[0] == best


@pytest.mark.parametrize(
    ("text", "before", "word"),
    [
        ("Hello", "", "Hello"),
        ("Я люблю свежий хлеб. Он живёт в Москве.", "Он живёт в мо", "Москве"),
        ("मुझे हिन्दी पसंद है।", "मुझे हि", "हिन्दी"),
        ("Ο δρόμος είναι μακρύς.", "Ο δρομ", "δρόμος"),
        ("word " * 500, "word ", "word"),
    ],
    ids=range(5),
)
def test_any_short_text_trains(trained_on, text, before, word):
    assert Engine(trained_on(text)).suggest(before)[0] == word


@pytest.mark.parametrize("text", ["", "12 34 ... !"])
def test_no_usable_text_is_an_error(trained_on, text):
    with pytest.raises(AssistantError, match="no usable text"):
        trained_on(text)


def test_a_word_list_adds_real_words_and_drops_typos(trained_on, tmp_path):
    (tmp_path / "list").write_text("I\ndon't\nreceive\nletters\nfrom\nLondon\ncolour\n")
    (tmp_path / "typos").write_text("Alot and zzz,\r\nyyy\r\n")
    text = "I don't receive letters from London. " * 300 + "I dont recieve alot from london. " * 16
    model = trained_on(text, word_lists=(tmp_path / "list",), exclude=(tmp_path / "typos",))
    assert model.statistics.vocabulary.forms[-7:] == (
        *("colour", "don't", "from", "I", "letters", "London", "receive"),
    )
    assert model.statistics.counts[model.statistics.vocabulary.id("don't")] == 316
