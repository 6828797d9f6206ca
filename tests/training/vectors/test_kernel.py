"""One update of the compiled kernel, against the same in plain numpy."""

import numpy as np
import pytest
from scipy.special import expit

from assistant.training.vectors.rows import as_records, as_vectors
from assistant.training.vectors.targets import hierarchical_softmax, negative_sampling
from assistant.training.vectors.windows import Windows

kernel = pytest.importorskip("assistant.training.vectors.kernel")

COUNTS = np.array([40.0, 20, 9, 7, 5, 3, 2, 1])
WORDS = np.array([5, 1, 3, 1, 6], np.int32)  # one comes twice
CENTRE, DRAW, RATE, DIMENSIONS, REACH = 2, 4, 0.1, 13, 2


@pytest.fixture(params=["hierarchical", "negative"])
def targets(request):
    if request.param == "hierarchical":
        return hierarchical_softmax(COUNTS)
    noise = np.array([7, 7, 7, 7, 0, 3, 2, 0, 7], np.int32)  # has the centre, and a word twice
    return negative_sampling(COUNTS, 4, np.random.default_rng(0))._replace(noise=noise)


def tables(place_count=0):
    rng = np.random.default_rng(1)
    return [rng.normal(0, 0.5, (n, DIMENSIONS)) for n in (len(COUNTS), len(COUNTS), place_count)]


def assert_kernel_gives(expected, targets, last=4, skipgram=False):
    start = tables(len(expected[2]))
    records = list(map(as_records, start))
    windows = Windows(WORDS, *np.array([[CENTRE], [0], [last]]))
    kernel.learn(*records, targets, windows, skipgram, DRAW, RATE)
    for table, wanted, before in zip(records, expected, start, strict=True):
        assert not wanted.size or np.abs(wanted - before).max() > 0.01
        np.testing.assert_allclose(as_vectors(table, DIMENSIONS), wanted, atol=5e-4)  # σ's table
        assert not table["vector"][:, DIMENSIONS:].any()


def predict(hidden, outputs, targets, rate=RATE):
    word = WORDS[CENTRE]
    own = slice(*targets.starts[word : word + 2])
    noise = [other for other in targets.noise[DRAW : DRAW + targets.negatives] if other != word]
    rows, answers = [*targets.outputs[own], *noise], [*targets.answers[own], *[0] * len(noise)]
    errors = rate * (answers - expit(outputs[rows] @ hidden))
    step = errors @ outputs[rows]
    np.add.at(outputs, rows, np.outer(errors, hidden))
    return step


def test_cbow(targets):
    inputs, outputs, _ = expected = tables()
    context = np.delete(WORDS, CENTRE)
    np.add.at(inputs, context, predict(inputs[context].mean(axis=0), outputs, targets))
    assert_kernel_gives(expected, targets)


def test_skipgram(targets):
    inputs, outputs, _ = expected = tables()
    for word in np.delete(WORDS, CENTRE):
        inputs[word] += predict(inputs[word], outputs, targets)
    assert_kernel_gives(expected, targets, skipgram=True)


@pytest.mark.parametrize(("last", "place_rows"), [(CENTRE, [0, 1]), (4, [2, 3, 4, 5])])
def test_by_place(targets, last, place_rows):
    inputs, outputs, places = expected = tables(3 * REACH)
    context = np.delete(WORDS[: last + 1], CENTRE)
    hidden = (places[place_rows] * inputs[context]).sum(axis=0).clip(min=0)
    rate = RATE / (1 + RATE * kernel.DAMPING * hidden @ hidden)
    step = predict(hidden, outputs, targets, rate) * (hidden > 0)
    for word, row in zip(context, place_rows, strict=True):
        inputs[word], places[row] = (
            inputs[word] + places[row] * step,
            places[row] + inputs[word] * step,
        )
    assert_kernel_gives(expected, targets, last)
