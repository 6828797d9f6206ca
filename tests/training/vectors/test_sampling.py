"""What the kernel is given: targets, and windows of text."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import expit

from assistant.training.corpus import Corpus
from assistant.training.vectors.targets import hierarchical_softmax, negative_sampling
from assistant.training.vectors.windows import Sentences, bags, chances_kept, sequences

TEXT = np.array([0, 1, 2, 3, 0, 4, 0, 5, 6, 0], np.int32)
ALWAYS = np.array([0, 1, 1, 1, 1, 1, 1], np.float32)


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def contexts(windows):
    return [windows.words[a : b + 1].tolist() for a, b in zip(*windows[2:], strict=True)]


def test_common_words_get_huffmans_short_codes():
    targets = hierarchical_softmax(np.array([45.0, 13, 12, 16, 9, 5]))
    assert np.diff(targets.starts).tolist() == [1, 3, 3, 3, 4, 4]


@given(st.lists(st.integers(0, 1000), min_size=2, max_size=40))
def test_the_tree_gives_probabilities_that_sum_to_one(counts):
    targets = hierarchical_softmax(np.array(counts, float))
    logits = np.random.default_rng(0).normal(size=len(counts))[targets.outputs]
    turns = expit(np.where(targets.answers, logits, -logits))
    assert np.multiply.reduceat(turns, targets.starts[:-1]).sum() == pytest.approx(1)


def test_noise_follows_counts_to_the_three_quarters(rng):
    copies = np.bincount(negative_sampling(np.array([16.0, 1.0]), 5, rng).noise)
    assert copies[0] / copies[1] == pytest.approx(8, rel=0.3)


def test_there_is_noise_enough_for_one_word(rng):
    assert len(negative_sampling(np.array([0.0, 1.0]), 100, rng).noise) >= 100


def test_only_common_words_are_thinned():
    chances = chances_kept(np.array([0, 999.0, 1.0]), 0.01)
    assert chances == pytest.approx([0, 0.11, 1], abs=0.001)


def test_bags_close_up_and_stay_inside_their_sentence(rng):
    without_two = ALWAYS * (np.arange(7) != 2)
    assert contexts(bags(TEXT, without_two, 1, rng)) == [[1, 3], [1, 3], [4], [5, 6], [5, 6]]


def test_sequences_keep_their_places_and_boundaries(rng):
    two_and_four = ALWAYS * np.isin(np.arange(7), [2, 4])
    assert contexts(sequences(TEXT, two_and_four, 9, 0, rng)) == [[0, 1, 2], [0, 4]]
    assert contexts(sequences(TEXT, two_and_four, 9, 1, rng)) == [[0, 1, 2, 3, 0], [0, 4, 0]]


def test_a_sentence_is_read_as_often_as_its_weight_says(rng):
    sentences = Sentences.of(Corpus(TEXT, np.repeat([3, 0.25, 1], [4, 2, 4]), 7))
    read = np.concatenate([text for _ in range(400) for text in sentences.epoch(rng)])
    assert np.bincount(read)[[1, 4, 5]] / 400 == pytest.approx([3, 0.25, 1], abs=0.06)


@given(st.integers(1, 6))
def test_parts_are_the_whole_text_in_order(count):
    parts = Sentences.of(Corpus(TEXT, np.ones(len(TEXT)), 7)).parts(count)
    assert len(parts) == count
    assert [token for part in parts for token in part.text()[:-1]] == TEXT[:-1].tolist()
