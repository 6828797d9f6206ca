"""`evaluate`."""

import json
from argparse import Namespace
from dataclasses import asdict

from assistant.cli.given import chosen_model, fields_from
from assistant.cli.terminal import progress_bar, say
from assistant.errors import AssistantError
from assistant.evaluation.report import Report, is_export
from assistant.evaluation.typist import TypistOptions
from assistant.jobs.evaluating import Material, evaluate_questions, evaluate_typing
from assistant.training.options import TuningOptions


def typing(given: Namespace) -> None:
    options = fields_from(given, TypistOptions)
    with progress_bar() as progress:
        result = evaluate_typing(chosen_model(given), given.path, options, progress, given.neural)
    if given.json:
        print(json.dumps(asdict(result)))
    else:
        say(
            f"{result.saved_percent:.1f}% of keys saved: {result.keys:,} keys for"
            f" {result.characters:,} characters, at {result.ms_a_key:.2f} ms a key.",
            f"The model was trained on: {result.corpus}",
        )


def questions(given: Namespace) -> None:
    material, options = Material(given.path, given.is_questions), fields_from(given, TuningOptions)
    if given.csv and given.csv.exists() and not is_export(given.csv):
        raise AssistantError(
            f"{given.csv} is not an earlier result, so it will not be overwritten."
        )
    with progress_bar() as progress:
        report = evaluate_questions(
            chosen_model(given), material, options, given.stored, progress, given.neural
        )
    if given.csv:
        report.export(given.csv)
    if given.json:
        print(report.as_json())
    else:
        say(*_in_words(report))


def _in_words(report: Report) -> list[str]:
    def listed(percents: tuple[float, ...], between: str = ", ") -> str:
        return between.join(f"{percent:.1f}" for percent in percents)

    weights = "cross-validated" if report.cross_validated else "with its stored weights"
    return [
        f"{report.title}: {len(report.questions):,} in all",
        f"The {report.recipe} recipe, {weights}, trained on: {report.corpus}",
        "",
        f"Accuracy   {report.accuracy_percent:.1f}%"
        f" (95% interval {listed(report.interval_percent, ' to ')})",
        f"Halves     {listed(report.halves_percent)}",
        f"Folds      {listed(report.folds_percent)}",
        "",
        f"{'Component':18}{'alone':>7}{'without':>9}",
        *(
            f"{each.name:18}{each.alone_percent:7.1f}{each.without_percent:9.1f}"
            for each in report.components
        ),
    ]
