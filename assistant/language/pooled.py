"""Terms of the `full` recipe that pool sparse counts. They are too slow for every key, and matter
most among rare words, so only gap questions use them."""

from collections.abc import Sequence

import numpy as np

from assistant.language.arrays import Floats, Ids
from assistant.language.cooccurrence import Graph
from assistant.language.families import Families
from assistant.language.full import Counts, Evidence
from assistant.language.model import Statistics
from assistant.language.surroundings import Surroundings

WORDS_A_SIDE = 6


def gather(
    statistics: Statistics, families: Families, around: Surroundings, candidates: Ids
) -> Evidence:
    graphs, column = statistics.graphs, candidates[:, None]
    evidence: Evidence = {}
    if around.earlier:
        earlier = np.array(around.earlier[:WORDS_A_SIDE])
        evidence["any distance before"] = Counts(*_at_any_distance(graphs, earlier, column))
    if around.later:
        later = np.array(around.later[:WORDS_A_SIDE])
        evidence["any distance after"] = Counts(*_at_any_distance(graphs, column, later))
    if len(around.sentence):
        rows, row_starts = _members(families, candidates)
        columns, column_starts = _members(families, around.sentence)

        def by_family(counts: Floats) -> Counts:
            return Counts(
                *np.add.reduceat(np.add.reduceat(counts, row_starts, 1), column_starts, 2)
            )

        rows = rows[:, None]
        nearby = _at_any_distance(graphs, rows, columns) + _at_any_distance(graphs, columns, rows)
        evidence["family nearby"] = by_family(nearby)
        evidence["family in sentence"] = by_family(
            _at_any_distance([statistics.company], rows, columns)
        )
    return evidence


def _at_any_distance(graphs: Sequence[Graph], earlier: Ids, later: Ids) -> Floats:
    """The observed counts, and the expected."""
    return np.sum(
        [(g.observed(earlier, later), g.expected(earlier, later)) for g in graphs], axis=0
    )


def _members(families: Families, words: Ids) -> tuple[Ids, Ids]:
    """All the words' families in a row, and where each starts."""
    each = [families.of(word) for word in words.tolist()]
    return np.concatenate(each), np.cumsum([0, *map(len, each[:-1])])
