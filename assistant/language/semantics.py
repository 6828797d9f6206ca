"""A space in which words of like meaning lie close together."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from assistant.language.arrays import Flags, Floats, Ids

_LARGEST = 31  # six bits a coordinate move a cosine by under 0.005, and compress well


@dataclass(frozen=True)
class Space:
    """Only a word's direction is kept. A word that has no vector is at the origin."""

    coordinates: Ids
    inverse_lengths: Floats  # zero for a word that the recipes are to treat as having no vector

    @classmethod
    def of(cls, vectors: Floats) -> "Space":
        coordinates, _ = rounded(vectors, _LARGEST)
        return cls(coordinates, _inverse_lengths(coordinates))

    def heeding(self, words: Flags) -> "Space":
        """The others can still be looked up, by `directions`."""
        return replace(self, inverse_lengths=self.inverse_lengths * words)

    @cached_property
    def has_vector(self) -> Flags:
        return np.asarray(self.coordinates.any(axis=1))

    def directions(self, words: Ids) -> Floats:
        return unit(self.coordinates[words])

    def vectors(self, words: Ids) -> Floats:
        """Unit vectors, as the recipes see them."""
        return self._rows(words) * self.inverse_lengths[words][..., None]

    def centre(self, words: Ids, weights: Floats | float = 1) -> Floats:
        """The direction of the weighted sum of their vectors."""
        total = (weights * self.inverse_lengths[words]) @ self._rows(words)
        return total / (float(total @ total) ** 0.5 or 1)

    def closeness(self, words: Ids, centre: Floats) -> Floats:
        """Each word's cosine with it."""
        return self._rows(words) @ centre * self.inverse_lengths[words]

    def _rows(self, words: Ids) -> Floats:
        return self.coordinates.take(words, axis=0).astype(np.float32)


def rounded(vectors: Floats, largest: Floats | int) -> tuple[Ids, Floats]:
    """Whole numbers up to `largest` either way, and what one of them is worth in each vector."""
    scales = np.abs(vectors).max(axis=1, initial=1e-20) / largest
    return (vectors / scales[:, None]).round().astype(np.int8), scales.astype(np.float32)


def unit(vectors: Floats | Ids) -> Floats:
    """A vector at the origin stays there."""
    return vectors * _inverse_lengths(vectors)[:, None]


def _inverse_lengths(vectors: Floats | Ids) -> Floats:
    lengths = np.sqrt(
        np.einsum("ij,ij->i", vectors, vectors, dtype=np.float32, casting="same_kind")
    )
    return np.divide(1, lengths, out=np.zeros_like(lengths), where=lengths > 0)
