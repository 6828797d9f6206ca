"""The `full` recipe: a word's score is a weighted sum of terms, each a kind of evidence for it."""

from dataclasses import dataclass

import numpy as np

from assistant.language.arrays import Floats, Ids
from assistant.language.cooccurrence import Graph
from assistant.language.forecast import Forecast
from assistant.language.model import Statistics
from assistant.language.surroundings import NEARNESS, Surroundings
from assistant.language.weights import Weights

NGRAM = "n-gram before"
UNTUNED = Weights(strength={NGRAM: 1.0}, smoothing={})
UNTUNED_SMOOTHING = 1.0


@dataclass(frozen=True)
class Counts:
    """Sightings of each candidate with some context words, nearest first along the last axis."""

    observed: Floats
    expected: Floats

    @classmethod
    def of(cls, graph: Graph, earlier: Ids | int, later: Ids | int) -> "Counts":
        return cls(graph.observed(earlier, later), graph.expected(earlier, later))

    def log_lift(self, smoothing: float) -> Floats:
        """Σ log P(context word | candidate) / P(context word), drawn to 0 where counts are few."""
        lift = (self.observed + smoothing) / (self.expected + smoothing)
        return np.log(lift) @ NEARNESS[: lift.shape[-1]]

    def slope(self, smoothing: float) -> Floats:
        """The derivative of `log_lift` by the log of the smoothing."""
        each = smoothing / (self.observed + smoothing) - smoothing / (self.expected + smoothing)
        return each @ NEARNESS[: each.shape[-1]]


Evidence = dict[str, Floats | Counts]  # a term with nothing to look at is left out


def gather(
    statistics: Statistics, around: Surroundings, candidates: Ids, forecast: Forecast
) -> Evidence:
    """Every term, for each candidate."""
    ngram = forecast.probabilities[candidates]
    evidence: Evidence = {NGRAM: np.log(ngram), "prior": np.log1p(statistics.counts[candidates])}
    column = candidates[:, None]
    for distance, (graph, word) in enumerate(zip(statistics.graphs, around.earlier, strict=False)):
        evidence[graph_term(distance, "before")] = Counts.of(graph, word, column)
    for distance, (graph, word) in enumerate(zip(statistics.graphs, around.later, strict=False)):
        evidence[graph_term(distance, "after")] = Counts.of(graph, column, word)
    if around.future:
        evidence["n-gram after"] = _log_future(statistics, [*forecast.history, candidates], around)
    if len(around.sentence):
        evidence["same sentence"] = Counts.of(statistics.company, around.sentence, column)
    if len(around.nearby):
        evidence["semantics"] = statistics.semantics.closeness(candidates, around.meaning)
        evidence["topic"] = statistics.topics.closeness(candidates, around.topic)
        evidence["repetition"] = (column == around.nearby).any(axis=1).astype(np.float32)
        evidence["content word"] = statistics.is_content[candidates].astype(np.float32)
    if statistics.expectation and around.expected is not None:
        lift = statistics.expectation.log_lift(around.expected, candidates)
        evidence["vectors around" if around.future else "vectors before"] = lift
        evidence["vectors lack it"] = statistics.expectation.lacks(candidates).astype(np.float32)
    return evidence


def graph_term(distance: int, side: str) -> str:
    return f"word {distance + 1} {side}"


def _log_future(statistics: Statistics, tokens: list[Ids | int], around: Surroundings) -> Floats:
    """log P(the next few tokens | history, candidate)."""
    logs = []
    for token in around.future:
        logs.append(np.log(statistics.ngrams.probability(tokens, token)))
        tokens.append(token)
    return np.asarray(sum(logs), np.float32)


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
