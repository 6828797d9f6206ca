"""Large sparse tables of positive numbers, at a byte a value."""

from dataclasses import dataclass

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
        wanted = np.asarray(rows * self.width + columns)
        if not len(self.keys):
            return np.full(wanted.shape, MISSING)
        places = self.keys.searchsorted(wanted)
        return np.where(self.keys.take(places, mode="clip") == wanted, places, MISSING)

    def at(self, rows: Ids | int, columns: Ids | int) -> Floats:
        places = self.find(rows, columns)
        if not len(self.keys):
            return np.zeros(places.shape, np.float32)
        return np.where(places == MISSING, 0, self.values[places])
