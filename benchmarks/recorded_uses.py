"""The habits behind many choices as one `Uses`, so that a fit can blend them all at once."""

import numpy as np

from assistant.personal.habits import Uses
from assistant.personal.writing import CONTEXT_LENGTHS


def stacked(choices: list[Uses]) -> Uses:
    """A context that was never seen counts nothing. Choices run along the second axis."""

    def padded(field: str, rows: int):
        each = (np.array(getattr(uses, field), float) for uses in choices)
        columns = (values if values.ndim == 2 else values[:, None] for values in each)
        return np.stack([np.pad(c, ((0, rows - len(c)), (0, 0))) for c in columns], axis=1)

    tallies = 2 + 2 * len(CONTEXT_LENGTHS)
    counts, totals = padded("of_candidates", tallies), padded("totals", tallies)
    return Uses(counts, totals, padded("kinds", len(CONTEXT_LENGTHS)))
