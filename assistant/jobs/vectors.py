"""Looking into a model's semantic space: comparing it with others, and writing it out."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from assistant.atomic import writing
from assistant.engine import open_model
from assistant.errors import AssistantError
from assistant.language.arrays import Floats, Ids, largest
from assistant.language.model import Statistics
from assistant.language.storage import SUFFIX
from assistant.progress import SILENT, Progress
from assistant.training.vectors.combination import aligned

NEIGHBOURS = 10  # that two spaces are asked to agree on
SAMPLE = 200  # common content words, compared when none are named


@dataclass(frozen=True)
class Difference:
    """Between two spaces, once the second is turned onto the first."""

    word: str
    distance: float  # Euclidean, between unit vectors: 0 is the same, and 1.41 is unrelated
    shared_percent: float  # of its nearest neighbours


def compare_spaces(
    first: str, second: str, words: Sequence[str] = (), progress: Progress = SILENT
) -> list[Difference]:
    """Among the words that have a vector in both models."""
    progress.step("Opening the models")
    ours, theirs = open_model(first).statistics, open_model(second).statistics
    their_ids = theirs.vocabulary.ids(ours.vocabulary.keys)
    shared = np.flatnonzero(ours.semantics.has_vector & theirs.semantics.has_vector[their_ids])
    if len(shared) <= NEIGHBOURS:
        raise AssistantError("These models have too few words in common to compare.")
    pair = ours.semantics.directions(shared), theirs.semantics.directions(their_ids[shared])
    width = max(space.shape[1] for space in pair)
    padded = [np.pad(space, ((0, 0), (0, width - space.shape[1]))) for space in pair]
    one, other = aligned(padded, ours.counts[shared])
    rows = shared.searchsorted(_chosen(ours, shared, words))
    return [
        Difference(
            ours.vocabulary.forms[shared[row]],
            float(np.linalg.norm(one[row] - other[row])),
            100 * len(_nearest(one, row) & _nearest(other, row)) / NEIGHBOURS,
        )
        for row in progress.over("Comparing", rows.tolist(), len(rows))
    ]


def _chosen(statistics: Statistics, shared: Ids, words: Sequence[str]) -> Ids:
    if not words:
        return shared[largest((statistics.counts * statistics.is_content)[shared], SAMPLE)]
    ids = statistics.vocabulary.ids(words)
    if lacking := [word for word, its in zip(words, ids, strict=True) if its not in shared]:
        raise AssistantError(f"One of the models has no vector for: {', '.join(lacking)}.")
    return ids


def _nearest(space: Floats, row: int) -> set[int]:
    return set(largest(space @ space[row], NEIGHBOURS + 1).tolist()) - {row}


def export_vectors(model: str, output: Path, binary: bool, progress: Progress = SILENT) -> int:
    """Write unit vectors in word2vec's format, commonest word first. Returns how many."""
    if output.suffix == SUFFIX:
        raise AssistantError(f"{output} is named like a model. Choose another name.")
    statistics = open_model(model).statistics
    words = np.argsort(-statistics.counts, kind="stable")
    words = words[statistics.semantics.has_vector[words]]
    vectors = statistics.semantics.directions(words).astype("<f4")
    layout = b" ".join([b"%.5f"] * vectors.shape[1])
    entries = zip(words.tolist(), vectors, strict=True)
    with writing(output) as file:
        file.write(b"%d %d\n" % vectors.shape)
        for word, vector in progress.over("Writing", entries, len(words)):
            numbers = vector.tobytes() if binary else layout % tuple(vector.tolist())
            file.write(b"%s %s\n" % (statistics.vocabulary.keys[word].encode(), numbers))
    return len(words)
