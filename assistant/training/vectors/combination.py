"""The "optimisation and regression" of CBOW-OR and SkipGram-OR (Xiong et al., section 3).

Our copy of the paper lacks its equations, so this is a reconstruction.
"""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import scipy  # its parts load at first use, which the window never reaches

from assistant.language.arrays import Flags, Floats, Ids
from assistant.language.semantics import unit

ANCHORS = 5000  # common words, on which one space is turned to face another
_RIDGE = 1e-3  # with no topic words, it makes the weights equal


def aligned(spaces: Sequence[Floats], counts: Floats) -> list[Floats]:
    """Our addition, as spaces trained apart share no axes: unit vectors, on the first's axes."""
    first, *others = map(unit, spaces)
    commonest = np.argsort(-counts, kind="stable")[:ANCHORS]
    # A word that either space lacks is at its origin, and so has no pull on the rotation.
    return [first] + [
        space @ scipy.linalg.orthogonal_procrustes(space[commonest], first[commonest])[0]
        for space in others
    ]


def in_every(spaces: Sequence[Floats]) -> Flags:
    return np.logical_and.reduce([space.any(axis=1) for space in spaces])


def part_weights(spaces: Sequence[Floats], topic_words: Ids) -> Floats:
    """Step 1: the a ≥ 0 with Σa = 1 that minimises Σ ‖aᵢVᵢ(w) − aᵢ₊₁Vᵢ₊₁(w)‖² over topic words."""
    axes = np.eye(len(spaces))
    by_part = [np.outer(space[topic_words], axis) for space, axis in zip(spaces, axes, strict=True)]
    differences = [this - following for this, following in pairwise(by_part)]
    # The sum only grows with a's scale, so asking for Σa ≈ 1 and rescaling gives the exact answer.
    system = np.vstack([*differences, _RIDGE * axes, np.ones(len(spaces))])
    weights = scipy.optimize.nnls(system, np.append(np.zeros(len(system) - 1), 1))[0]
    return weights / weights.sum()


def combined(spaces: Sequence[Floats], weights: Floats) -> Floats:
    """Step 2: V(w) = Σ aᵢVᵢ(w)."""
    return np.asarray(sum(a * space for a, space in zip(weights.tolist(), spaces, strict=True)))
