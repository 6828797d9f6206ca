"""Everything that training leaves behind."""

from dataclasses import dataclass
from typing import Any

from assistant.language.arrays import Flags, Floats
from assistant.language.cooccurrence import Company, Graph
from assistant.language.ngrams import NGrams
from assistant.language.semantics import Space
from assistant.language.vocabulary import Vocabulary


@dataclass(frozen=True)
class Statistics:
    vocabulary: Vocabulary
    counts: Floats  # of each word, weighted by source; zero for marks
    is_content: Flags  # words other than the stop words
    ngrams: NGrams
    graphs: tuple[Graph, ...]  # by the number of words between
    company: Company
    semantics: Space  # the paper's LSA
    topics: Space  # from the positive PMI of `company`


@dataclass(frozen=True)
class Weights:
    """The `full` recipe's parameters, by the name of their term."""

    strength: dict[str, float]
    smoothing: dict[str, float]  # in counts, for the terms that compare counts


@dataclass(frozen=True)
class Model:
    name: str  # of the corpus, for every report of a result
    statistics: Statistics
    typing_weights: Weights
    record: dict[str, Any]  # how it was made
