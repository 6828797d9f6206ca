"""A space in which words of like meaning lie close together."""

from dataclasses import dataclass

import numpy as np

from assistant.language.arrays import Floats, Ids

_LARGEST = 31  # six bits a coordinate move a cosine by under 0.005, and compress well


@dataclass(frozen=True)
class Space:
    """Only a word's direction is kept. A word that has no vector is at the origin."""

    coordinates: Ids
    inverse_lengths: Floats

    @classmethod
    def of(cls, vectors: Floats) -> "Space":
        largest = np.abs(vectors).max(axis=1, keepdims=True, initial=1e-20)
        coordinates = (vectors * (_LARGEST / largest)).round()
        lengths = np.linalg.norm(coordinates, axis=1)
        inverse = np.divide(1, lengths, out=np.zeros_like(lengths), where=lengths > 0)
        return cls(coordinates.astype(np.int8), inverse.astype(np.float32))

    def vectors(self, words: Ids) -> Floats:
        """Unit vectors."""
        return self.coordinates[words] * self.inverse_lengths[words, None]

    def closeness(self, words: Ids, context: Ids, weights: Floats | float = 1) -> Floats:
        """The cosine between each word and the weighted sum of the context's vectors."""
        centre = (weights * self.inverse_lengths[context]) @ self.coordinates[context]
        centre /= float(centre @ centre) ** 0.5 or 1
        return self.coordinates[words] @ centre * self.inverse_lengths[words]
