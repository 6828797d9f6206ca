"""Everything that training leaves behind."""

from dataclasses import dataclass
from typing import Any

from assistant.language.arrays import Flags, Floats
from assistant.language.cooccurrence import Company, Graph
from assistant.language.expectation import Expectation
from assistant.language.ngrams import NGrams
from assistant.language.semantics import Space
from assistant.language.vocabulary import Vocabulary
from assistant.language.weights import PaperWeights, Weights


@dataclass(frozen=True)
class Statistics:
    vocabulary: Vocabulary
    counts: Floats  # of each word, weighted by source; zero for marks
    is_content: Flags  # words other than the stop words
    ngrams: NGrams
    graphs: tuple[Graph, ...]  # by the number of words between
    company: Company
    semantics: Space  # the first paper's LSA, or the second's word vectors
    topics: Space  # from `company`
    expectation: Expectation | None = None  # comes with word vectors


@dataclass(frozen=True)
class Addition:
    """A small model of someone's own documents, to be mixed with the main one."""

    vocabulary: Vocabulary
    ngrams: NGrams
    weight: float  # its share of the mixture on a page that is like those documents


@dataclass(frozen=True)
class Model:
    name: str  # of the corpus, for every report of a result
    statistics: Statistics
    typing_weights: Weights
    record: dict[str, Any]  # how it was made
    completion_weights: Weights | None = None  # for questions, whose wrong options fool n-grams
    paper_weights: PaperWeights | None = None  # if there are any, they drive the suggestions
    tuned_on: tuple[str, ...] = ()  # the fingerprints of questions that any weights have seen
    addition: Addition | None = None
    has_read: tuple[str, ...] = ()  # the fingerprints of the documents that it was trained on

    @property
    def bar_weights(self) -> Weights | PaperWeights:
        return self.paper_weights or self.typing_weights
