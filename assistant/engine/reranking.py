"""A last look at the candidates, by a tiny network that knows where the blend of habits errs.

The blend is one formula for every word. But a rare word on the page comes back far more surely
than a common one, and it draws in words of like meaning that have not been written yet.
"""

import json
from dataclasses import dataclass
from functools import cache

import numpy as np

from assistant.language.arrays import Floats, Ids
from assistant.language.model import Statistics
from assistant.paths import bundled
from assistant.personal.habits import Uses
from assistant.personal.page import Page

WEIGHTS = "resources/reranker.json"
FEWEST_WORDS = 30  # that must have been written
MOST_LETTERS = 2  # after more, the word wanted is nearly always among the first few
_RAREST = 1e-9


class Signs:
    """What the network sees of the candidates for one gap."""

    def __init__(self, statistics: Statistics, page: Page) -> None:
        self._is_content, self._space = statistics.is_content, statistics.semantics
        ids = statistics.vocabulary.ids_of_keys(page.overall.weights)
        self._subjects = self._space.vectors(ids[self._is_content[ids]])

    def of(self, ids: Ids, probabilities: list[Floats], uses: Uses, typed: str) -> Floats:
        """A row for each sign. The three probabilities are blended, general and out of context."""
        signs = np.empty((10, len(ids)), np.float32)
        signs[0:3] = probabilities
        signs[0:3] += _RAREST
        signs[3:5] = uses.of_candidates[:2] + 1  # by the writer, and on the page
        signs[5], signs[6] = uses.totals[0] + 1, uses.totals[1] + 1
        np.log(signs[:7], out=signs[:7])
        # As many small products: BLAS would wake threads for one large, and lose milliseconds.
        cosines = self._space.vectors(ids)[:, None] @ self._subjects.T
        signs[7] = cosines.max(axis=(1, 2), initial=0)
        signs[8], signs[9] = self._is_content[ids], bool(typed)
        return signs


@dataclass(frozen=True)
class Reranker:
    """Fitted by benchmarks/fit_reranker.py, on writers whom the trained model had not read."""

    least: Floats  # of each sign in that fitting; beyond these, the network would be guessing
    most: Floats
    inputs: Floats
    biases: Floats
    outputs: Floats

    def hidden(self, signs: Floats) -> Floats:
        within = np.minimum(np.maximum(signs, self.least), self.most)
        return np.maximum(self.inputs @ within + self.biases, 0)

    def reranked(self, scores: Floats, signs: Floats) -> Floats:
        """The scores, shared out anew."""
        moved = scores * np.exp(self.outputs @ self.hidden(signs))
        return moved * (scores.sum() / (moved.sum() or 1))


@cache
def fitted_reranker() -> Reranker:
    weights = json.loads(bundled(WEIGHTS).read_bytes())
    return Reranker(**{name: np.array(values, np.float32) for name, values in weights.items()})
