"""The yes-or-no questions that stand in for a softmax over all words (section 2.2.1)."""

import heapq
from typing import NamedTuple

import numpy as np

from assistant.language.arrays import Floats, Ids

NOISE_POWER = 0.75  # Mikolov et al. 2013
_NOISE_PER_WORD = 32  # the mean number of a word's places in the noise


class Targets(NamedTuple):
    """Word w asks outputs[starts[w]:starts[w + 1]], and a run of noise, whose answer is no."""

    starts: Ids
    outputs: Ids
    answers: Floats
    noise: Ids
    negatives: int  # the length of a run
    fresh: int  # how many of those the window before did not have; the rest are in the cache


def hierarchical_softmax(counts: Floats) -> Targets:
    """At each inner node of the Huffman tree, from the word up: is the word on the heavier side?"""
    parents, is_heavier = huffman_tree(counts)
    root = len(parents) - 1
    paths = np.arange(len(counts))[:, None]
    while (paths[:, -1] != root).any():
        paths = np.column_stack([paths, parents[paths[:, -1]]])
    nodes = paths[paths != root]
    starts = np.append(0, np.cumsum((paths != root).sum(axis=1)))
    outputs = (parents[nodes] - len(counts)).astype(np.int32)
    return Targets(starts, outputs, is_heavier[nodes], np.zeros(1, np.int32), 0, 0)


def huffman_tree(counts: Floats) -> tuple[Ids, Floats]:
    """Each node's parent and side. The words come first, and last the root, its own parent."""
    size = 2 * len(counts) - 1
    parents, is_heavier = np.full(size, size - 1), np.zeros(size, np.float32)
    heap = sorted(zip(counts.tolist(), range(len(counts)), strict=True))
    for parent in range(len(counts), size):
        (less, lighter), (more, heavier) = heapq.heappop(heap), heapq.heappop(heap)
        parents[lighter] = parents[heavier] = parent
        is_heavier[heavier] = 1
        heapq.heappush(heap, (less + more, parent))
    return parents, is_heavier


def negative_sampling(counts: Floats, negatives: int, rng: np.random.Generator) -> Targets:
    """Of the word and of a few drawn at random: is this the word?"""
    words = np.arange(len(counts), dtype=np.int32)
    odds = counts.astype(float) ** NOISE_POWER
    copies = np.ceil(odds / odds.mean() * _NOISE_PER_WORD + negatives / len(counts)).astype(int)
    noise = rng.permutation(np.repeat(words, copies))
    starts = np.arange(len(counts) + 1)
    return Targets(starts, words, np.ones(len(counts), np.float32), noise, negatives, negatives)
