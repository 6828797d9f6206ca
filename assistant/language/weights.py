"""The parameters of the two recipes."""

from dataclasses import dataclass
from math import prod


@dataclass(frozen=True)
class Weights:
    """The `full` recipe's, by the name of their term."""

    strength: dict[str, float]
    smoothing: dict[str, float]  # in counts, for the terms that compare counts

    def by_name(self) -> dict[str, float]:
        return self.strength


@dataclass(frozen=True)
class PaperWeights:
    """The `paper` recipe's. Each side has λ1, λ2 and so on: the nearest word's is derived."""

    alpha: float
    before: tuple[float, ...]
    after: tuple[float, ...]

    @property
    def history(self) -> int:
        return len(self.before) + 1

    def by_name(self) -> dict[str, float]:
        """α, and each distance's exponent."""
        return {"α": self.alpha} | {
            f"λ{distance} {side}": exponent
            for side, lambdas in (("before", self.before), ("after", self.after))
            for distance, exponent in enumerate(exponents(lambdas))
        }


def exponents(lambdas: tuple[float, ...]) -> tuple[float, ...]:
    """Eq. 7: the nearest word's is the reciprocal of the others' product."""
    return 1 / prod(lambdas), *lambdas
