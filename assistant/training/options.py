"""The choices that training offers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

RECIPES = ("full", "paper")
SEMANTICS = ("lsa", "cbow", "skipgram", "cbow-or", "skipgram-or")
WORD_ORDERS = ("general", "typing", "none")
LONGEST_HISTORY = 15
LAMBDA_BOUNDS = (0.1, 3.0)  # the reciprocal of their product explodes as they near zero


@dataclass(frozen=True)
class Options:
    name: str = ""  # of the corpus; by default, of its sources
    history: int = 3  # words on each side that have a graph
    dimensions: int = 300
    prune: float = 0  # drop pairs of words whose weighted count is below this
    seed: int = 0
    word_lists: Sequence[Path] = ()
    exclude: Sequence[Path] = ()  # lists of words to leave out
    semantics: str = "lsa"
    # The rest are for word vectors, and not for LSA.
    negatives: int = 0  # noise words for each real one; with none, hierarchical softmax
    reach: int = 5  # words of context on each side; fewer bring closer the words that can swap
    passes: int = 5  # over the text
    threads: int = 0  # by default, all the cores; only one gives the same vectors every time
    word_order: str = "general"  # what the vectors' own prediction is trained for
    parts: int = 3  # of the text, for the OR models
    topic_words: Sequence[str] = ()  # to weigh those parts on; by default, common ones


@dataclass(frozen=True)
class TuningOptions:
    recipe: str = "full"
    history: int = 3
    epochs: int = 25
    rate: float = 0.1  # `full`: at first; it falls to nothing
    alpha_rate: float = 0.002  # `paper`: η of Eq. 14
    lambda_rate: float = 0.01  # `paper`: η of Eq. 19
    seed: int = 0

    def for_history(self, available: int) -> "TuningOptions":
        """The usual history gives way to a model that has less. A longer one was asked for."""
        is_usual = self.history == TuningOptions.history
        return replace(self, history=min(self.history, available)) if is_usual else self
