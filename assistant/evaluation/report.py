"""The result of answering a set of questions."""

import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path

from assistant.evaluation.exports import Row, export
from assistant.evaluation.question_formats import LETTERS
from assistant.language.arrays import Flags

# Accuracy on the MSR challenge, in percent. The sources are listed in docs/paper.md.
PUBLISHED = {
    "chance": 20.0,
    "4-gram": 39.0,
    "Naive Bayes + LSA (the paper)": 44.2,
    "skip-gram": 48.0,
    "LSA": 49.0,
    "skip-gram + RNN": 58.9,
    "PMI": 61.4,
    "bidirectional RNN": 72.3,
}


@dataclass(frozen=True)
class Answered:
    number: str
    sentence: str
    options: tuple[str, ...]
    scores: tuple[float, ...]  # 0 for a word that the model lacks
    answer: int
    chosen: int | None  # None for a tie
    fold: int


@dataclass(frozen=True)
class Component:
    name: str
    alone_percent: float
    without_percent: float


@dataclass(frozen=True)
class Report:
    title: str
    is_msr: bool
    corpus: str
    recipe: str
    cross_validated: bool  # otherwise the model's stored weights were used
    accuracy_percent: float
    interval_percent: tuple[float, float]  # 95%
    halves_percent: tuple[float, ...]  # the challenge's development and test sets, in its own order
    last_half_interval_percent: tuple[float, float]
    folds_percent: tuple[float, ...]
    components: tuple[Component, ...]
    questions: tuple[Answered, ...]

    def export(self, path: Path) -> None:
        export(path, asdict(self), self._rows())

    def as_json(self) -> str:
        return json.dumps(asdict(self))

    def _rows(self) -> Iterator[Row]:
        letters = LETTERS[: max(len(each.options) for each in self.questions)]
        scores = [f"score {letter}" for letter in letters]
        yield ["id", "question", *letters, *scores, "answer", "chosen", "fold", "recipe", "corpus"]
        for each in self.questions:
            padding = [""] * (len(letters) - len(each.options))
            chosen = "" if each.chosen is None else letters[each.chosen]
            yield [
                *[each.number, each.sentence, *each.options, *padding, *each.scores, *padding],
                *[letters[each.answer], chosen, each.fold, self.recipe, self.corpus],
            ]


def is_export(path: Path) -> bool:
    """Whether `Report.export` wrote this file."""
    try:
        with path.open("rb") as file:
            start = file.readline(200).rstrip()
    except OSError:
        return False
    return start.endswith(b",recipe,corpus") or b'"is_msr"' in start


def percent(right: Flags) -> float:
    return round(100 * float(right.mean()), 2)


def wilson_interval(right: int, total: int) -> tuple[float, float]:
    """The 95% interval of a proportion, in percent."""
    z = 1.96
    centre = right + z**2 / 2
    margin = z * (right * (total - right) / total + z**2 / 4) ** 0.5
    low, high = (round(100 * (centre + side * margin) / (total + z**2), 2) for side in (-1, 1))
    return low, high
