"""Counting the paper's co-occurrence graphs (III-A1)."""

from functools import partial

import numpy as np

from assistant.language.arrays import Flags, Floats, Ids
from assistant.language.cooccurrence import Graph
from assistant.language.table import Quantised, Table
from assistant.language.vocabulary import BOUNDARY_ID, FIRST_WORD_ID, UNKNOWN_ID
from assistant.progress import Progress
from assistant.training.corpus import Corpus, Shard
from assistant.training.parallel import in_parallel


def count_graphs(
    corpus: Corpus, history: int, rarest: float, progress: Progress
) -> tuple[Graph, ...]:
    """Graph d joins words of one sentence that have d words between them."""
    tokens = corpus.tokens
    words = corpus.only(
        (tokens >= FIRST_WORD_ID) | (tokens == UNKNOWN_ID) | (tokens == BOUNDARY_ID)
    )
    shards = words.shards()
    inside = words.tokens >= FIRST_WORD_ID  # words whose sentence goes on for `gap` more
    graphs = []
    for gap in progress.over("Counting neighbours", range(1, history + 1), history):
        inside[:-gap] &= words.tokens[gap:] != BOUNDARY_ID
        parts = in_parallel(partial(_count_shard, words, inside, gap, rarest), shards)
        keys, weights, as_earlier, as_later = zip(*parts, strict=True)
        edges = Table(corpus.width, np.concatenate(keys), Quantised.of(np.concatenate(weights)))
        earlier, later = np.sum(as_earlier, axis=0), np.sum(as_later, axis=0)
        graphs.append(Graph(edges, earlier, later, float(earlier.sum())))
    return tuple(graphs)


def _count_shard(
    words: Corpus, inside: Flags, gap: int, rarest: float, shard: Shard
) -> tuple[Ids, Floats, Floats, Floats]:
    positions = shard.positions()
    positions = positions[inside[positions]]
    positions = positions[words.tokens[positions + gap] != UNKNOWN_ID]
    pairs = words.tokens[positions].astype(np.int64) * words.width + words.tokens[positions + gap]
    keys, member = np.unique(pairs, return_inverse=True)
    weights = np.bincount(member, words.weights[positions]).astype(np.float32)
    as_earlier, as_later = (
        np.bincount(end, weights, words.width).astype(np.float32)
        for end in np.divmod(keys, words.width)
    )
    kept = weights >= rarest
    return keys[kept], weights[kept], as_earlier, as_later
