"""What the hybrid model expects in one gap."""

from functools import cached_property

import numpy as np

from assistant.language import full, paper
from assistant.language.arrays import Floats, Ids, largest
from assistant.language.forecast import Forecast
from assistant.language.model import Statistics
from assistant.language.surroundings import Surroundings
from assistant.language.weights import PaperWeights, Weights
from assistant.text.context import Gap

# The n-gram alone picks the words that are scored in full. It cannot see past the caret, so it
# must pick more of them when there is text there.
SHORTLIST = 40
SHORTLIST_INSIDE_TEXT = 400


class Prediction:
    def __init__(self, statistics: Statistics, gap: Gap) -> None:
        self.statistics = statistics
        self.around = Surroundings.of(gap, statistics)
        self.forecast = Forecast(statistics.vocabulary, statistics.ngrams, gap)

    def shortlist(
        self, typed: str, least: int, weights: Weights | PaperWeights
    ) -> tuple[Ids, Floats]:
        """The words worth ranking, and P(typed | word)."""
        size = max(SHORTLIST_INSIDE_TEXT if self.around.later else SHORTLIST, least)
        if isinstance(weights, Weights):
            return self.forecast.shortlist(typed, size)
        # The paper orders all the words that fit, but its θ is made of ranks and cannot be mixed
        # with probabilities. So its nth word takes the n-gram's nth largest.
        ids, fit = self.forecast.shortlist(typed, len(self.statistics.vocabulary))
        theta = paper.hybrid(
            paper.gather(self.statistics, self.around, ids, weights.history), weights
        )
        self._by_paper[ids[theta.argsort()]] = np.sort(self.forecast.probabilities[ids])
        best = largest(self._by_paper[ids] * fit, size)
        return ids[best], fit[best]

    @cached_property
    def _by_paper(self) -> Floats:
        return self.forecast.probabilities.copy()

    def evidence(self, candidates: Ids) -> full.Evidence:
        return full.gather(self.statistics, self.around, candidates, self.forecast)

    def probabilities(self, candidates: Ids, weights: Weights | PaperWeights) -> Floats:
        """The recipe shares out among the candidates what the n-gram gives them together."""
        if isinstance(weights, PaperWeights):
            return self._by_paper[candidates]
        scores = full.score(full.terms(self.evidence(candidates), weights), weights)
        odds = np.exp(scores - scores.max(initial=-np.inf))
        return odds * (self.forecast.probabilities[candidates].sum() / (odds.sum() or 1))
