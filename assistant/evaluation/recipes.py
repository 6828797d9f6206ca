"""The two recipes behind one face, for answering questions and being tuned on them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Protocol

import numpy as np

from assistant.errors import AssistantError
from assistant.language import full, paper, pooled
from assistant.language.arrays import Floats, Ids
from assistant.language.families import Families
from assistant.language.model import Model, Statistics
from assistant.language.prediction import Prediction
from assistant.language.surroundings import Surroundings
from assistant.language.weights import PaperWeights, Weights
from assistant.text.context import Gap
from assistant.training import descent, paper_descent
from assistant.training.options import TuningOptions


class Recipe(Protocol):
    """Each has its own kinds of evidence and of weights."""

    def gather(self, gap: Gap, candidates: Ids) -> Any: ...
    def descend(
        self, examples: Sequence[tuple[Any, int]], seed: int
    ) -> Iterator[tuple[float, Any]]: ...
    def untuned(self) -> Any: ...
    def chances(self, evidence: Any, weights: Any) -> Floats: ...
    def components(self, evidence: Any) -> dict[str, tuple[Any, Any]]:
        """By name: the evidence of that component alone, and of all the others."""


def recipe_for(model: Model, options: TuningOptions) -> Recipe:
    statistics = with_history(model.statistics, options.history)
    return (Paper if options.recipe == "paper" else Full)(statistics, options)


def with_history(statistics: Statistics, history: int) -> Statistics:
    if history > len(statistics.graphs):
        raise AssistantError(
            f"This model has a history of {len(statistics.graphs)} words. For {history},"
            " train one with that history."
        )
    return replace(statistics, graphs=statistics.graphs[:history])


@dataclass(frozen=True)
class Full:
    statistics: Statistics
    options: TuningOptions

    def gather(self, gap: Gap, candidates: Ids) -> full.Evidence:
        prediction = Prediction(self.statistics, gap)
        slow = pooled.gather(self.statistics, self._families, prediction.around, candidates)
        return prediction.evidence(candidates) | slow

    @cached_property
    def _families(self) -> Families:
        return Families(self.statistics.vocabulary)

    def descend(
        self, examples: Sequence[tuple[full.Evidence, int]], seed: int
    ) -> Iterator[tuple[float, Weights]]:
        return descent.descend(examples, self.options, _BLANK)

    def untuned(self) -> Weights:
        return full.UNTUNED

    def chances(self, evidence: full.Evidence, weights: Weights) -> Floats:
        scores = full.score(full.terms(evidence, weights), weights)
        return np.asarray(np.exp(scores - np.logaddexp.reduce(scores)))

    def components(self, evidence: full.Evidence) -> dict[str, tuple[full.Evidence, full.Evidence]]:
        silent: full.Evidence = {full.NGRAM: np.zeros_like(evidence[full.NGRAM])}
        parts = {}
        offered = _COMPONENTS | (_WITH_VECTORS if self.statistics.expectation else {})
        for component, beginnings in offered.items():
            own = {name: term for name, term in evidence.items() if name.startswith(beginnings)}
            others = {name: term for name, term in evidence.items() if name not in own}
            parts[component] = silent | own, silent | others
        return parts


_BLANK = Weights({}, {})  # wrong options are picked to please an n-gram, so it gets no head start
_COMPONENTS = {
    "word frequency": ("prior", "content word"),
    "n-gram": ("n-gram",),
    "neighbours": ("word ", "any distance"),
    "word families": ("family",),
    "same sentence": ("same sentence", "repetition"),
    "semantic space": ("semantics",),
    "topic space": ("topic",),
}
_WITH_VECTORS = {"vectors by place": ("vectors",)}


@dataclass(frozen=True)
class Paper:
    statistics: Statistics
    options: TuningOptions

    def gather(self, gap: Gap, candidates: Ids) -> paper.Evidence:
        around = Surroundings.of(gap, self.statistics)
        return paper.gather(self.statistics, around, candidates, self.options.history)

    def descend(
        self, examples: Sequence[tuple[paper.Evidence, int]], seed: int
    ) -> Iterator[tuple[float, PaperWeights]]:
        rng = np.random.default_rng([self.options.seed, seed])
        start = paper_descent.random_start(self.options.history, rng)
        return paper_descent.descend(examples, start, self.options)

    def untuned(self) -> PaperWeights:
        return paper.untuned(self.options.history)

    def chances(self, evidence: paper.Evidence, weights: PaperWeights) -> Floats:
        return paper.hybrid(evidence, weights)

    def components(
        self, evidence: paper.Evidence
    ) -> dict[str, tuple[paper.Evidence, paper.Evidence]]:
        even = np.ones_like(evidence.prior)
        bayes = replace(evidence, similarity=even)
        flat = np.ones_like(evidence.before)
        latent = paper.Evidence(even, flat, flat, evidence.similarity)
        return {"Naive Bayes": (bayes, latent), "semantic space": (latent, bayes)}
