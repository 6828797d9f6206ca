"""Tuning the `full` recipe by gradient descent on cross-entropy, over right and wrong words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import log_softmax

from assistant.language import full
from assistant.language.arrays import Flags, Floats, Ids
from assistant.language.full import Counts, Evidence
from assistant.language.model import Weights

EPOCHS = 12
LEARNING_RATE = 0.05
_BATCHES = 24
_PULL = 3.0  # toward the untuned weights, in examples' worth, lest a short text mislead


@dataclass(frozen=True)
class Batch:
    """Many gaps' evidence, padded to one shape: gaps along the first axis, candidates the second."""

    evidence: Evidence
    real: Flags  # False for padding
    answers: Ids

    @classmethod
    def of(cls, examples: Sequence[tuple[Evidence, int]]) -> "Batch":
        gaps = [evidence for evidence, _ in examples]
        sizes = np.array([len(np.asarray(gap[full.NGRAM])) for gap in gaps])
        real = np.arange(sizes.max()) < sizes[:, None]
        stacked: Evidence = {}
        for name in dict.fromkeys(name for gap in gaps for name in gap):
            found = {row: gap[name] for row, gap in enumerate(gaps) if name in gap}
            counts = {row: term for row, term in found.items() if isinstance(term, Counts)}
            if counts:
                observed = _padded({row: term.observed for row, term in counts.items()}, real)
                expected = _padded({row: term.expected for row, term in counts.items()}, real)
                stacked[name] = Counts(observed, expected)
            else:
                stacked[name] = _padded(
                    {row: np.asarray(term) for row, term in found.items()}, real
                )
        return cls(stacked, real, np.array([answer for _, answer in examples]))


def _padded(rows: dict[int, Floats], real: Flags) -> Floats:
    depth = np.max([row.shape[1:] for row in rows.values()], axis=0).astype(int)
    padded = np.zeros((*real.shape, *depth), np.float32)
    for number, row in rows.items():
        padded[number][tuple(map(slice, row.shape))] = row
    return padded


def loss_and_gradient(batch: Batch, weights: Weights) -> tuple[float, Weights]:
    """Mean cross-entropy, and its derivative by each strength and by the log of each smoothing."""
    terms = full.terms(batch.evidence, weights)
    logs = log_softmax(np.where(batch.real, full.score(terms, weights), -np.inf), axis=1)
    right = np.arange(len(logs)), batch.answers
    excess = np.exp(logs)  # of each candidate's probability over what it should be
    excess[right] -= 1
    excess /= len(logs)
    return -float(logs[right].mean()), Weights(
        strength={name: float((excess * term).sum()) for name, term in terms.items()},
        smoothing={
            name: weights.strength[name]
            * float((excess * term.slope(weights.smoothing[name])).sum())
            for name, term in batch.evidence.items()
            if isinstance(term, Counts)
        },
    )


def descend(
    examples: Sequence[tuple[Evidence, int]], epochs: int = EPOCHS, rate: float = LEARNING_RATE
) -> Iterator[tuple[float, Weights]]:
    """The loss and the weights after each epoch of Adam, at a rate that falls to nothing."""
    count = min(_BATCHES, len(examples))
    batches = [Batch.of(examples[start::count]) for start in range(count)]
    kinds = {name: term for batch in batches for name, term in batch.evidence.items()}
    names, counted = list(kinds), [name for name in kinds if isinstance(kinds[name], Counts)]

    def as_vector(weights: Weights) -> Floats:
        strengths = [weights.strength.get(name, 0) for name in names]
        return np.array(strengths + [weights.smoothing.get(name, 0) for name in counted], float)

    def as_weights(vector: Floats) -> Weights:
        smoothing = full.UNTUNED_SMOOTHING * np.exp(vector[len(names) :])
        return Weights(
            dict(zip(names, vector.tolist(), strict=False)),
            dict(zip(counted, smoothing.tolist(), strict=True)),
        )

    start = as_vector(full.UNTUNED)
    vector, momentum, square = start.copy(), np.zeros_like(start), np.zeros_like(start)
    steps = 0
    for _ in range(epochs):
        losses = []
        for batch in batches:
            loss, derivatives = loss_and_gradient(batch, as_weights(vector))
            gradient = as_vector(derivatives) + _PULL / len(examples) * (vector - start)
            losses.append(loss)
            steps += 1
            momentum += (gradient - momentum) * max(0.1, 1 / steps)
            square += (gradient**2 - square) * max(0.01, 1 / steps)
            vector -= (
                rate * (1 - steps / (epochs * count + 1)) * momentum / (np.sqrt(square) + 1e-8)
            )
        yield float(np.mean(losses)), as_weights(vector)
