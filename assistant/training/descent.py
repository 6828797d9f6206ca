"""Tuning the `full` recipe by gradient descent on cross-entropy, over right and wrong words."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import exp

import numpy as np
import scipy  # its parts load at first use, which the window never reaches

from assistant.language import full
from assistant.language.arrays import Flags, Floats, Ids
from assistant.language.full import Counts, Evidence
from assistant.language.weights import Weights
from assistant.training.adam import Adam
from assistant.training.options import TuningOptions

# Weights are drawn back to their start, in examples' worth, lest a short text mislead.
GENTLE_PULL = 10.0
FIRM_PULL = 300.0  # for a start that was itself tuned, on many thousands

_SMALLEST_BATCH = 100
_MOST_BATCHES = 12


@dataclass(frozen=True)
class Batch:
    """Evidence padded to one shape: gaps along the first axis, candidates along the second."""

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
    logs = scipy.special.log_softmax(
        np.where(batch.real, full.score(terms, weights), -np.inf), axis=1
    )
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
    examples: Sequence[tuple[Evidence, int]],
    options: TuningOptions,
    start: Weights = full.UNTUNED,
    pull: float = GENTLE_PULL,
) -> Iterator[tuple[float, Weights]]:
    """The loss and the weights after each epoch."""
    count = min(max(len(examples) // _SMALLEST_BATCH, 1), _MOST_BATCHES)
    batches = [Batch.of(examples[first::count]) for first in range(count)]
    axes = _Axes(batches, start)
    moved, adam = np.zeros(axes.size), Adam(axes.size, options.rate, options.epochs * count)
    for _ in range(options.epochs):
        losses = []
        for batch in batches:
            loss, derivatives = loss_and_gradient(batch, axes.weights(moved))
            gradient = axes.gradient(derivatives) + pull / len(examples) * moved
            losses.append(loss)
            moved -= adam.step(gradient)
        yield float(np.mean(losses)), axes.weights(moved)


def tuned(examples: Sequence[tuple[Evidence, int]], options: TuningOptions) -> Weights:
    return deque(descend(examples, options), maxlen=1)[0][1] if examples else full.UNTUNED


class _Axes:
    """Weights as a distance from their start, in units that move the scores about equally."""

    def __init__(self, batches: list[Batch], start: Weights) -> None:
        self.start = start
        spreads = defaultdict(list)
        for batch in batches:
            for name, term in full.terms(batch.evidence, start).items():
                spreads[name].append(term.var(axis=1, where=batch.real).mean())
        self.units = {name: float(np.mean(each) + 1e-3) ** -0.5 for name, each in spreads.items()}
        self.counted = [
            name
            for name in self.units
            if any(isinstance(batch.evidence.get(name), Counts) for batch in batches)
        ]
        self.size = len(self.units) + len(self.counted)

    def weights(self, moved: Floats) -> Weights:
        strength, smoothing = dict(self.start.strength), dict(self.start.smoothing)
        steps = iter(moved.tolist())
        for name, unit in self.units.items():
            strength[name] = strength.get(name, 0) + unit * next(steps)
        for name in self.counted:
            smoothing[name] = smoothing.get(name, full.UNTUNED_SMOOTHING) * exp(next(steps))
        return Weights(strength, smoothing)

    def gradient(self, derivatives: Weights) -> Floats:
        by_strength = [
            derivatives.strength.get(name, 0) * unit for name, unit in self.units.items()
        ]
        return np.array(by_strength + [derivatives.smoothing.get(name, 0) for name in self.counted])
