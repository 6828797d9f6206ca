"""A gap in a model's own terms: the ids that each kind of evidence looks at."""

from dataclasses import dataclass
from itertools import takewhile

import numpy as np

from assistant.language.arrays import Floats, Ids
from assistant.language.model import Statistics
from assistant.language.ngrams import ORDER
from assistant.language.vocabulary import BOUNDARY_ID, FIRST_WORD_ID, UNKNOWN_ID
from assistant.text.context import Gap

NEARBY_WORDS = 16  # content words that stand for the subject
NEARNESS = np.arange(1, NEARBY_WORDS + 1, dtype=np.float32) ** -0.5  # how much each of them counts


@dataclass(frozen=True)
class Surroundings:
    future: list[int]  # the tokens whose n-grams reach back to the gap
    earlier: list[int]  # the sentence's words, nearest first
    later: list[int]
    sentence: Ids  # its content words
    nearby: Ids  # the same, and those of the sentences before
    meaning: Floats  # their centre in the semantic space
    topic: Floats  # and in the topic space
    expected: Floats | None  # the vector of the gap, if the model has word vectors

    @classmethod
    def of(cls, gap: Gap, statistics: Statistics) -> "Surroundings":
        backwards = list(map(statistics.vocabulary.id, reversed(gap.before)))
        forwards = list(map(statistics.vocabulary.id, gap.after))
        before, after = _to_boundary(backwards), _to_boundary(forwards)
        nearby, expected = _content(backwards, after, statistics), None
        if statistics.expectation:
            closed = forwards[: len(after) + 1]
            expected = statistics.expectation.expected([BOUNDARY_ID, *before[::-1]], closed)
        return cls(
            future=forwards[: min(len(after) + 1, ORDER - 1)],
            earlier=_words(before),
            later=_words(after),
            sentence=_content(before, after, statistics),
            nearby=nearby,
            meaning=statistics.semantics.centre(nearby, NEARNESS[: len(nearby)]),
            topic=statistics.topics.centre(nearby, NEARNESS[: len(nearby)]),
            expected=expected,
        )


def _to_boundary(tokens: list[int]) -> list[int]:
    return list(takewhile(BOUNDARY_ID.__ne__, tokens))


def _words(tokens: list[int]) -> list[int]:
    return [token for token in tokens if token >= FIRST_WORD_ID or token == UNKNOWN_ID]


def _content(before: list[int], after: list[int], statistics: Statistics) -> Ids:
    by_distance = before
    if after:
        by_distance = [token for _, token in sorted([*enumerate(before), *enumerate(after)])]
    distinct = np.fromiter(dict.fromkeys(by_distance), np.int64)
    return distinct[statistics.is_content[distinct]][:NEARBY_WORDS]
