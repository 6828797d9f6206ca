"""Fit `Costs`, how unlikely each kind of slip is, to the first half of a file of misspellings.

    python benchmarks/fit_spelling.py MISSPELLINGS.tsv

Each row has a misspelling, the word meant and the text before it. Every word there is finished,
wrong and handwritten, so the costs that this cannot show are left as they are.
"""

import sys
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np

from assistant.engine import open_model
from assistant.language.prediction import Prediction
from assistant.spelling.channel import likelihoods
from assistant.spelling.costs import Costs
from assistant.spelling.speller import Speller
from assistant.text.context import gap_between
from assistant.text.tokens import bare, key


def cases(path: Path):
    model = open_model()
    vocabulary = model.statistics.vocabulary
    speller = Speller(vocabulary, model.statistics.ngrams.unigram)
    rows = path.read_text(encoding="utf-8").splitlines()
    for row in rows[: len(rows) // 2]:
        written, meant, *before = row.split("\t")
        typed, right = bare(key(written)), vocabulary.id(meant)
        prediction = Prediction(model.statistics, gap_between("".join(before), ""))
        ids = speller.rivals(typed, prediction.forecast.probabilities)
        ids = ids[[vocabulary.bare_keys[word] != typed for word in ids]]
        if right in ids:
            words = [vocabulary.bare_keys[word] for word in ids]
            yield typed, words, prediction.probabilities(ids, model.bar_weights), ids == right


def main(path: Path) -> None:
    examples = list(cases(path))

    def loss(costs: Costs) -> float:
        total = 0.0
        for typed, words, probabilities, is_right in examples:
            scores = probabilities * likelihoods(typed, words, costs, finished=True)
            total -= np.log(scores[is_right].sum() / scores.sum() + 1e-3)
        return total / len(examples)

    costs = Costs()
    least = loss(costs)
    for step in (1, 0.5, 0.25):
        for name in sorted(
            asdict(costs).keys() - {"any_slip", "unfinished", "next_key", "same_sound"}
        ):
            for change in (step, -step):
                while (value := getattr(costs, name) + change) > 0 and (
                    tried := loss(replace(costs, **{name: value}))
                ) < least - 1e-3:
                    costs, least = replace(costs, **{name: value}), tried
    print(f"{len(examples)} cases; loss {loss(Costs()):.3f} to {least:.3f}", costs)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
