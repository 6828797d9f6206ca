"""`tune`."""

from argparse import Namespace

from assistant.cli.given import chosen_model, fields_from
from assistant.cli.terminal import progress_bar, say
from assistant.jobs.evaluating import Material
from assistant.jobs.training import NewModel
from assistant.jobs.tuning import set_by_hand, tune_model
from assistant.language.weights import PaperWeights
from assistant.training.options import TuningOptions


def run(given: Namespace) -> None:
    model, options = chosen_model(given), fields_from(given, TuningOptions)
    material = Material(given.path, given.is_questions)
    epochs: list[dict[str, float]] = []
    with progress_bar(epochs.append) as progress:
        tuned = tune_model(model, material, given.output, options, model, progress)
    for name, value in epochs[-1].items():
        say(f"{name:18}{value:9.3f}")
    _report(tuned)


def by_hand(given: Namespace) -> None:
    model = chosen_model(given)
    weights = PaperWeights(given.alpha, tuple(given.before), tuple(given.after or given.before))
    with progress_bar() as progress:
        tuned = set_by_hand(model, weights, given.output, model, progress)
    _report(tuned)


def _report(model: NewModel) -> None:
    for each in model.comparisons:
        say(f"Keys saved on {each.text}: {each.before_percent}% before, {each.after_percent}% now.")
    say(f"Saved as {model.path}. It was trained on: {model.corpus}")
