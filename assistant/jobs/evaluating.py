"""Measuring a model: on gap questions, or by the keys that it saves."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from assistant.engine import Engine, open_model
from assistant.errors import AssistantError
from assistant.evaluation import completion
from assistant.evaluation.completion import Example
from assistant.evaluation.generated import generate_questions
from assistant.evaluation.question_files import read_questions
from assistant.evaluation.questions import QuestionSet
from assistant.evaluation.recipes import Recipe, recipe_for
from assistant.evaluation.report import Answered, Component, Report, percent, wilson_interval
from assistant.evaluation.typist import KeysSaved, Typist, TypistOptions, read_lines
from assistant.language.arrays import Floats
from assistant.language.full import NGRAM
from assistant.language.model import Model
from assistant.language.weights import PaperWeights, Weights
from assistant.neural.gaps import GapReader
from assistant.neural.installation import neural_folder, require_extra
from assistant.progress import SILENT, Progress
from assistant.training.options import TuningOptions
from assistant.training.sources import fingerprint

_NEURAL = "neural model"
_PRETRAINED = "with a pretrained neural model, which may have read the test text"


@dataclass(frozen=True)
class Material:
    """A file of questions, or else a text that the model has not read, to make some from."""

    path: Path
    is_questions: bool

    def questions(self, model: Model, seed: int, progress: Progress) -> QuestionSet:
        if self.is_questions:
            return read_questions(self.path)
        lines = self.unseen_lines(model, None, progress)
        return generate_questions(lines, model.statistics, self.path.name, seed)

    def unseen_lines(self, model: Model, max_words: int | None, progress: Progress) -> list[str]:
        lines = read_lines(self.path, max_words, progress.warn)
        if _has_read(model, lines):
            raise AssistantError(
                f"This model was trained on {self.path.name}. Choose a text that it has not read."
            )
        return lines


def _has_read(model: Model, lines: list[str]) -> bool:
    return fingerprint("\n".join(lines[:100])) in model.has_read


def evaluate_typing(
    model: str,
    text: Path,
    options: TypistOptions,
    progress: Progress = SILENT,
    neural: bool = False,
) -> KeysSaved:
    lines = read_lines(text, options.max_words, progress.warn)
    with closing(Engine.load(model)) as engine:
        if _has_read(engine.model, lines):
            progress.warn(f"This model was trained on {text.name}, so the result flatters it.")
        if neural:
            engine.start_neural()
        result = Typist(engine, options).type(lines, progress)
    return replace(result, corpus=_corpus(engine.model, neural))


def evaluate_questions(
    model: str,
    material: Material,
    options: TuningOptions,
    stored_weights: bool = False,
    progress: Progress = SILENT,
    neural: bool = False,
) -> Report:
    """Cross-validated, unless the model's own weights are asked for."""
    progress.step("Opening the model")
    opened = open_model(model)
    options = options.for_history(len(opened.statistics.graphs))
    questions = material.questions(opened, options.seed, progress)
    return answer(opened, questions, options, stored_weights, progress.between(0.1, 1), neural)


def answer(
    model: Model,
    asked: QuestionSet,
    options: TuningOptions,
    stored_weights: bool,
    progress: Progress,
    neural: bool = False,
) -> Report:
    if neural and (stored_weights or options.recipe != "full"):
        raise AssistantError("The neural model joins only the full recipe, cross-validated.")
    weights = _stored(model, asked, options.recipe) if stored_weights else None
    if weights:
        full_history = len(model.statistics.graphs)
        options = replace(options, history=getattr(weights, "history", full_history))
    progress.step("Answering")
    recipe = recipe_for(model, options)
    examples = completion.examples_of(asked.questions, model.statistics, recipe)
    if neural:
        examples = _with_neural(examples, asked, progress.between(0, 0.8))
        progress = progress.between(0.8, 1)

    def chances_of(some: Sequence[Example]) -> list[Floats]:
        if weights:
            return [completion.chances(example, recipe, weights) for example in some]
        return completion.cross_validated(some, recipe)

    chances = chances_of(examples)
    right, folds = completion.rights(examples, chances), completion.folds_of(len(examples))
    parts = _parts(examples, recipe)
    components = tuple(
        Component(name, *(percent(completion.rights(examples, chances_of(some))) for some in part))
        for name, part in progress.between(0.15, 1).over(
            "Trying each part", parts.items(), len(parts)
        )
    )
    first, last = right[: len(right) // 2], right[len(right) // 2 :]
    return Report(
        title=asked.title,
        is_msr=asked.is_msr,
        corpus=_corpus(model, neural),
        recipe=options.recipe,
        cross_validated=not stored_weights,
        accuracy_percent=percent(right),
        interval_percent=wilson_interval(int(right.sum()), len(right)),
        halves_percent=tuple(percent(half) for half in (first, last) if len(half)),
        last_half_interval_percent=wilson_interval(int(last.sum()), len(last)),
        folds_percent=tuple(percent(right[folds == fold]) for fold in np.unique(folds)),
        components=components,
        questions=tuple(
            Answered(
                question.number,
                f"{question.before}_____{question.after}",
                question.options,
                tuple(round(score, 4) for score in scores.tolist()),
                question.answer,
                completion.choice(scores),
                fold + 1,
            )
            for question, scores, fold in zip(asked.questions, chances, folds.tolist(), strict=True)
        ),
    )


def _corpus(model: Model, neural: bool) -> str:
    return f"{model.name}; {_PRETRAINED}" if neural else model.name


def _with_neural(examples: list[Example], asked: QuestionSet, progress: Progress) -> list[Example]:
    """One more term, which also speaks for the options that the hybrid has never seen."""
    require_extra()
    reader = GapReader(neural_folder())
    questions = progress.over("Asking the neural model", asked.questions, len(examples))
    return [
        replace(
            example,
            evidence=example.evidence | {_NEURAL: reader.scores(it.before, it.options, it.after)},
            known=np.ones_like(example.known),
        )
        for it, example in zip(questions, examples, strict=True)
    ]


def _stored(model: Model, asked: QuestionSet, recipe: str) -> Weights | PaperWeights:
    if not set(model.tuned_on).isdisjoint(question.fingerprint for question in asked.questions):
        raise AssistantError(
            "This model was tuned on these questions, so only cross-validation can score it fairly."
        )
    if recipe == "full":
        return model.completion_weights or model.typing_weights
    if model.paper_weights is None:
        raise AssistantError("This model has no weights for the paper's recipe. Tune it first.")
    return model.paper_weights


def _components(evidence: Any, recipe: Recipe) -> dict[str, tuple[Any, Any]]:
    components = recipe.components(evidence)
    if isinstance(evidence, dict) and _NEURAL in evidence:
        alone = {NGRAM: np.zeros_like(evidence[NGRAM]), _NEURAL: evidence[_NEURAL]}
        components[_NEURAL] = alone, {name: evidence[name] for name in evidence if name != _NEURAL}
    return components


def _parts(examples: Sequence[Example], recipe: Recipe) -> dict[str, list[list[Example]]]:
    """For each component, the examples with it alone, and without it."""
    split = [(example, _components(example.evidence, recipe)) for example in examples]
    return {
        name: [
            [replace(each, evidence=parts[name][side]) for each, parts in split] for side in (0, 1)
        ]
        for name in split[0][1]
    }
