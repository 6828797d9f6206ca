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
    if len(values) > 32 * count:
        # A sample's nth largest is no more than the whole's, and is far quicker to find.
        places = (values >= np.partition(values[::16], -count)[-count]).nonzero()[0]
        best = places[values[places].argpartition(-count)[-count:]]
    else:
        best = values.argpartition(-count)[-count:]
    best.sort()
    return best
