"""CBOW that knows where each word of the context stands, and so is a language model."""

from dataclasses import dataclass

import numpy as np

from assistant.language.arrays import Floats, Ids, sum_by
from assistant.language.expectation import Expectation, Vectors
from assistant.language.semantics import rounded
from assistant.language.vocabulary import FIRST_WORD_ID, UNKNOWN_ID
from assistant.progress import Progress
from assistant.training.vectors.network import Network, courses, run
from assistant.training.vectors.rows import as_records, as_vectors
from assistant.training.vectors.targets import NOISE_POWER, negative_sampling
from assistant.training.vectors.windows import Sentences, Windows, chances_kept, sequences

# Chosen on held-out training text, and on the MSR challenge's development half.
DIMENSIONS = 256
REACH = 10  # tokens on each side
RATE = 0.06
NEGATIVES = 10
FRESH_NEGATIVES = 2
SPREAD = 0.1  # of the input vectors at the start


@dataclass(frozen=True)
class Aim:
    words: int  # the commonest have vectors of their own
    common: float  # words above this share of the text are predicted less often
    two_sided: float  # the share of gaps that have text after them
    coarsest: int  # the largest coordinate stored for a rare word


# Typing is mostly common words at the end of the text, and gap questions are rare ones inside it.
AIMS = {"typing": Aim(14_000, 1e-2, 0.15, 3), "general": Aim(40_000, 1e-4, 0.7, 15)}


def learn_expectation(
    sentences: Sentences,
    counts: Floats,
    aim: Aim,
    epochs: int,
    threads: int,
    seed: int,
    progress: Progress,
) -> Expectation:
    rng = np.random.default_rng(seed)
    words = np.argsort(-counts, kind="stable")[: min(aim.words, np.count_nonzero(counts))]
    tokens = np.append(np.arange(FIRST_WORD_ID), words)
    rows = np.full(len(counts), UNKNOWN_ID, np.int32)
    rows[tokens] = np.arange(len(tokens))
    by_row = sum_by(rows, counts)
    chances = chances_kept(by_row, aim.common)
    predicted = by_row * chances
    targets = negative_sampling(predicted, NEGATIVES, rng)._replace(fresh=FRESH_NEGATIVES)

    def read(text: Ids, rng: np.random.Generator) -> Windows:
        return sequences(rows.take(text), chances, REACH, aim.two_sided, rng)

    start = rng.normal(0, SPREAD, (len(tokens), DIMENSIONS))
    distances = np.r_[REACH:0:-1, REACH:0:-1, 1 : REACH + 1][:, None]
    weights = rng.normal(0.5, 0.5, (len(distances), DIMENSIONS)) / np.sqrt(distances)
    inputs, outputs, places = map(as_records, (start, np.zeros_like(start), weights))
    network = Network(inputs, outputs, places, targets, read, skipgram=False, rate=RATE)
    run(courses(network, sentences, epochs, threads, rng), "Learning word order", progress)

    # A logit tends to log(chance kept × P(word | gap) / P(noise)).
    offsets = (NOISE_POWER - 1) * np.log1p(predicted)
    # An error in a word's vector costs as often as the word is met, so common ones get more bits.
    fineness = np.clip(400 / np.sqrt(np.arange(len(tokens)) + 1), aim.coarsest, 127).round()
    return Expectation(
        rows,
        Vectors(*rounded(as_vectors(inputs, DIMENSIONS), fineness)),
        Vectors(*rounded(as_vectors(outputs, DIMENSIONS), fineness)),
        offsets.astype(np.float32),
        as_vectors(places, DIMENSIONS).copy(),
    )
