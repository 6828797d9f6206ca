"""What the hybrid model expects in one gap."""

import numpy as np

from assistant.language import full, paper
from assistant.language.arrays import Floats, Ids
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

    def shortlist_size(self, weights: Weights | PaperWeights) -> int:
        if isinstance(weights, PaperWeights):
            return len(self.statistics.vocabulary)  # its ranks are among all the words that fit
        return SHORTLIST_INSIDE_TEXT if self.around.later else SHORTLIST

    def evidence(self, candidates: Ids) -> full.Evidence:
        return full.gather(self.statistics, self.around, candidates, self.forecast)

    def probabilities(self, candidates: Ids, weights: Weights | PaperWeights) -> Floats:
        """The recipe shares out among the candidates what the n-gram gives them together."""
        if isinstance(weights, PaperWeights):
            evidence = paper.gather(self.statistics, self.around, candidates, weights.history)
            odds = paper.hybrid(evidence, weights)
        else:
            scores = full.score(full.terms(self.evidence(candidates), weights), weights)
            odds = np.exp(scores - scores.max(initial=-np.inf))
        return odds * (self.forecast.probabilities[candidates].sum() / (odds.sum() or 1))
