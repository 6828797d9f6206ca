"""The experiments of the paper's section IV."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from assistant.evaluation import completion
from assistant.evaluation.completion import Example, examples_of, for_tuning, tuned_without
from assistant.evaluation.questions import QuestionSet
from assistant.evaluation.recipes import Recipe, recipe_for
from assistant.evaluation.report import percent
from assistant.language import paper
from assistant.language.arrays import Flags
from assistant.language.model import Model
from assistant.language.weights import PaperWeights
from assistant.progress import Progress
from assistant.training import paper_descent
from assistant.training.options import TuningOptions

_OPTIONS = TuningOptions("paper")


@dataclass(frozen=True)
class HistoryResult:
    history: int
    alpha: float
    bayes_percent: float
    latent_percent: float
    hybrid_percent: float


@dataclass(frozen=True)
class Results:
    title: str
    corpus: str
    epochs: list[list[dict[str, float]]]  # IV-A to C: each configuration's error, α and λ
    histories: list[HistoryResult]  # IV-D
    distances: dict[str, float]  # IV-E: each exponent, for Naive Bayes alone at the longest history
    tuned_percent: float  # IV-F
    untuned_percent: float  # at the random start
    tuned_folds_percent: list[float]
    untuned_folds_percent: list[float]


def run_experiments(model: Model, asked: QuestionSet, progress: Progress) -> Results:
    def prepared(history: int) -> tuple[list[Example], Recipe]:
        recipe = recipe_for(model, replace(_OPTIONS, history=history))
        return examples_of(asked.questions, model.statistics, recipe), recipe

    progress.step("Tuning the five configurations")
    examples, recipe = prepared(_OPTIONS.history)
    folds = completion.folds_of(len(examples))
    # An epoch at a rate of nothing gives the random start, and the error there.
    still = recipe_for(model, replace(_OPTIONS, epochs=1, alpha_rate=0, lambda_rate=0))
    runs = [
        tuned_without(fold, examples, still) + tuned_without(fold, examples, recipe)
        for fold in np.unique(folds).tolist()
    ]
    tuned = _rights(examples, recipe, [runs[fold][-1][1] for fold in folds])
    untuned = _rights(examples, recipe, [runs[fold][0][1] for fold in folds])

    sizes = range(2, len(model.statistics.graphs) + 1)
    steps = progress.between(0.05, 0.95).over("Trying each history size", sizes, len(sizes))
    return Results(
        title=asked.title,
        corpus=model.name,
        epochs=[[{"error": error, **weights.by_name()} for error, weights in run] for run in runs],
        histories=[_at_history(size, *prepared(size)) for size in steps],
        distances=_bayes_alone(prepared(sizes[-1])[0], sizes[-1]),
        tuned_percent=percent(tuned),
        untuned_percent=percent(untuned),
        tuned_folds_percent=[percent(tuned[folds == fold]) for fold in range(len(runs))],
        untuned_folds_percent=[percent(untuned[folds == fold]) for fold in range(len(runs))],
    )


def _rights(examples: Sequence[Example], recipe: Recipe, weights: Sequence[PaperWeights]) -> Flags:
    chances = [completion.chances(e, recipe, w) for e, w in zip(examples, weights, strict=True)]
    return completion.rights(examples, chances)


def _at_history(history: int, examples: list[Example], recipe: Recipe) -> HistoryResult:
    """Over all five configurations, where the paper has only the first."""
    folds = completion.folds_of(len(examples)).tolist()
    by_fold = {fold: tuned_without(fold, examples, recipe)[-1][1] for fold in set(folds)}
    tuned = [by_fold[fold] for fold in folds]
    bayes, latent = ([replace(each, alpha=alpha) for each in tuned] for alpha in (1, 0))
    return HistoryResult(
        history,
        float(np.mean([each.alpha for each in by_fold.values()])),
        *(percent(_rights(examples, recipe, weights)) for weights in (bayes, latent, tuned)),
    )


def _bayes_alone(examples: list[Example], history: int) -> dict[str, float]:
    start, options = replace(paper.untuned(history), alpha=1), replace(_OPTIONS, alpha_rate=0)
    *_, (_, weights) = paper_descent.descend(for_tuning(examples), start, options)
    return {name: value for name, value in weights.by_name().items() if name != "α"}
