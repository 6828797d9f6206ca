"""How much say the neural model has against the hybrid and the writer's habits."""

from dataclasses import dataclass, field

import numpy as np

from assistant.language.arrays import Floats
from assistant.personal.habits import Trust


@dataclass(frozen=True)
class Balance:
    """Fitted by benchmarks/fit_neural.py, on texts that the hybrid had not read."""

    on_empty_page: float = 0.6  # the network's exponent; the hybrid has the rest of 1
    on_full_page: float = 0.8
    half_full: float = 50.0  # tokens
    unknown: float = 0.3  # the share of its probability that a word outside the vocabulary keeps
    floor: float = 0.01  # the share that the hybrid keeps whatever the network thinks
    # The network reads the page too, so the writer's habits have less to add.
    trust: Trust = field(default_factory=lambda: Trust(lift_power=0.25, page=0.01))

    def exponent(self, tokens_read: Floats | int) -> Floats:
        fullness = np.divide(tokens_read, tokens_read + self.half_full)
        return self.on_empty_page + (self.on_full_page - self.on_empty_page) * fullness

    def mixed(self, hybrid: Floats, neural: Floats, exponent: Floats, total: Floats) -> Floats:
        """The geometric mean, whose `total` over the vocabulary is given. 0 is an unknown word."""
        mean = hybrid ** (1 - exponent) * neural**exponent / total
        return np.where(hybrid > 0, mean + self.floor * (hybrid - mean), self.unknown * neural)
