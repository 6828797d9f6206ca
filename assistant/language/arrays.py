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
