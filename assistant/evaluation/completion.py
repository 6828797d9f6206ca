"""Answering gap questions, with weights that were never tuned on the question at hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from assistant.evaluation.questions import Question
from assistant.evaluation.recipes import Recipe
from assistant.language.arrays import Flags, Floats, Ids
from assistant.language.model import Statistics
from assistant.language.vocabulary import UNKNOWN_ID
from assistant.text.tokens import is_word, tokenize

FOLDS = 5
_TIE = 1e-9


@dataclass(frozen=True)
class Example:
    evidence: Any  # of the recipe's own kind
    known: Flags  # the options that the model has seen
    answer: int


def examples_of(
    questions: Sequence[Question], statistics: Statistics, recipe: Recipe
) -> list[Example]:
    examples = []
    for question in questions:
        candidates = np.array([_stand_in(option, statistics) for option in question.options])
        evidence = recipe.gather(question.gap, candidates)
        examples.append(Example(evidence, candidates != UNKNOWN_ID, question.answer))
    return examples


def _stand_in(option: str, statistics: Statistics) -> int:
    """The rarest word of an option such as "horror-stricken" says the most about it."""
    ids = statistics.vocabulary.ids(filter(is_word, tokenize(option)))
    return int(ids[statistics.counts[ids].argmin()]) if len(ids) else UNKNOWN_ID


def folds_of(count: int) -> Ids:
    """Five runs of consecutive questions (Fig. 7), or one question each if there are fewer."""
    return np.arange(count) * min(FOLDS, count) // count


def for_tuning(examples: Sequence[Example]) -> list[tuple[Any, int]]:
    return [(each.evidence, each.answer) for each in examples if each.known[each.answer]]


def tuned_without(
    fold: int, examples: Sequence[Example], recipe: Recipe
) -> list[tuple[float, Any]]:
    """The error and the weights at each epoch, on all the other folds."""
    others = [
        each for each, its in zip(examples, folds_of(len(examples)), strict=True) if its != fold
    ]
    usable = for_tuning(others)
    return list(recipe.descend(usable, fold)) if usable else [(0.0, recipe.untuned())]


def chances(example: Example, recipe: Recipe, weights: Any) -> Floats:
    return recipe.chances(example.evidence, weights) * example.known


def cross_validated(examples: Sequence[Example], recipe: Recipe) -> list[Floats]:
    """Each question's chances for its options, by the weights tuned on the other folds."""
    folds = folds_of(len(examples)).tolist()
    weights = {fold: tuned_without(fold, examples, recipe)[-1][1] for fold in set(folds)}
    return [
        chances(each, recipe, weights[fold]) for each, fold in zip(examples, folds, strict=True)
    ]


def choice(option_chances: Floats) -> int | None:
    """The one best option. A tie chooses nothing, so no answer is right by luck of order."""
    best = np.flatnonzero(option_chances >= option_chances.max() - _TIE)
    return int(best[0]) if len(best) == 1 else None


def rights(examples: Sequence[Example], all_chances: Sequence[Floats]) -> Flags:
    return np.array([choice(c) == e.answer for e, c in zip(examples, all_chances, strict=True)])
