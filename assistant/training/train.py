"""The whole of training: read, choose the words, count, tune."""

import json
from dataclasses import asdict
from importlib.metadata import version
from operator import attrgetter
from pathlib import Path

import numpy as np

from assistant.language import full
from assistant.language.model import Model, Statistics, Weights
from assistant.language.vocabulary import FIRST_WORD_ID, Vocabulary
from assistant.progress import SILENT, Progress
from assistant.text.decoding import read_text
from assistant.training import descent, sentences
from assistant.training.corpus import Corpus, encode
from assistant.training.examples import typing_examples
from assistant.training.graphs import count_graphs
from assistant.training.held_out import hold_out
from assistant.training.kneser_ney import estimate_ngrams
from assistant.training.lexicon import choose_vocabulary
from assistant.training.options import Options
from assistant.training.sources import Source, read_sources

LARGE_CORPUS = 3_000_000  # tokens, from which on whatever was seen only once is dropped
NEGLIGIBLE_SHARE = 0.02  # held-out text up to this share of a source is not worth a second count


def train(sources: list[Source], options: Options, progress: Progress = SILENT) -> Model:
    listed, excluded = read_word_lists(options.word_lists), read_word_lists(options.exclude)
    corpus, forms = encode(read_sources(sources, progress.between(0, 0.2)))
    progress.step("Choosing the words", 0.2)
    rarest = 3 if len(corpus.tokens) > LARGE_CORPUS else 1
    vocabulary, corpus = choose_vocabulary(corpus, forms, rarest, listed, excluded)
    record = {
        "program": version("typing-assistant"),
        "sources": [{"name": each.path.name, "weight": each.weight} for each in sources],
        "words": int((corpus.tokens >= FIRST_WORD_ID).sum()),
        "options": json.loads(json.dumps(asdict(options), default=attrgetter("name"))),
    }

    rng = np.random.default_rng(options.seed)
    split = hold_out(corpus, vocabulary, rng)
    whole = corpus if split.largest_share > NEGLIGIBLE_SHARE else None
    del corpus, forms  # a large corpus is not held twice
    first_pass = progress.between(0.22, 1 if whole is None else 0.7)
    statistics = count(split.rest, vocabulary, options, first_pass.between(0, 0.9))
    weights = tune_for_typing(statistics, split.passages, rng, first_pass.between(0.9, 1))
    if whole is not None:
        statistics = count(whole, vocabulary, options, progress.between(0.7, 1))
    return Model(options.name or _name_of(sources), statistics, weights, record)


def _name_of(sources: list[Source]) -> str:
    names = ", ".join(source.path.resolve().name for source in sources[:3])
    return f"{names} and {len(sources) - 3} more" if len(sources) > 3 else names


def read_word_lists(paths: tuple[Path, ...]) -> set[str]:
    return {word for path in paths for word in read_text(path).split()}


def count(
    corpus: Corpus, vocabulary: Vocabulary, options: Options, progress: Progress
) -> Statistics:
    repeated = 1.5 if len(corpus.tokens) > LARGE_CORPUS else 0
    counts = corpus.tally().astype(np.float32)
    counts[:FIRST_WORD_ID] = 0
    is_content = sentences.content_words(counts)
    table, weights = sentences.relationship_table(corpus, is_content)
    size, seed = options.dimensions, options.seed
    semantics = sentences.latent_semantics(table, weights, size, seed, progress.between(0, 0.3))
    company = sentences.count_company(table, weights, max(repeated, 2 * options.prune))
    del table
    topics = sentences.topic_space(company, size, seed, progress.between(0.4, 0.6))
    ngrams = estimate_ngrams(corpus, repeated, progress.between(0.6, 0.85))
    graphs = count_graphs(corpus, options.history, options.prune, progress.between(0.85, 1))
    return Statistics(vocabulary, counts, is_content, ngrams, graphs, company, semantics, topics)


def tune_for_typing(
    statistics: Statistics, passages: list[list[str]], rng: np.random.Generator, progress: Progress
) -> Weights:
    examples = typing_examples(statistics, passages, rng, progress.between(0, 0.7))
    if not examples:
        return full.UNTUNED
    epochs = progress.between(0.7, 1).over("Tuning", descent.descend(examples), descent.EPOCHS)
    return list(epochs)[-1][1]
