"""The graph against plain numpy, and everything that the cache spares against reading afresh."""

import random

import numpy as np
import pytest
from scipy.special import expit, softmax

from assistant.jobs.neural import install
from assistant.neural.cache import BRANCH_SLOTS, CHUNK, Cache
from assistant.neural.checkpoint import Checkpoint
from assistant.neural.gaps import GapReader
from assistant.neural.installation import verified_shape
from assistant.neural.network import Network
from assistant.neural.pieces import Pieces

PRIMER = (0, 7, 8)


def text(length, seed=0):
    return tuple(random.Random(seed).choices(range(1, 250), k=length))


def forward(checkpoint, tokens):
    """Llama, as it is defined: the next token's probabilities after each token."""
    shape, weights, count = checkpoint.shape(), checkpoint.weights, len(tokens)
    half = shape.head_size // 2
    turns = np.exp(1j * np.outer(range(count), shape.rope_theta ** -(np.arange(half) / half)))

    def normalised(x, name):
        return x / np.sqrt((x**2).mean(axis=1, keepdims=True) + shape.epsilon) * weights(name)

    def heads(x, name):
        split = (x @ weights(name).T).reshape(count, -1, shape.head_size).transpose(1, 0, 2)
        return split.repeat(shape.heads // len(split), axis=0)

    def rotated(x):
        turned = (x[..., :half] + 1j * x[..., half:]) * turns
        return np.concatenate([turned.real, turned.imag], axis=-1)

    state = weights("embed_tokens")[list(tokens)]
    for layer in (f"layers.{number}" for number in range(shape.layers)):
        x = normalised(state, f"{layer}.input_layernorm")
        q, k, v = (heads(x, f"{layer}.self_attn.{each}_proj") for each in "qkv")
        scores = rotated(q) @ rotated(k).transpose(0, 2, 1) / np.sqrt(shape.head_size)
        attended = softmax(np.where(np.tri(count), scores, -np.inf), axis=-1) @ v
        state = state + np.hstack(attended) @ weights(f"{layer}.self_attn.o_proj").T
        x = normalised(state, f"{layer}.post_attention_layernorm")
        gate, up = (x @ weights(f"{layer}.mlp.{each}_proj").T for each in ("gate", "up"))
        state = state + (gate * expit(gate) * up) @ weights(f"{layer}.mlp.down_proj").T
    return softmax(normalised(state, "norm") @ weights("embed_tokens").T, axis=1)


def distance(one, other):
    return np.abs(np.log(one) - np.log(other)).mean()


@pytest.fixture
def afresh(network_of):
    network = network_of()

    def after_each(tokens):
        return network.read(tokens, np.tri(len(tokens), dtype=bool), range(len(tokens)))

    return after_each


def move(cache, page):
    """The number of passes that it took."""
    return len(list(cache.move_to(page)))


def test_the_graph_is_llama_but_for_rounding(publish, afresh):
    tokens = text(40)
    expected = forward(Checkpoint(publish()), tokens)
    assert distance(afresh(tokens), expected) < 0.06
    assert distance(expected[1:], expected[:-1]) > 0.6  # so that bound says something


def test_any_series_of_edits_and_tries_agrees_with_reading_afresh(network_of, afresh):
    rng, cache, page = random.Random(1), Cache(network_of(), PRIMER), ()
    for _ in range(120):
        tried = rng.choice(list(cache.next))
        typed = tuple(rng.choices([1, 2, 3], k=rng.choice([0, 0, 1, 2 * CHUNK])))
        page = rng.choice([page + tried + typed, page[: rng.randint(0, len(page))] + typed])[:80]
        if rng.random() < 0.2:  # a newer request cuts a reading short
            next(cache.move_to(page + text(40)), None)
        move(cache, page)
        cache.grow(tuple(rng.choices([1, 2, 3], k=rng.randint(1, 3))) for _ in range(3))
        assert cache.page == page
        for path, row in cache.next.items():
            assert distance(row, afresh(PRIMER + page + path)[-1]) < 0.02


def test_a_word_that_was_tried_or_an_empty_page_costs_no_pass(network_of):
    cache = Cache(network_of(), PRIMER)
    assert move(cache, text(2 * CHUNK + 1)) == 3
    cache.grow([(1, 2, 3), (4,)])
    assert move(cache, (*cache.page, 1, 2)) == 0
    assert set(cache.next) == {(), (3,)}
    assert move(cache, ()) == 0


def test_a_view_that_slides_along_a_long_text_is_never_read_twice(network_of):
    cache, document = Cache(network_of(), PRIMER), text(1200)
    move(cache, document[:150])
    for end in range(153, len(document), 3):
        assert move(cache, (251, *document[end - 150 : end])) == 1
        assert cache.page == document[end - len(cache.page) : end]
    assert move(cache, document[end - 250 : end - 100]) == 1


def test_a_slid_key_is_the_one_that_would_have_been_read_there(publish):
    folder = install(publish(num_hidden_layers=1))  # deeper layers remember what was dropped
    network = Network(folder, verified_shape(folder), 400)
    cache, document = Cache(network, PRIMER), text(300)
    for end in range(110, 301, 10):
        move(cache, document[end - 110 : end])
    assert 110 < len(cache.page) < 300
    expected = forward(Checkpoint(publish(num_hidden_layers=1)), PRIMER + cache.page)[-1]
    assert distance(cache.next[()], expected) < 0.06


def test_an_option_is_scored_by_its_whole_sentence(prepared, afresh):
    pieces, options = Pieces(prepared / "tokenizer.json"), ["cook", "boat", "oven"]
    expected = []
    for option in options:
        tokens = (0, *pieces.encode(f"I saw the {option} there."))
        expected.append(np.log(afresh(tokens)[range(len(tokens) - 1), tokens[1:]]).sum())
    reader = GapReader(prepared)
    scores = reader.scores("I saw the ", options, " there.")
    assert scores == pytest.approx(expected - max(expected), abs=0.2)
    assert np.isfinite(reader.scores("", options, " far" * BRANCH_SLOTS)).all()


def test_text_is_only_text(prepared):
    pieces = Pieces(prepared / "tokenizer.json")
    assert 0 not in pieces.encode("<|start|>")
    assert pieces.decode(pieces.encode("don’t\r\n\ud83d")) == "don't\n\ufffd"
    assert pieces.ahead_of_word("so the ") == (pieces.encode("so the"), " ")
    assert pieces.ahead_of_word("so (") == (pieces.encode("so ("), "")
