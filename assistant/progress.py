"""How a long job tells its caller where it has got to."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import TypeVar

T = TypeVar("T")


def _ignore(*_: object) -> None:
    pass


@dataclass(frozen=True)
class Progress:
    """A stretch of a job. `on_step` gets the stage's name and the share of the whole job done."""

    on_step: Callable[[str, float], None] = _ignore
    warn: Callable[[str], None] = _ignore
    plot: Callable[[dict[str, float]], None] = _ignore  # an epoch's error and weights, by name
    start: float = 0.0
    end: float = 1.0

    def step(self, stage: str, done: float = 0.0) -> None:
        self.on_step(stage, self._at(done))

    def between(self, start: float, end: float) -> "Progress":
        return replace(self, start=self._at(start), end=self._at(end))

    def over(self, stage: str, items: Iterable[T], total: int) -> Iterator[T]:
        self.step(stage)
        for done, item in enumerate(items, 1):
            yield item
            self.step(stage, done / total)

    def _at(self, done: float) -> float:
        return self.start + (self.end - self.start) * done


SILENT = Progress()
