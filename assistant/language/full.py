"""The `full` recipe: a word's score is a weighted sum of terms, each a kind of evidence for it."""

from dataclasses import dataclass

import numpy as np

from assistant.language.arrays import Floats, Ids
from assistant.language.cooccurrence import Graph
from assistant.language.model import Statistics, Weights
from assistant.language.surroundings import Surroundings

NGRAM = "n-gram before"
UNTUNED = Weights(strength={NGRAM: 1.0}, smoothing={})
UNTUNED_SMOOTHING = 1.0


@dataclass(frozen=True)
class Counts:
    """Sightings of each candidate with some context words, which lie along the last axis."""

    observed: Floats
    expected: Floats

    @classmethod
    def of(cls, graph: Graph, earlier: Ids | int, later: Ids | int) -> "Counts":
        return cls(graph.observed(earlier, later), graph.expected(earlier, later))

    def log_lift(self, smoothing: float) -> Floats:
        """Σ log P(context word | candidate) / P(context word), drawn to 0 where counts are few."""
        lift = (self.observed + smoothing) / (self.expected + smoothing)
        return np.asarray(np.log(lift).sum(axis=-1))

    def slope(self, smoothing: float) -> Floats:
        """The derivative of `log_lift` by the log of the smoothing."""
        each = smoothing / (self.observed + smoothing) - smoothing / (self.expected + smoothing)
        return np.asarray(each.sum(axis=-1))


Evidence = dict[str, Floats | Counts]  # a term with nothing to look at is left out


def gather(
    statistics: Statistics, around: Surroundings, candidates: Ids, ngram: Floats
) -> Evidence:
    """Every term for each candidate, given its probability after the history as `ngram`."""
    evidence: Evidence = {NGRAM: np.log(ngram), "prior": np.log1p(statistics.counts[candidates])}
    column = candidates[:, None]
    for distance, (graph, word) in enumerate(zip(statistics.graphs, around.earlier, strict=False)):
        evidence[f"word {distance + 1} before"] = Counts.of(graph, word, column)
    for distance, (graph, word) in enumerate(zip(statistics.graphs, around.later, strict=False)):
        evidence[f"word {distance + 1} after"] = Counts.of(graph, column, word)
    if around.future:
        evidence["n-gram after"] = _log_future(statistics, around, candidates)
    if len(around.sentence):
        evidence["same sentence"] = Counts.of(statistics.company, around.sentence, column)
    if len(around.nearby):
        evidence["semantics"] = statistics.semantics.closeness(candidates, around.nearby)
        evidence["topic"] = statistics.topics.closeness(candidates, around.nearby)
        evidence["repetition"] = (column == around.nearby).any(axis=1).astype(np.float32)
        evidence["content word"] = statistics.is_content[candidates].astype(np.float32)
    return evidence


def _log_future(statistics: Statistics, around: Surroundings, candidates: Ids) -> Floats:
    """log P(the next few tokens | history, candidate)."""
    tokens: list[Ids | int] = [*around.history, candidates]
    total = np.zeros(len(candidates), np.float32)
    for token in around.future:
        total += np.log(statistics.ngrams.probability(tokens, token))
        tokens.append(token)
    return total


def terms(evidence: Evidence, weights: Weights) -> dict[str, Floats]:
    return {
        name: term.log_lift(weights.smoothing.get(name, UNTUNED_SMOOTHING))
        if isinstance(term, Counts)
        else term
        for name, term in evidence.items()
    }


def score(values: dict[str, Floats], weights: Weights) -> Floats:
    """Log probabilities, up to a constant."""
    return np.asarray(sum(weights.strength.get(name, 0) * term for name, term in values.items()))
