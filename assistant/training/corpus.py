"""All of the training text as one array of integers."""

from array import array
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from assistant.language.arrays import Flags, Floats, Ids
from assistant.language.vocabulary import BOUNDARY_ID
from assistant.text.tokens import MARKS, chunk_tokens, chunks
from assistant.training.parallel import in_parallel

_PIECE_CHARS = 1 << 20
_SHARD_TOKENS = 1_000_000


@dataclass(frozen=True)
class Shard:
    ids: range
    pieces: tuple[Ids, ...]

    def positions(self) -> Ids:
        """Where in the corpus its tokens stand."""
        return np.concatenate(self.pieces, dtype=np.intp)


@dataclass(frozen=True)
class Corpus:
    """Sentences, with one boundary before each and one after the last."""

    tokens: Ids
    weights: Floats  # of each token's source, scaled to a mean of 1
    width: int  # every token is less than this

    def only(self, kept: Flags) -> "Corpus":
        """The chosen tokens. A boundary goes with the sentence that it opens."""
        kept[-1] = True
        return Corpus(self.tokens[kept], self.weights[kept], self.width)

    def tally(self, kept: Flags | None = None) -> Floats:
        """The weighted count of each token."""
        counts = np.zeros(self.width)
        for start in range(0, len(self.tokens), _SHARD_TOKENS):  # bincount copies its input
            part = slice(start, start + _SHARD_TOKENS)
            weights = self.weights[part] if kept is None else self.weights[part] * kept[part]
            counts += np.bincount(self.tokens[part], weights, self.width)
        return counts

    def shards(self) -> list[Shard]:
        """Runs of ids, each with few enough occurrences to count in the cache.

        The first is the boundary alone, less the closing one. Every other token is in one of them.
        """
        step = len(self.tokens) // _SHARD_TOKENS + 1
        cuts = np.sort(self.tokens[::step])[:: _SHARD_TOKENS // step].tolist()
        edges = sorted({BOUNDARY_ID, BOUNDARY_ID + 1, *cuts, self.width})
        shard_of = np.repeat(np.arange(len(edges) - 1, dtype=np.uint16), np.diff(edges))
        position_type = np.min_scalar_type(-len(self.tokens))

        def sort_block(start: int) -> list[Ids]:
            shards = shard_of[self.tokens[:-1][start : start + _SHARD_TOKENS]]
            positions = (shards.argsort(kind="stable") + start).astype(position_type)
            return np.split(positions, np.bincount(shards, minlength=len(edges) - 1).cumsum()[:-1])

        blocks = in_parallel(sort_block, range(0, len(self.tokens), _SHARD_TOKENS))
        return list(map(Shard, map(range, edges, edges[1:]), zip(*blocks, strict=True)))


class _Encoder(dict[str, bytes]):
    """From a chunk to its tokens' numbers. Each way of writing a word has its own number."""

    def __init__(self) -> None:
        self.forms = {mark: number for number, mark in enumerate(MARKS)}

    def __missing__(self, chunk: str) -> bytes:
        numbers = [self.forms.setdefault(token, len(self.forms)) for token in chunk_tokens(chunk)]
        self[chunk] = packed = array("i", numbers).tobytes()
        return packed


def encode(documents: Iterable[tuple[str, float]]) -> tuple[Corpus, list[str]]:
    """The corpus, and the written form for which each of its numbers stands."""
    encoder = _Encoder()
    pieces, weights = [np.array([BOUNDARY_ID], np.intc)], [1.0]
    for text, weight in documents:
        for piece in _pieces(text):
            packed = b"".join(map(encoder.__getitem__, chunks(f"\n{piece}\n")))
            tokens = np.frombuffer(packed, np.intc)
            pieces.append(tokens[1:][(tokens[1:] != BOUNDARY_ID) | (tokens[:-1] != BOUNDARY_ID)])
            weights.append(weight)
    lengths = list(map(len, pieces))
    # Each piece ends with a boundary, which takes the weight of the sentence that it opens.
    each = np.repeat(
        np.divide(weights, np.average(weights, weights=lengths)).astype(np.float16), lengths
    )
    return Corpus(np.concatenate(pieces), np.roll(each, -1), len(encoder.forms)), [*encoder.forms]


def _pieces(text: str) -> Iterator[str]:
    """Whole lines, few enough at a time to hold as separate strings."""
    start = 0
    while start < len(text):
        end = text.find("\n", start + _PIECE_CHARS) + 1 or len(text)
        yield text[start:end]
        start = end
