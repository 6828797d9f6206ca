"""The five semantic spaces in one hybrid, and then the one named, with its word order.

    python benchmarks/spaces.py [--questions Q] [--typing TEXT]... SOURCE... [options of `train`]

Everything else is counted once. Times are seconds of processor time, over all threads.
"""

import argparse
import time
import zlib
from dataclasses import replace
from pathlib import Path

import numpy as np

from assistant.cli.arguments import parse
from assistant.cli.given import fields_from
from assistant.cli.train import parse_source
from assistant.engine import Engine
from assistant.evaluation import completion
from assistant.evaluation.question_files import read_questions
from assistant.evaluation.recipes import recipe_for
from assistant.evaluation.report import percent
from assistant.evaluation.typist import Typist, TypistOptions, read_lines
from assistant.language.full import UNTUNED
from assistant.language.model import Model
from assistant.progress import SILENT
from assistant.training import descent, sentences
from assistant.training.examples import typing_examples
from assistant.training.held_out import hold_out
from assistant.training.options import RECIPES, SEMANTICS, Options, TuningOptions
from assistant.training.sources import read_sources
from assistant.training.train import count, numbered
from assistant.training.vectors import spaces


def keys_saved(statistics, passages, texts):
    examples = typing_examples(statistics, passages, np.random.default_rng(0), SILENT)
    model = Model("", statistics, descent.tuned(examples, TuningOptions()), {})
    for path in texts:
        lines = read_lines(path, 5000, print)
        yield f"{path.stem} {Typist(Engine(model), TypistOptions()).type(lines).saved_percent:.1f}"


def accuracies(statistics, questions):
    for name in RECIPES:
        recipe = recipe_for(Model("", statistics, UNTUNED, {}), TuningOptions(name))
        examples = completion.examples_of(questions, statistics, recipe)
        right = completion.rights(examples, completion.cross_validated(examples, recipe))
        yield f"{name} {percent(right):.1f} (last half {percent(right[len(right) // 2 :]):.1f})"


def variants(base, corpus, options):
    """Each is made when it is asked for, and so can be timed."""
    table = sentences.relationship_table(corpus, base.is_content)
    lsa = sentences.latent_semantics(*table, options.dimensions, options.seed, SILENT)
    yield "lsa", replace(base, semantics=lsa)
    trials = [replace(options, semantics=name, word_order="none") for name in SEMANTICS[1:]]
    for trial in [*trials, options] if options.semantics != "lsa" else trials:
        found = spaces.learn(corpus, base.vocabulary, base.counts, base.is_content, trial, SILENT)
        name = f"{trial.semantics}, word order {trial.word_order}"
        yield name, replace(base, semantics=found[0], expectation=found[1])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--questions", type=Path)
    parser.add_argument("--typing", type=Path, action="append")
    given, others = parser.parse_known_args()
    training = parse(["train", *others, "--output", "unused"])
    options = fields_from(training, Options)
    documents = read_sources(list(map(parse_source, training.sources)))
    vocabulary, corpus = numbered(documents, options, SILENT)
    split = hold_out(corpus, vocabulary, np.random.default_rng(options.seed))
    base = count(split.rest, vocabulary, replace(options, semantics="lsa"), SILENT)
    start = time.process_time()
    for name, statistics in variants(base, split.rest, options):
        cells = [name, f"{time.process_time() - start:.0f} s"]
        cells.append(f"{len(zlib.compress(statistics.semantics.coordinates, 1)) / 1e6:.1f} MB")
        if given.questions:
            cells += accuracies(statistics, read_questions(given.questions).questions)
        if given.typing:
            cells += keys_saved(statistics, split.passages, given.typing)
        print(" | ".join(cells), flush=True)
        start = time.process_time()


if __name__ == "__main__":
    main()
