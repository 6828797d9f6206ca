"""A table's sorted keys, rearranged so that they compress three- or fourfold."""

from dataclasses import dataclass

import numpy as np

from assistant.language.arrays import Ids
from assistant.language.table import Table


@dataclass(frozen=True)
class Folded:
    """For rows that are n-grams: these are short, so the steps between keys would be large."""

    row_steps: Ids
    ranks: Ids  # of each entry's column
    columns: Ids  # commonest first


def folded(table: Table) -> Ids | Folded:
    keys, width = table.keys, table.width
    if keys[-1:].sum() < width**2:  # its rows are words
        return _to_planes(np.diff(keys, prepend=0))
    rows = keys // width
    columns = keys - rows * width
    by_use = np.argsort(-np.bincount(columns), kind="stable").astype(np.int32)
    ranks = by_use.argsort().astype(np.int32).take(columns)
    return Folded(_to_planes(np.diff(rows, prepend=0)), _to_planes(ranks), by_use)


def unfolded(stored: Ids | Folded, width: int) -> Ids:
    if not isinstance(stored, Folded):
        return _running_total(stored)
    keys = _running_total(stored.row_steps)
    keys *= width
    keys += stored.columns.take(_from_planes(stored.ranks))
    return keys


def _running_total(planes: Ids) -> Ids:
    steps = _from_planes(planes)
    return np.cumsum(steps, out=steps)


def _to_planes(numbers: Ids) -> Ids:
    """A row for each of their bytes: the high ones are mostly zero."""
    size = (int(numbers.max(initial=1)).bit_length() + 7) // 8
    return np.stack([(numbers >> 8 * place).astype(np.uint8) for place in range(size)])


def _from_planes(planes: Ids) -> Ids:
    numbers = np.zeros(planes.shape[1], "<i8")
    for place, plane in enumerate(planes):
        numbers.view(np.uint8)[place::8] = plane
    return numbers
