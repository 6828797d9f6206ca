"""The word vectors' own prediction of a missing word: input against output vectors, by place."""

from dataclasses import dataclass

import numpy as np

from assistant.language.arrays import Flags, Floats, Ids
from assistant.language.vocabulary import UNKNOWN_ID


@dataclass(frozen=True)
class Vectors:
    coordinates: Ids
    scales: Floats  # what a coordinate of 1 is worth in each


@dataclass(frozen=True)
class Expectation:
    rows: Ids  # of each token. A mark's is its id, and all rare words share UNKNOWN_ID's.
    inputs: Vectors
    outputs: Vectors
    offsets: Floats  # for each row; they undo the bias of training's sampling
    # Three runs of weights, each in reading order: for the tokens before a gap when nothing follows
    # it, for those tokens when something does, and for the tokens that follow.
    places: Floats

    def expected(self, before: list[int], after: list[int]) -> Floats:
        """The vector of a gap. Each side is in reading order, and includes its boundary."""
        reach = len(self.places) // 3
        before, after = before[-reach:], after[:reach]
        gap = 2 * reach if after else reach
        rows = self.rows.take(before + after)
        places = self.places[gap - len(before) : gap + len(after)]
        weighted = places * self.inputs.coordinates.take(rows, axis=0)
        return np.maximum(self.inputs.scales.take(rows) @ weighted, 0)

    def log_lift(self, expected: Floats, candidates: Ids) -> Floats:
        """log P(candidate | gap) / P(candidate), up to a constant."""
        rows = self.rows.take(candidates)
        products = self.outputs.coordinates.take(rows, axis=0).astype(np.float32) @ expected
        return products * self.outputs.scales.take(rows) + self.offsets.take(rows)

    def lacks(self, candidates: Ids) -> Flags:
        return self.rows.take(candidates) == UNKNOWN_ID
