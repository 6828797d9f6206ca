"""The whole of training: choose the words, count, tune."""

import json
from collections.abc import Iterable
from dataclasses import asdict, replace
from importlib.metadata import version
from operator import attrgetter
from typing import Any

import numpy as np

from assistant import IDENTIFIER
from assistant.language.model import Model, Statistics
from assistant.language.vocabulary import FIRST_WORD_ID, Vocabulary
from assistant.progress import SILENT, Progress
from assistant.text.decoding import read_text
from assistant.text.tokens import WORD
from assistant.text.word_lists import read_word_list
from assistant.training import descent, sentences
from assistant.training.corpus import Corpus, encode
from assistant.training.examples import examples_worth_trying, typing_examples
from assistant.training.graphs import count_graphs
from assistant.training.held_out import hold_out
from assistant.training.kneser_ney import estimate_ngrams
from assistant.training.lexicon import choose_vocabulary
from assistant.training.options import Options, TuningOptions
from assistant.training.vectors import spaces
from assistant.training.vectors.network import check_installed

LARGE_CORPUS = 3_000_000  # tokens, from which on whatever was seen only once is dropped
NEGLIGIBLE_SHARE = 0.02  # held-out text up to this share of a source is not worth a second count
READING_SHARE = 0.2  # of the time; it goes by as the documents are drawn
VECTORS_SHARE = 0.8  # of the time that counting takes, when there are word vectors


def train(
    documents: Iterable[tuple[str, float]], options: Options, progress: Progress = SILENT
) -> Model:
    """A model of texts, each given with its weight."""
    if options.semantics != "lsa":
        check_installed()
    vocabulary, corpus = numbered(documents, options, progress.between(READING_SHARE, 0.25))
    record = describe(corpus, options)
    rng = np.random.default_rng(options.seed)
    split = hold_out(corpus, vocabulary, rng)
    whole = corpus if split.largest_share > NEGLIGIBLE_SHARE else None
    del corpus  # a large one is not held twice

    first_pass = progress.between(0.25, 1)
    if whole is not None:  # the second would repeat any warning
        first_pass = replace(progress.between(0.25, 0.7), warn=SILENT.warn)
    statistics = count(split.rest, vocabulary, options, first_pass.between(0, 0.87))
    most = examples_worth_trying(len(split.rest.tokens))
    examples = typing_examples(
        statistics, split.passages, rng, first_pass.between(0.87, 0.97), most
    )
    first_pass.step("Tuning", 0.97)
    weights = descent.tuned(examples, TuningOptions())
    if whole is not None:
        statistics = count(whole, vocabulary, options, progress.between(0.7, 1))
    return Model(options.name, statistics, weights, record)


def numbered(
    documents: Iterable[tuple[str, float]], options: Options, progress: Progress
) -> tuple[Vocabulary, Corpus]:
    listed = {word for path in options.word_lists for word in read_word_list(path)}
    # Titles and other columns too: a private name must not get in by being taken for one.
    excluded = {word for path in options.exclude for word in WORD.findall(read_text(path))}
    corpus, forms = encode(documents)
    progress.step("Choosing the words")
    return choose_vocabulary(corpus, forms, 2 * rarest_kept(corpus), listed, excluded)


def rarest_kept(corpus: Corpus) -> float:
    """As a weighted count."""
    return 1.5 if len(corpus.tokens) > LARGE_CORPUS else 0


def describe(corpus: Corpus, options: Options) -> dict[str, Any]:
    """How a model was made. It names files without their folders, as models get passed around."""
    return {
        "program": version(IDENTIFIER),
        "words": int((corpus.tokens >= FIRST_WORD_ID).sum()),
        "options": json.loads(json.dumps(asdict(options), default=attrgetter("name"))),
    }


def count(
    corpus: Corpus, vocabulary: Vocabulary, options: Options, progress: Progress
) -> Statistics:
    rarest, size, seed = rarest_kept(corpus), options.dimensions, options.seed
    counts = corpus.tally().astype(np.float32)
    counts[:FIRST_WORD_ID] = 0
    is_content = sentences.content_words(counts)
    table, weights = sentences.relationship_table(corpus, is_content)
    if options.semantics == "lsa":
        part, expectation = progress.between(0, 0.25), None
        semantics = sentences.latent_semantics(table, weights, size, seed, part)
    else:
        part, progress = progress.between(0, VECTORS_SHARE), progress.between(VECTORS_SHARE, 1)
        semantics, expectation = spaces.learn(corpus, vocabulary, counts, is_content, options, part)
    company = sentences.count_company(table, weights, max(rarest, 2 * options.prune))
    del table
    topics = sentences.topic_space(company, size, seed, progress.between(0.35, 0.6))
    ngrams = estimate_ngrams(corpus, rarest, progress.between(0.6, 0.83))
    graphs = count_graphs(corpus, options.history, options.prune, progress.between(0.83, 1))
    return Statistics(
        vocabulary, counts, is_content, ngrams, graphs, company, semantics, topics, expectation
    )
