"""All of the training text as one array of integers."""

from array import array
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from assistant.language.arrays import Flags, Floats, Ids
from assistant.language.vocabulary import BOUNDARY_ID
from assistant.text.tokens import MARKS, chunk_tokens, chunks

_PIECE_CHARS = 1 << 20
_SHARD_TOKENS = 1_000_000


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

    def shards(self, first: int) -> list[range]:
        """Runs of ids from `first` up, each with few enough occurrences to count in the cache."""
        step = len(self.tokens) // _SHARD_TOKENS + 1
        sample = np.sort(self.tokens[::step])
        cuts = {first, self.width, *sample[:: _SHARD_TOKENS // step].tolist()}
        edges = sorted(cut for cut in cuts if cut >= first)
        return list(map(range, edges, edges[1:]))

    def positions_of(self, shard: range) -> Ids:
        """Where its tokens stand, the closing boundary aside."""
        tokens = self.tokens[:-1]
        return np.flatnonzero((tokens >= shard.start) & (tokens < shard.stop))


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
