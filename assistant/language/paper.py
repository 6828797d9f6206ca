"""The `paper` recipe: Goulart et al., "Hybrid Model For Word Prediction Using Naive Bayes and
Latent Information". Products of probabilities are taken as sums of logs."""

from dataclasses import dataclass

import numpy as np

from assistant.language.arrays import Floats, Ids
from assistant.language.cooccurrence import Graph
from assistant.language.model import Statistics
from assistant.language.semantics import Space
from assistant.language.surroundings import Surroundings
from assistant.language.weights import PaperWeights, exponents

FLOOR = 1e-7  # for a pair never seen: less than one sighting beside the commonest word


@dataclass(frozen=True)
class Evidence:
    """Candidates lie along the last axis. A distance that has no word is 1 for all of them."""

    prior: Floats
    before: Floats  # a row for each distance
    after: Floats
    similarity: Floats


def gather(statistics: Statistics, around: Surroundings, candidates: Ids, history: int) -> Evidence:
    earlier, later = around.earlier[:history], around.later[:history]
    before, after = np.ones((2, history, len(candidates)))
    for row, graph, word in zip(before, statistics.graphs, earlier, strict=False):
        row[:] = conditional_before(graph, word, candidates)
    for row, graph, word in zip(after, statistics.graphs, later, strict=False):
        row[:] = conditional_after(graph, word, candidates)
    context = np.array(earlier + later, np.int64)
    semantic = similarity(statistics.semantics, context, candidates)
    return Evidence(prior(statistics.counts, candidates), before, after, semantic)


def conditional_before(graph: Graph, word: int, candidates: Ids) -> Floats:
    """Eq. 5, P(earlier word | candidate)."""
    return _share(graph.observed(word, candidates), graph.as_later[candidates])


def conditional_after(graph: Graph, word: int, candidates: Ids) -> Floats:
    """Eq. 5, P(later word | candidate)."""
    return _share(graph.observed(candidates, word), graph.as_earlier[candidates])


def prior(counts: Floats, candidates: Ids) -> Floats:
    """Eq. 6."""
    return np.maximum(counts[candidates] / counts.sum(), FLOOR**2)


def _share(part: Floats, whole: Floats) -> Floats:
    return np.divide(part, whole, out=np.full_like(part, FLOOR), where=part > 0)


def log_bayes(evidence: Evidence, weights: PaperWeights) -> Floats:
    """Eq. 20 before it is divided by γ. With no words after the gap it is Eq. 7."""
    before = np.dot(exponents(weights.before), np.log(evidence.before))
    after = np.dot(exponents(weights.after), np.log(evidence.after))
    return np.log(evidence.prior) + before + after


def similarity(space: Space, context: Ids, candidates: Ids) -> Floats:
    """Eq. 8 and 9. Stop words have no vector, so they neither are nor make anything similar."""
    context = context[space.inverse_lengths[context] > 0]
    cosines = space.vectors(candidates) @ space.vectors(context).T
    distances = np.sqrt(np.maximum(2 - 2 * cosines, 0))  # between unit vectors
    mean = (1 / (distances + 1)).sum(axis=1) / max(len(context), 1)
    return mean * (space.inverse_lengths[candidates] > 0)


def equalise(values: Floats) -> Floats:
    """III-B3: each value's rank, over the sum of the ranks. Ties share their mean rank."""
    _, which, ties = np.unique(values, return_inverse=True, return_counts=True)
    ranks = (np.cumsum(ties) - (ties - 1) / 2)[which]
    return ranks / ranks.sum()


def hybrid(evidence: Evidence, weights: PaperWeights) -> Floats:
    """Eq. 10, θ. Ranks are the same before and after γ, so it is left out."""
    bayes, latent = equalise(log_bayes(evidence, weights)), equalise(evidence.similarity)
    return weights.alpha * bayes + (1 - weights.alpha) * latent


def untuned(history: int) -> PaperWeights:
    """Plain Naive Bayes (Eq. 4), mixed evenly."""
    return PaperWeights(0.5, (1.0,) * (history - 1), (1.0,) * (history - 1))
