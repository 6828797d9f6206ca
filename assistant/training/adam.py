"""Kingma and Ba's Adam, at a rate that falls to nothing."""

import numpy as np

from assistant.language.arrays import Floats


class Adam:
    def __init__(self, size: int, rate: float, steps: int) -> None:
        self._momentum, self._square = np.zeros((2, size))
        self._rate, self._steps, self._taken = rate, steps, 0

    def step(self, gradient: Floats) -> Floats:
        """What to subtract from the parameters."""
        self._taken += 1
        self._momentum += (gradient - self._momentum) * max(0.1, 1 / self._taken)
        self._square += (gradient**2 - self._square) * max(0.01, 1 / self._taken)
        rate = self._rate * (1 - self._taken / (self._steps + 1))
        return rate * self._momentum / (np.sqrt(self._square) + 1e-8)
