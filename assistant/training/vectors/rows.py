"""Tables of vectors, laid out for the kernel."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from assistant.language.arrays import Floats

CACHE_LINE = 64  # bytes
LANES = CACHE_LINE // 4  # single-precision numbers

Records = NDArray[np.void]


def as_records(vectors: Floats) -> Records:
    """A copy with a record for each vector, padded with zeros to fill whole cache lines."""
    count, dimensions = vectors.shape
    record = np.dtype([("vector", np.float32, dimensions + -dimensions % LANES)])
    memory: NDArray[Any] = np.zeros(count * record.itemsize + CACHE_LINE, np.uint8)
    table = np.frombuffer(memory.data, record, count, offset=-memory.ctypes.data % CACHE_LINE)
    table["vector"][:, :dimensions] = vectors
    return table


def as_vectors(table: Records, dimensions: int) -> Floats:
    return table["vector"][:, :dimensions]
