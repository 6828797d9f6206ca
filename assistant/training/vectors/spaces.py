"""What the hybrid takes from word vectors: a semantic space, and their own prediction."""

import numpy as np

from assistant.language.arrays import Flags, Floats, Ids, largest
from assistant.language.expectation import Expectation
from assistant.language.semantics import Space, unit
from assistant.language.vocabulary import Vocabulary
from assistant.progress import Progress
from assistant.training.corpus import Corpus
from assistant.training.options import Options
from assistant.training.vectors import combination
from assistant.training.vectors.by_place import AIMS, learn_expectation
from assistant.training.vectors.network import cores
from assistant.training.vectors.windows import Sentences
from assistant.training.vectors.word2vec import Settings, word_vectors

AUTOMATIC_TOPIC_WORDS = 100
_RAREST_SHARE = 2e-7  # of the text; a vector learned from fewer sightings is mostly noise
_FEWEST_TOKENS = 5_000_000  # to read in all: a short text needs more passes
_MOST_EXTRA_PASSES = 50


def learn(
    corpus: Corpus,
    vocabulary: Vocabulary,
    counts: Floats,
    is_content: Flags,
    options: Options,
    progress: Progress,
) -> tuple[Space, Expectation | None]:
    sentences, aim = Sentences.of(corpus), AIMS.get(options.word_order)
    enough = counts * (counts >= _RAREST_SHARE * counts.sum())
    settings = _settings(options, len(corpus.tokens))
    part = progress.between(0, 0.4 if aim else 1)
    if options.semantics.endswith("-or"):
        parts = word_vectors(sentences.parts(options.parts), enough, settings, part)
        parts = combination.aligned(parts, counts)
        usable = combination.in_every(parts)
        topic = _named(options, vocabulary, counts, usable, progress)
        if not len(topic):
            content = np.flatnonzero(usable & is_content)
            topic = content[largest(counts[content], AUTOMATIC_TOPIC_WORDS)]
        vectors = combination.combined(parts, combination.part_weights(parts, topic))
    else:
        [vectors] = word_vectors([sentences], enough, settings, part)
    space = Space.of(centred(vectors)).heeding(is_content)
    if not aim or not enough.any():
        return space, None
    part = progress.between(0.4, 1)
    return space, learn_expectation(
        sentences, enough, aim, options.passes, settings.threads, options.seed, part
    )


def _settings(options: Options, tokens: int) -> Settings:
    return Settings(
        skipgram=options.semantics.startswith("skipgram"),
        negatives=options.negatives,
        dimensions=options.dimensions,
        reach=options.reach,
        epochs=max(options.passes, min(_FEWEST_TOKENS // tokens, _MOST_EXTRA_PASSES)),
        threads=options.threads or cores(),
        seed=options.seed,
    )


def _named(
    options: Options, vocabulary: Vocabulary, counts: Floats, usable: Flags, progress: Progress
) -> Ids:
    """The writer's topic words. One that a part lacks would draw all the weight to that part."""
    ids = {word: vocabulary.id(word) for word in options.topic_words}
    if absent := [word for word, its in ids.items() if not counts[its]]:
        progress.warn(f"The text lacks these topic words: {', '.join(absent)}.")
    if patchy := [word for word, its in ids.items() if counts[its] and not usable[its]]:
        progress.warn(
            "These topic words are not used, as some part of the text has too few of them:"
            f" {', '.join(patchy)}."
        )
    return np.array([word for word in ids.values() if usable[word]], int)


def centred(vectors: Floats) -> Floats:
    """Without the direction that all words share, which only makes them look alike."""
    vectors, present = unit(vectors), vectors.any(axis=1, keepdims=True)
    return (vectors - vectors.sum(axis=0) / max(int(present.sum()), 1)) * present
