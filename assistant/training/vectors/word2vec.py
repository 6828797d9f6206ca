"""CBOW and skip-gram (Mikolov et al. 2013), of a whole corpus or of each of its parts."""

from dataclasses import dataclass

import numpy as np

from assistant.language.arrays import Floats, Ids
from assistant.language.vocabulary import BOUNDARY_ID
from assistant.progress import SILENT, Progress
from assistant.training.vectors.network import Network, courses, run
from assistant.training.vectors.rows import as_records, as_vectors
from assistant.training.vectors.targets import hierarchical_softmax, negative_sampling
from assistant.training.vectors.windows import Sentences, Windows, bags, chances_kept


@dataclass(frozen=True)
class Settings:
    skipgram: bool = False
    negatives: int = 0  # for each word; with none, hierarchical softmax
    dimensions: int = 100
    reach: int = 5  # words on each side
    common: float = 1e-4  # words above this share of the text are thinned
    epochs: int = 5
    threads: int = 1
    seed: int = 0

    @property
    def rate(self) -> float:
        """word2vec's own."""
        return 0.025 if self.skipgram else 0.05


def word_vectors(
    parts: list[Sentences], counts: Floats, settings: Settings, progress: Progress = SILENT
) -> list[Floats]:
    """A space for each part. A word with no count, or not in the part, is at its origin."""
    if not counts.any():
        return [np.zeros((len(counts), settings.dimensions), np.float32) for _ in parts]
    rng = np.random.default_rng(settings.seed)
    # Common words first, to lie together in the cache. Row 0 is the boundary's, and is never used.
    words = np.append(BOUNDARY_ID, np.argsort(-counts, kind="stable")[: np.count_nonzero(counts)])
    rows = np.full(len(counts), len(words), np.int32)  # one past the tables, and never kept
    rows[words] = np.arange(len(words))
    chances = np.append(chances_kept(counts[words], settings.common), np.float32(0))
    targets = (
        negative_sampling(counts[words], settings.negatives, rng)
        if settings.negatives
        # A tree of the unthinned counts leans, and all vectors would share one direction to say so.
        else hierarchical_softmax(counts[words] * chances[:-1])
    )

    def read(text: Ids, rng: np.random.Generator) -> Windows:
        return bags(rows.take(text), chances, settings.reach, rng)

    def untrained() -> Network:
        start = (
            rng.random((len(words), settings.dimensions), np.float32) * 2 - 1
        ) / settings.dimensions
        inputs, outputs, places = map(as_records, (start, np.zeros_like(start), start[:0]))
        return Network(inputs, outputs, places, targets, read, settings.skipgram, settings.rate)

    networks = [untrained() for _ in parts]
    threads = -(-settings.threads // len(parts))
    work = [
        course
        for network, part in zip(networks, parts, strict=True)
        for course in courses(network, part, settings.epochs, threads, rng)
    ]
    run(work, "Learning word vectors", progress)
    spaces = [np.zeros((len(counts), settings.dimensions), np.float32) for _ in parts]
    for space, network, part in zip(spaces, networks, parts, strict=True):
        space[words[1:]] = as_vectors(network.inputs, settings.dimensions)[1:]
        space[~part.present(len(counts))] = 0
    return spaces
