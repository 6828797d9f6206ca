"""Telling a press that was meant from a tremor's brush or bounce."""

import math


class Guard:
    """Keys and buttons go by name. A press counts at once, or once it has been held, or never."""

    def __init__(self, hold_ms: int = 0, repeat_ms: int = 0) -> None:
        self.hold_ms, self.repeat_ms = hold_ms, repeat_ms
        self._waiting: dict[str, float] = {}  # since when
        self._counted: set[str] = set()
        self._released: dict[str, float] = {}  # when

    def press(self, name: str, now: float) -> bool:
        """Whether it counts now. It may be asked about the same press more than once."""
        if name in self._counted:
            return True
        if now - self._released.get(name, -math.inf) < self.repeat_ms:
            return False
        if self.hold_ms:
            self._waiting.setdefault(name, now)
            return False
        self._counted.add(name)
        return True

    def lets_repeat(self, name: str) -> bool:
        """Whether a key that is held down may type again."""
        return name in self._counted and not self.repeat_ms

    def held_long_enough(self, now: float) -> list[str]:
        """The presses that count from now on."""
        names = [name for name, since in self._waiting.items() if now - since >= self.hold_ms]
        for name in names:
            del self._waiting[name]
            self._counted.add(name)
        return names

    def release(self, name: str, now: float) -> None:
        self._waiting.pop(name, None)
        if name in self._counted:
            self._counted.remove(name)
            self._released[name] = now
