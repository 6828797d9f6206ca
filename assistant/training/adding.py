"""Adding someone's documents to a model, as a small model of their own beside it."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from assistant.language.addition import lifts
from assistant.language.model import Addition, Model
from assistant.progress import SILENT, Progress
from assistant.training.held_out import hold_out
from assistant.training.kneser_ney import estimate_ngrams
from assistant.training.options import Options
from assistant.training.train import READING_SHARE, describe, numbered, rarest_kept

WEIGHTS = np.linspace(0.05, 0.8, 16)  # never all: the main model's English must stay in reach
UNTUNED_WEIGHT = 0.2


def add_documents(
    base: Model,
    documents: Iterable[tuple[str, float]],
    options: Options,
    progress: Progress = SILENT,
) -> Model:
    vocabulary, corpus = numbered(documents, options, progress.between(READING_SHARE, 0.4))
    split = hold_out(corpus, vocabulary, np.random.default_rng(options.seed))
    rarest = rarest_kept(corpus)
    trial = Addition(
        vocabulary, estimate_ngrams(split.rest, rarest, progress.between(0.4, 0.7)), UNTUNED_WEIGHT
    )
    # Words that only the held-out text has would be unknown in real use, whatever their ids say.
    seen = split.rest.tally() > 0
    trial = replace(trial, ngrams=replace(trial.ngrams, unigram=trial.ngrams.unigram * seen))
    weight = UNTUNED_WEIGHT
    if split.passages:
        lift = np.concatenate([lifts(trial, base.statistics, each) for each in split.passages])
        weight = float(max(WEIGHTS, key=lambda share: np.log1p(share * (lift - 1)).sum()))
    ngrams = estimate_ngrams(corpus, rarest, progress.between(0.7, 1))
    return replace(
        base,
        addition=Addition(vocabulary, ngrams, weight),
        record=describe(corpus, options) | {"base": base.record},
    )
