import numpy as np
import pytest
from scipy.stats import ortho_group

from assistant.language.semantics import unit
from assistant.training.vectors.combination import aligned, combined, part_weights

WORDS, DIMENSIONS = 300, 10


@pytest.fixture
def truth():
    return unit(np.random.default_rng(0).normal(size=(WORDS, DIMENSIONS)))


@pytest.fixture
def parts(truth):
    """Noisy copies, all but the first on axes of their own."""
    rng = np.random.default_rng(1)
    turns = [np.eye(DIMENSIONS), *ortho_group.rvs(DIMENSIONS, 2, random_state=rng)]
    noises = (0.15, 0.1, 0.3)
    return [
        (truth + rng.normal(0, noise, truth.shape)) @ turn
        for turn, noise in zip(turns, noises, strict=True)
    ]


def test_aligned_parts_combine_into_something_nearer_the_truth(parts, truth):
    def agreement(spaces):
        vectors = combined(spaces, part_weights(spaces, np.arange(20)))
        return (unit(vectors) * truth).sum(axis=1).mean()

    assert agreement(aligned(parts, np.ones(WORDS))) > agreement(parts[:1]) > agreement(parts)


def test_no_other_weights_do_better(parts):
    spaces, topic = aligned(parts, np.ones(WORDS)), np.arange(10)

    def error(weights):
        scaled = [a * space[topic] for a, space in zip(weights, spaces, strict=True)]
        return (np.diff(scaled, axis=0) ** 2).sum()

    best = part_weights(spaces, topic)
    rivals = np.random.default_rng(2).dirichlet([20, 20, 20], 2000)
    assert best.sum() == pytest.approx(1)
    assert error(best) <= min(map(error, rivals))


def test_without_topic_words_the_parts_count_alike(parts):
    assert part_weights(parts, np.arange(0)) == pytest.approx([1 / 3] * 3)


def test_a_word_in_one_part_keeps_that_parts_direction(parts):
    parts[0][7] = parts[2][7] = 0
    spaces = aligned(parts, np.ones(WORDS))
    vectors = unit(combined(spaces, np.array([0.5, 0.2, 0.3])))
    assert vectors[7] == pytest.approx(spaces[1][7], abs=1e-5)
