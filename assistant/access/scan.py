"""Offering things in turn, so that a switch can choose one. A list is a group, such as a row."""

from collections.abc import Callable, Iterator
from typing import Generic, TypeAlias, TypeVar

from assistant.access.options import AccessOptions

T = TypeVar("T")
Item: TypeAlias = "T | list[Item[T]]"


def leaves(item: "Item[T]") -> Iterator[T]:
    if isinstance(item, list):
        for each in item:
            yield from leaves(each)
    else:
        yield item


class Scan(Generic[T]):
    """`survey` gives what is on the screen. No group may be empty."""

    def __init__(
        self, survey: Callable[[], "list[Item[T]]"], options: AccessOptions, now: float
    ) -> None:
        self._survey, self.options = survey, options
        self.restart(now)

    @property
    def current(self) -> "Item[T] | None":
        group = self._groups[-1]
        return None if self.is_resting or not group else group[self.path[-1]]

    def restart(self, now: float) -> None:
        self._groups: list[list[Item[T]]] = []
        self.path: list[int] = []
        self.is_resting = False
        self.began = now  # this pass over everything
        self._enter(self._survey(), now)

    def refresh(self) -> None:
        """Takes in changes to the screen, unless a group has been entered."""
        if len(self.path) == 1:
            self._groups = [self._survey()]
            self.path = [min(self.path[0], max(len(self._groups[0]) - 1, 0))]

    def follow_clock(self, now: float) -> None:
        if self.options.method == "one_switch" and not self.is_resting and now >= self._due:
            self.step(now)

    def step(self, now: float) -> None:
        self.refresh()
        self.path[-1] += 1
        self._due = now + self.options.scan_step_ms
        if self.path[-1] < len(self._groups[-1]):
            return
        self.path[-1] = 0
        self._passes += 1
        self._due += self.options.scan_first_pause_ms
        is_timed = self.options.method == "one_switch"
        is_over = self._passes >= (self.options.scan_passes if is_timed else 1)
        if len(self.path) == 1:
            self.began, self.is_resting = now, is_timed and is_over
        elif is_over:  # the way out of a group that was entered by mistake
            self.restart(now)

    def press(self, now: float) -> T | None:
        """What is chosen, if this press neither wakes the scan nor enters a group."""
        item = self.current
        while isinstance(item, list) and len(item) == 1:
            item = item[0]
        if isinstance(item, list):
            self._enter(item, now)
            return None
        self.restart(now)
        return item

    def _enter(self, group: "list[Item[T]]", now: float) -> None:
        self._groups.append(group)
        self.path.append(0)
        self._passes = 0
        self._due = now + self.options.scan_first_pause_ms + self.options.scan_step_ms
