"""How often two words were seen together, and how often chance alone would put them so."""

from dataclasses import dataclass

import numpy as np

from assistant.language.arrays import Floats, Ids
from assistant.language.table import Table


@dataclass(frozen=True)
class Graph:
    """The paper's graph at one distance (III-A1): each edge runs from a word to a later one."""

    edges: Table
    as_earlier: Floats  # the weight of all edges that leave each word, pruned ones too
    as_later: Floats
    total: float

    def observed(self, earlier: Ids | int, later: Ids | int) -> Floats:
        return self.edges.at(earlier, later)

    def expected(self, earlier: Ids | int, later: Ids | int) -> Floats:
        return self.as_earlier[earlier] / (self.total or 1) * self.as_later[later]


@dataclass(frozen=True)
class Company(Graph):
    """Words in one sentence, at any distance. Order does not count, so half the table is kept."""

    def observed(self, earlier: Ids | int, later: Ids | int) -> Floats:
        return self.edges.at(np.minimum(earlier, later), np.maximum(earlier, later))
