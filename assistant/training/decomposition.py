"""A randomised eigendecomposition (Halko, Martinsson and Tropp 2011), for very large matrices."""

from collections.abc import Callable

import numpy as np
import scipy  # its parts load at first use, which the window never reaches

from assistant.language.arrays import Floats
from assistant.progress import Progress
from assistant.training.parallel import in_parallel

_PASSES = 3
_SPARE_COLUMNS = 16
_STRIP = 32  # columns multiplied at once, so that they stay in the cache
_NOISE = 1e-6  # of the largest value, in single precision


def leading_vectors(
    multiply: Callable[[Floats], Floats], size: int, count: int, seed: int, progress: Progress
) -> tuple[Floats, Floats]:
    """Eigenvectors, as columns, and eigenvalues of the Gram matrix that `multiply` applies."""
    columns = min(count + _SPARE_COLUMNS, size)
    image = np.random.default_rng(seed).standard_normal((size, columns), np.float32)
    for done in progress.over("Finding related words", range(_PASSES), _PASSES):
        basis = scipy.linalg.qr(image, mode="economic", check_finite=False)[0] if done else image
        strips = (basis[:, start : start + _STRIP] for start in range(0, columns, _STRIP))
        image = np.hstack(list(in_parallel(multiply, strips)))
    values, rotation = scipy.linalg.eigh(basis.T @ image)
    largest = np.flatnonzero(values > _NOISE * abs(values).max())[::-1][:count]
    # From the image, not the basis: a word that was never seen then stays exactly at the origin.
    return image @ (rotation[:, largest] / values[largest]), values[largest]
