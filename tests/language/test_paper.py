"""The paper's equations, worked by hand on "The sky is blue" and "The blue is a color"."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.engine import Engine
from assistant.language import paper
from assistant.language.semantics import Space
from assistant.language.surroundings import Surroundings
from assistant.language.weights import PaperWeights
from assistant.text.context import Gap
from assistant.training.options import LAMBDA_BOUNDS, TuningOptions
from assistant.training.paper_descent import descend, equalised, error_and_gradient, random_start


def evidence(model, before, after, options, history=2):
    statistics = model.statistics
    around = Surroundings.of(Gap(tuple(before.split()), tuple(after.split())), statistics)
    return paper.gather(statistics, around, statistics.vocabulary.ids(options.split()), history)


def test_naive_bayes_on_both_sides(sky):
    found = evidence(sky, "The sky", "a", "is blue")
    floor = paper.FLOOR
    assert found.prior == pytest.approx([2 / 9, 2 / 9])
    # "is" follows "sky" once and "blue" once; two words after "the" it stands both times.
    assert found.before == pytest.approx(np.array([[1 / 2, floor], [1, floor]]))
    assert found.after == pytest.approx(np.array([[1 / 2, floor], [1, 1]]))
    product = np.exp(paper.log_bayes(found, PaperWeights(1, before=(2,), after=(0.5,))))
    assert product[0] == pytest.approx(2 / 9 * (1 / 2) ** (1 / 2) * 1**2 * (1 / 2) ** 2)


def test_similarity_is_the_mean_inverse_distance_between_unit_vectors():
    space = Space.of(np.array([[3.0, 0], [0, 5], [-1, 0], [0, 0]]))
    similarity = paper.similarity(space, np.array([0, 1, 3]), np.array([0, 2, 3]))
    beside = 1 / (2**0.5 + 1)
    assert similarity == pytest.approx([(1 + beside) / 2, (1 / 3 + beside) / 2, 0], abs=1e-3)


def test_equalisation_as_in_the_papers_example_and_with_ties():
    assert paper.equalise(np.array([0.5, 0.15, 0.3, 0.05])) == pytest.approx([0.4, 0.2, 0.3, 0.1])
    assert paper.equalise(np.array([7.0, 1, 1])) == pytest.approx([3 / 6, 1.5 / 6, 1.5 / 6])


def test_alpha_weighs_naive_bayes_against_lsa():
    found = paper.Evidence(np.array([0.9, 0.1]), *np.ones((2, 1, 2)), np.array([0.2, 0.7]))
    assert paper.hybrid(found, PaperWeights(1, (), ())) == pytest.approx([2 / 3, 1 / 3])
    assert paper.hybrid(found, PaperWeights(0.25, (), ())) == pytest.approx([5 / 12, 7 / 12])


def random_evidence(rng, history):
    return paper.Evidence(rng.random(5), *rng.random((2, history, 5)), rng.random(5))


@given(st.integers(0, 1000), st.integers(2, 5))
def test_the_derivatives_match_finite_differences_with_ranks_and_gamma_frozen(seed, history):
    rng = np.random.default_rng(seed)
    terms = equalised(random_evidence(rng, history))
    point = rng.uniform(0.5, 1, 2 * history - 1)

    def weights(values):
        return PaperWeights(values[0], tuple(values[1:history]), tuple(values[history:]))

    log_gamma = np.logaddexp.reduce(paper.log_bayes(terms, weights(point)))
    _, gradient = error_and_gradient(terms, 2, weights(point))

    def error(values):
        return error_and_gradient(terms, 2, weights(values), log_gamma)[0]

    slopes = [
        (error(point + step) - error(point - step)) / 2e-7 for step in 1e-7 * np.eye(len(point))
    ]
    assert [gradient.alpha, *gradient.before, *gradient.after] == pytest.approx(slopes, abs=1e-6)


def test_descent_turns_to_the_part_that_is_right_and_stays_in_bounds():
    rng = np.random.default_rng(0)
    found = [random_evidence(rng, 15) for _ in range(40)]
    examples = [(each, int(each.similarity.argmax())) for each in found]
    options = TuningOptions("paper", 15, epochs=10, alpha_rate=0.5, lambda_rate=5)
    *_, (error, weights) = descend(examples, random_start(15, rng), options)
    assert 0 <= weights.alpha < 0.5
    assert np.isfinite(error)
    assert LAMBDA_BOUNDS[0] <= min(weights.before) <= max(weights.before) <= LAMBDA_BOUNDS[1]


def test_it_can_drive_the_suggestions(storyteller):
    page = "The pilot saw the boat, the rope and the "
    bayes = Engine(replace(storyteller, paper_weights=PaperWeights(1, (1, 1), (1, 1))))
    latent = Engine(replace(storyteller, paper_weights=PaperWeights(0, (1, 1), (1, 1))))
    assert bayes.suggest(f"{page}mast that was ")[0] == "in"
    assert latent.suggest(f"{page}s")[0] == "sailor"
