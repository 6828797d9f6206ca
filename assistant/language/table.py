"""Large sparse tables of positive numbers, at a byte a value."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from assistant.language.arrays import Floats, Ids

MISSING = -1


@dataclass(frozen=True)
class Quantised:
    """Positive numbers, each held as the code of one of 256 levels."""

    codes: Ids
    levels: Floats

    @classmethod
    def of(cls, values: Floats) -> "Quantised":
        """Bins are even in log. A level is its bin's mean, so a value alone in one is exact."""
        logs = np.log(values, dtype=np.float32)
        logs -= logs.min(initial=0)
        logs *= 255 / logs.max(initial=1)
        codes = logs.round().astype(np.uint8)
        members = np.bincount(codes, minlength=256).clip(min=1)
        return cls(codes, (np.bincount(codes, values, 256) / members).astype(np.float32))

    def __getitem__(self, where: Ids | slice | int) -> Floats:
        return self.levels.take(self.codes[where])


@dataclass(frozen=True)
class Table:
    """Entries in the order of their key, row × width + column. Absent entries are zero."""

    width: int
    keys: Ids
    values: Quantised

    def row(self, row: int) -> tuple[Ids, Floats]:
        """The columns and values of a row's entries."""
        first_key = row * self.width
        start, end = self.keys.searchsorted((first_key, first_key + self.width))
        return self.keys[start:end] - first_key, self.values[start:end]

    def find(self, rows: Ids | int, columns: Ids | int) -> Ids:
        """Each entry's place in the table, or MISSING. A MISSING row has no entries."""
        wanted = rows * self.width + columns
        if not len(self.keys):
            return np.full(np.shape(wanted), MISSING)
        places = self._nearest(wanted)
        return (places - MISSING) * (self.keys[places] == wanted) + MISSING

    def at(self, rows: Ids | int, columns: Ids | int) -> Floats:
        wanted = rows * self.width + columns
        if not len(self.keys):
            return np.zeros(np.shape(wanted), np.float32)
        places = self._nearest(wanted)
        return self.values[places] * (self.keys[places] == wanted)

    def _nearest(self, wanted: Any) -> Ids:
        return self.keys[:-1].searchsorted(wanted)  # so that no place is past the end
