"""From a model to a copy of it with new weights."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from pathlib import Path
from typing import TypeVar

import numpy as np

from assistant.engine import open_model
from assistant.errors import AssistantError
from assistant.evaluation.completion import examples_of, for_tuning
from assistant.evaluation.generated import generate_questions
from assistant.evaluation.question_files import read_questions
from assistant.evaluation.questions import QuestionSet
from assistant.evaluation.recipes import recipe_for, with_history
from assistant.jobs.comparing import CheckText, compare
from assistant.jobs.evaluating import Material
from assistant.jobs.training import NewModel
from assistant.language.full import graph_term
from assistant.language.model import Model
from assistant.language.storage import check_destination, save_model
from assistant.language.weights import PaperWeights, Weights
from assistant.progress import SILENT, Progress
from assistant.text.tokens import tokenize
from assistant.training import descent
from assistant.training.examples import typing_examples
from assistant.training.options import LAMBDA_BOUNDS, TuningOptions

W = TypeVar("W", Weights, PaperWeights)

_MOST_WORDS = 200_000  # of a text; far more than the examples that are drawn from it


def tune_model(
    model: str,
    material: Material,
    output: Path,
    options: TuningOptions,
    compare_with: str | None = None,
    progress: Progress = SILENT,
) -> NewModel:
    """`full` keeps one set of weights for text and one for questions; `paper` has just the one."""
    check_destination(output)
    progress.step("Opening the model")
    opened, check, part = open_model(model), CheckText(), progress.between(0.05, 0.6)
    options = options.for_history(len(opened.statistics.graphs))
    if material.is_questions:
        tuned = _on_questions(opened, read_questions(material.path), options, part)
    else:
        lines = material.unseen_lines(opened, _MOST_WORDS, progress)
        if compare_with is not None:
            lines = next(check.withheld_from([("\n".join(lines), 1)]))[0].splitlines()
        if options.recipe == "full":
            tuned = _for_typing(opened, lines, options, part)
        else:
            asked = generate_questions(lines, opened.statistics, material.path.name, options.seed)
            tuned = _on_questions(opened, asked, options, part)
    how = asdict(options) | {"on": material.path.name}
    return _finish(tuned, how, output, compare_with, check.lines, progress.between(0.6, 1))


def set_by_hand(
    model: str,
    weights: PaperWeights,
    output: Path,
    compare_with: str | None = None,
    progress: Progress = SILENT,
) -> NewModel:
    least, most = LAMBDA_BOUNDS
    if not 0 <= weights.alpha <= 1:
        raise AssistantError("α must be from 0 to 1.")
    if len(weights.before) != len(weights.after):
        raise AssistantError("Give as many λ after the gap as before it.")
    if not all(least <= value <= most for value in (*weights.before, *weights.after)):
        raise AssistantError(f"Each λ must be from {least} to {most}.")
    check_destination(output)
    progress.step("Opening the model")
    opened = open_model(model)
    with_history(opened.statistics, weights.history)
    changed = replace(opened, paper_weights=weights)
    return _finish(changed, {"by hand": True}, output, compare_with, [], progress)


def _on_questions(
    model: Model, asked: QuestionSet, options: TuningOptions, progress: Progress
) -> Model:
    recipe = recipe_for(model, options)
    examples = for_tuning(examples_of(asked.questions, model.statistics, recipe))
    if not examples:
        raise AssistantError("The model knows none of these questions' answers.")
    weights = _watched(recipe.descend(examples, 0), options, progress)
    seen = {*model.tuned_on, *(question.fingerprint for question in asked.questions)}
    model = replace(model, tuned_on=tuple(sorted(seen)))
    if isinstance(weights, PaperWeights):
        return replace(model, paper_weights=weights)
    return replace(model, completion_weights=weights)


def _for_typing(
    model: Model, lines: list[str], options: TuningOptions, progress: Progress
) -> Model:
    statistics = with_history(model.statistics, options.history)
    passages, rng = [tokenize("\n".join(lines))], np.random.default_rng(options.seed)
    examples = typing_examples(statistics, passages, rng, progress.between(0, 0.6))
    if not examples:
        raise AssistantError("The model knows too few of this text's words to be tuned on it.")
    too_far = range(options.history, len(model.statistics.graphs))
    dropped = {
        graph_term(distance, side): 0.0 for distance in too_far for side in ("before", "after")
    }
    start = replace(model.typing_weights, strength=model.typing_weights.strength | dropped)
    epochs = descent.descend(examples, options, start, descent.FIRM_PULL)
    weights = _watched(epochs, options, progress.between(0.6, 1))
    return replace(model, typing_weights=weights, paper_weights=None)


def _watched(epochs: Iterator[tuple[float, W]], options: TuningOptions, progress: Progress) -> W:
    for error, weights in progress.over("Tuning", epochs, options.epochs):
        progress.plot({"error": error, **weights.by_name()})
    return weights


def _finish(
    model: Model,
    how: dict[str, object],
    output: Path,
    compare_with: str | None,
    own_lines: list[str],
    progress: Progress,
) -> NewModel:
    comparisons = []
    if compare_with is not None:
        comparisons = compare(open_model(compare_with), model, own_lines, progress.between(0, 0.8))
    record = model.record | {"tunings": [*model.record.get("tunings", []), how]}
    progress.step("Saving", 0.8)
    save_model(replace(model, record=record), output)
    return NewModel(output, model.name, model.record["words"], comparisons)
