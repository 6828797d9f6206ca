"""Choosing a thing by resting the pointer on it."""

from typing import Generic, TypeVar

from assistant.access.options import AccessOptions

T = TypeVar("T")


class Dwell(Generic[T]):
    def __init__(self, options: AccessOptions, now: float) -> None:
        self.options = options
        self.target: T | None = None
        self._then = now
        self._rested = self._strayed = 0.0
        self._is_spent = False

    @property
    def progress(self) -> float:
        return 0 if self._is_spent else min(self._rested / self.options.dwell_ms, 1)

    def follow(self, under_pointer: T | None, now: float, repeats: bool = False) -> bool:
        """Whether `target` is chosen now: once a visit, or again and again if it `repeats`."""
        elapsed, self._then = now - self._then, now
        if under_pointer != self.target:
            # Jitter holds the count where it is. Only a longer absence starts it again.
            self._strayed += elapsed
            if self.target is None or self._strayed >= self.options.dwell_stray_ms:
                self.target, self._is_spent = under_pointer, False
                self._rested = self._strayed = 0
            return False
        self._strayed = 0
        if self.target is None or self._is_spent:
            return False
        self._rested += elapsed
        if self._rested < self.options.dwell_ms:
            return False
        self._rested, self._is_spent = 0, not repeats
        return True
