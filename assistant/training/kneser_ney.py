"""Estimating the n-gram by interpolated, modified Kneser-Ney (Chen and Goodman 1998).

N-grams with one first token share no history with any others, so the work is cut by first token.
An n-gram is discounted by its plain count, and what is left is scaled by its sources' weights.
"""

from dataclasses import dataclass
from functools import partial

import numpy as np

from assistant.language.arrays import Floats, Ids, sum_by
from assistant.language.ngrams import ORDER, Level, NGrams
from assistant.language.table import Quantised, Table
from assistant.language.vocabulary import BOUNDARY_ID
from assistant.progress import Progress
from assistant.training.corpus import Corpus, Shard
from assistant.training.parallel import in_parallel

FALLBACK_DISCOUNTS = np.array([0, 0.75, 1.1, 1.4])  # typical of English, for counts 0 to 3 and up
_ENOUGH_FOR_DISCOUNTS = 20  # n-grams seen four times


@dataclass(frozen=True)
class _Part:
    """One shard of one level. Its rows count from the shard's own first."""

    keys: Ids
    shares: Floats
    backoffs: Floats


def estimate_ngrams(corpus: Corpus, rarest: float, progress: Progress) -> NGrams:
    """Trigrams and longer with a weighted count below `rarest` yield to the backoff."""
    shards = corpus.shards()
    results = in_parallel(partial(_estimate_shard, corpus, rarest), shards)
    continuations = np.zeros(corpus.width)
    parts = []
    for shard_parts, followers in progress.over("Counting word sequences", results, len(shards)):
        parts.append(shard_parts)
        continuations += followers
    # A word never seen counts as half of the rarest seen.
    continuations = continuations.clip(min=continuations[continuations > 0].min() / 2)
    unigram = (continuations / continuations.sum()).astype(np.float32)
    return NGrams(unigram, tuple(_join(level, corpus.width) for level in zip(*parts, strict=True)))


def _estimate_shard(corpus: Corpus, rarest: float, shard: Shard) -> tuple[list[_Part], Floats]:
    """Its part of each level, and how many of its tokens each token has followed."""
    positions = shard.positions()
    rows: Ids = corpus.tokens[positions].astype(np.int64) - shard.ids.start
    row_count = len(shard.ids)
    parts = []
    for length in range(2, ORDER + 1):
        last, weights = corpus.tokens[positions + length - 1], corpus.weights[positions]
        keys, member, counts = _distinct(rows * corpus.width + last)
        mass = sum_by(member, weights, len(keys))
        kept = mass >= (rarest if length > 2 else 0)
        if length == 2:
            followers = sum_by(keys % corpus.width, mass / counts, corpus.width)
        if length < ORDER and shard.ids.start != BOUNDARY_ID:  # nothing precedes a sentence's start
            counts, mass = _continuations(corpus, positions, member, weights)

        histories = keys // corpus.width
        discounted = mass * (1 - _discounts(counts)[counts.clip(max=3)] / counts)
        shares = (discounted / sum_by(histories, mass)[histories])[kept]
        backoffs = 1 - sum_by(histories[kept], shares, row_count)
        parts.append(_Part(keys[kept], shares.astype(np.float32), backoffs.astype(np.float32)))

        extended = kept[member] & (last != BOUNDARY_ID)
        positions, rows = positions[extended], (np.cumsum(kept) - 1)[member[extended]]
        row_count = len(shares)
    return parts, followers


def _distinct(keys: Ids) -> tuple[Ids, Ids, Ids]:
    return np.unique(keys, return_inverse=True, return_counts=True)


def _continuations(
    corpus: Corpus, positions: Ids, member: Ids, weights: Floats
) -> tuple[Ids, Floats]:
    """How many different tokens each n-gram has followed: plainly, and weighted."""
    pairs, pair, counts = _distinct(member * corpus.width + corpus.tokens[positions - 1])
    ngrams = pairs // corpus.width
    return np.bincount(ngrams), sum_by(ngrams, sum_by(pair, weights) / counts)


def _discounts(counts: Ids) -> Floats:
    """Chen and Goodman's Eq. 26, from the number of n-grams seen once, twice and so on."""
    seen = np.bincount(counts.clip(max=5), minlength=5)[1:5]
    if seen.min() < _ENOUGH_FOR_DISCOUNTS:
        return FALLBACK_DISCOUNTS
    count = np.arange(1, 4)
    discounts = count - (count + 1) * seen[0] / (seen[0] + 2 * seen[1]) * seen[1:] / seen[:-1]
    return np.append(0, discounts) if (discounts > 0).all() else FALLBACK_DISCOUNTS


def _join(parts: tuple[_Part, ...], width: int) -> Level:
    first_rows = np.cumsum([0, *(len(part.backoffs) for part in parts)])
    keys = np.concatenate(
        [part.keys + row * width for part, row in zip(parts, first_rows, strict=False)]
    )
    shares = Quantised.of(np.concatenate([part.shares for part in parts]))
    backoffs = Quantised.of(np.concatenate([part.backoffs for part in parts]))
    return Level(Table(width, keys, shares), backoffs)
