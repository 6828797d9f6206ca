"""Fit `Trust`, the weights by which a writer's habits bend the model.

    python benchmarks/fit_learning.py FOLDER

FOLDER holds the bundled model's sources. Some of them play writers, and a model is trained on the
others, so that neither the model nor the weights have seen any test text.
"""

import sys
from dataclasses import astuple, fields
from pathlib import Path

import numpy as np
from recorded_uses import stacked
from scipy.optimize import minimize

from assistant.engine import Engine
from assistant.engine.mixture import Mixture
from assistant.evaluation.typist import read_lines
from assistant.language.vocabulary import UNKNOWN_ID
from assistant.personal.habits import Trust, blend
from assistant.text.context import REACH
from assistant.text.tokens import WORD, key
from assistant.training.options import Options
from assistant.training.sources import Source, read_sources
from assistant.training.train import train

# By source: how many words the writer has written before the typing that is recorded.
WRITERS = dict.fromkeys(["masc", "work_guides", "health_info", "goemotions", "openstax", "star"], 0)
WRITERS |= dict.fromkeys(["taskmaster4", "doctor_dialogues"], 20_000)
WORD_LISTS = [Path("/usr/share/dict/american-english"), Path("/usr/share/dict/british-english")]
WORDS_TYPED = 4000
CANDIDATES = 24


def choices(engine: Engine, lines: list[str], already: int):
    """What the blend sees at each key, up to the one at which the word is offered."""
    page, words = "", 0
    for line in lines:
        for word in WORD.finditer(line):
            words += 1
            if words > already and words % 2:
                mixture = Mixture(engine.knowledge, (page + line[: word.start()])[-REACH:], "")
                yield from word_choices(mixture, word[0])
        engine.learn(line)
        page = f"{page}{line}\n"[-REACH * 3 // 4 :]


def word_choices(mixture: Mixture, word: str):
    for letters in range(len(word)):
        ranked = mixture.rank(word[:letters], 5)[0][:CANDIDATES]
        if key(word) in ranked and len(ranked) == CANDIDATES:
            fits = mixture.candidates(word[:letters], 5, finished=False)
            ids = mixture.knowledge.model.statistics.vocabulary.ids(ranked)
            yield (
                mixture.general(ranked, ids),
                mixture.knowledge.anywhere(ids),
                (ids == UNKNOWN_ID) * float(mixture.prediction.forecast.probabilities[UNKNOWN_ID]),
                mixture.habits.uses(ranked),
                [fits[each] for each in ranked],
                ranked.index(key(word)),
            )
        if key(word) in ranked[:5]:
            return


def trust_from(logs) -> Trust:
    values = iter(float(value) for value in np.exp(logs))
    return Trust(
        *(
            tuple(next(values) for _ in each.default)
            if type(each.default) is tuple
            else next(values)
            for each in fields(Trust)
        )
    )


def main(folder: Path) -> None:
    others = [Source(p) for p in sorted(folder.glob("*.xz")) if p.name.split(".")[0] not in WRITERS]
    model = train(read_sources(others), Options(dimensions=64, prune=3, word_lists=WORD_LISTS))
    recorded = [
        choice
        for name, already in WRITERS.items()
        for lines in [read_lines(folder / f"{name}.txt.xz", already + WORDS_TYPED, print)]
        for choice in choices(Engine(model), lines, already)
    ]
    general, anywhere, unknown, each, fits, right = map(np.array, zip(*recorded, strict=True))
    uses = stacked(each)

    def loss(logs) -> float:
        scores = blend(general, anywhere, unknown, uses, trust_from(logs)) * fits + 1e-15
        return -np.log(scores[np.arange(len(right)), right] / scores.sum(axis=1)).mean()

    start = np.log(np.hstack(astuple(Trust())))
    bounds = [(value - 3, value + 3) for value in start]
    bounds[0] = (start[0], start[0])  # `new_word` is set by judgment
    result = minimize(loss, start, bounds=bounds, options={"maxiter": 40})
    print(f"{len(right)} choices; loss {loss(start):.4f} to {result.fun:.4f}", trust_from(result.x))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
