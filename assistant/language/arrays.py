"""The kinds of array that a model is made of."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Ids = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Flags = NDArray[np.bool_]


def sum_by(groups: Ids, values: Floats, size: int = 0) -> Floats:
    """The total of the values in each group."""
    return np.asarray(np.bincount(groups, values, size), float)


def largest(values: Floats, count: int) -> Ids:
    """The places of the largest values, in order of place."""
    if len(values) <= count:
        return np.arange(len(values))
    # A sample's nth largest is no more than the whole's, and is far quicker to find.
    sample = values[::16] if len(values) > 32 * count else values
    places = np.flatnonzero(values >= np.partition(sample, -count)[-count])
    return np.sort(places[values[places].argpartition(-count)[-count:]])
