"""How much say the neural model has against the hybrid and the writer's habits."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from assistant.language.arrays import Floats
from assistant.personal.habits import Trust


@dataclass(frozen=True)
class Balance:
    """Fitted by benchmarks/fit_neural.py, on texts that the hybrid had not read."""

    on_empty_page: float = 0.53  # the network's exponent; the hybrid has the rest of 1
    on_full_page: float = 0.95
    unknown: float = 0.37  # the share of its probability that a word outside the vocabulary keeps
    floor: float = 0.026  # the share that the hybrid keeps whatever the network thinks
    half_full: float = 9.2  # tokens
    # The network reads the page too, so habits have less to add. These multiply parts of `Trust`.
    lift: float = 0.41
    page: float = 0.23
    page_sequences: float = 0.38
    doubt: float = 1.8

    @cached_property
    def trust(self) -> Trust:
        usual = Trust()
        return replace(
            usual,
            lift_power=usual.lift_power * self.lift,
            page=usual.page * self.page,
            page_sequences=usual.page_sequences * self.page_sequences,
            novelty=tuple(each * self.doubt for each in usual.novelty),
            caution=tuple(each * self.doubt for each in usual.caution),
        )

    def exponent(self, tokens_read: Floats | int) -> Floats:
        fullness = np.divide(tokens_read, tokens_read + self.half_full)
        return self.on_empty_page + (self.on_full_page - self.on_empty_page) * fullness

    def mixed(self, hybrid: Floats, neural: Floats, exponent: Floats, total: Floats) -> Floats:
        """The geometric mean, whose `total` over the vocabulary is given. 0 is an unknown word."""
        mean = hybrid ** (1 - exponent) * neural**exponent / total
        return np.where(hybrid > 0, mean + self.floor * (hybrid - mean), self.unknown * neural)
