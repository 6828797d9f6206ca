"""Words close in meaning, for a writer who cannot find the one that they want.

Each function returns nothing for a word that has no vector. `hidden` holds keys never to offer.
"""

from collections.abc import Container
from dataclasses import dataclass
from itertools import islice

import numpy as np

from assistant.language.arrays import Floats, Ids, largest
from assistant.language.model import Statistics
from assistant.language.prediction import Prediction
from assistant.language.weights import PaperWeights, Weights

POOL = 80  # the nearest words, among which the sentence chooses

# The weights of the evidence, in units of log probability. Set by reading the results.
MEANING = 22  # the cosine to the word
SUBJECT = 6  # the same, in the topic space
ALLIES = 14  # the cosine to its three best matches, which tell which way the word leans
CONTRAST = 1.5
COMMONNESS = 0.6  # of a word's log count, taken back: the word that escapes a writer is not "get"

_STEM = 4  # letters


@dataclass(frozen=True)
class Place:
    word: str
    x: float  # each from -1 to 1
    y: float
    closeness: float  # the cosine to the word that the map is of


def neighbours(
    statistics: Statistics, word: str, count: int = 10, hidden: Container[str] = ()
) -> dict[str, float]:
    """The nearest words and their cosines, nearest first."""
    ids, cosines = _nearest(statistics, word, count, hidden)
    return dict(zip(_forms(statistics, ids), cosines.tolist(), strict=True))


def related_words(
    word: str,
    prediction: Prediction,
    weights: Weights | PaperWeights,
    count: int = 5,
    hidden: Container[str] = (),
) -> list[str]:
    """Words that could stand for `word` in the prediction's gap, best first."""
    statistics = prediction.statistics
    ids, cosines = _nearest(statistics, word, max(POOL, count), hidden)
    own, keys = statistics.vocabulary.id(word), statistics.vocabulary.keys
    is_new = np.array([not _share_a_stem(keys[own], keys[other]) for other in ids], bool)
    ids, cosines = ids[is_new], cosines[is_new]
    if not len(ids):
        return []
    subject = statistics.topics.closeness(ids, statistics.topics.centre(np.array([own])))
    likeness = MEANING * cosines + SUBJECT * subject - CONTRAST * _contrast(statistics, own, ids)
    directions = statistics.semantics.directions(ids)
    likeness += ALLIES * directions @ directions[largest(likeness, 3)].mean(axis=0)
    fit = np.log(prediction.probabilities(ids, weights) + 1e-30)
    scores = likeness + fit - COMMONNESS * np.log1p(statistics.counts[ids])
    return _forms(statistics, ids[np.argsort(-scores, kind="stable")[:count]])


def _share_a_stem(word: str, other: str) -> bool:
    """As "big" and "bigger" do, or "happy" with "happier" and "unhappy"."""
    shorter, longer = sorted((word, other), key=len)
    stem = shorter[: max(_STEM, len(shorter) - 1)]
    return len(stem) > 2 and stem in longer


def _contrast(statistics: Statistics, word: int, others: Ids) -> Floats:
    """Opposites lie close together. But they meet in "big or small", as synonyms seldom do."""
    either, probability = statistics.vocabulary.id("or"), statistics.ngrams.probability
    one_way = probability([word, either], others) / probability([either], others)
    other_way = probability([others, either], word) / probability([either], word)
    return np.log(one_way * other_way).clip(min=0) / 2


def word_map(
    statistics: Statistics, word: str, count: int = 20, hidden: Container[str] = ()
) -> list[Place]:
    """The word and then its neighbours, on the plane where they spread most (PCA)."""
    ids, cosines = _nearest(statistics, word, count, hidden)
    if not len(ids):
        return []
    ids, cosines = np.append(statistics.vocabulary.id(word), ids), np.append(1, cosines)
    vectors = statistics.semantics.directions(ids)
    axes, spreads, _ = np.linalg.svd(vectors - vectors.mean(axis=0), full_matrices=False)
    points = np.zeros((len(ids), 2))
    points[:, : len(spreads)] = (axes * spreads)[:, :2]
    xs, ys = (points / np.abs(points).max(initial=1e-9)).T.tolist()
    return list(map(Place, _forms(statistics, ids), xs, ys, cosines.tolist()))


def _nearest(
    statistics: Statistics, word: str, count: int, hidden: Container[str]
) -> tuple[Ids, Floats]:
    space, vocabulary = statistics.semantics, statistics.vocabulary
    own, others = vocabulary.id(word), np.flatnonzero(space.has_vector)
    others = others[(others != own) & space.has_vector[own]]
    cosines = space.directions(others) @ space.directions(np.array([own]))[0]
    allowed = (
        p for p in np.argsort(-cosines, kind="stable") if vocabulary.keys[others[p]] not in hidden
    )
    nearest = np.fromiter(islice(allowed, count), np.intp)
    return others[nearest], cosines[nearest]


def _forms(statistics: Statistics, ids: Ids) -> list[str]:
    return [statistics.vocabulary.forms[word] for word in ids.tolist()]
