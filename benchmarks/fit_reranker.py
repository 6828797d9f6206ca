"""Fit the network that reranks the blend of model and habits, and rewrite its weights.

    python benchmarks/fit_reranker.py FOLDER MODEL

FOLDER holds the bundled model's sources. Those in WRITERS play writers, and MODEL must be made by
models/rebuild.sh with them left out, so that neither it nor the network has seen any test text.
"""

import json
import sys
from dataclasses import asdict
from itertools import chain
from pathlib import Path

import numpy as np
from scipy.special import softmax

from assistant.engine import Engine, open_model
from assistant.engine.mixture import Mixture
from assistant.engine.reranking import MOST_LETTERS, WEIGHTS, Reranker
from assistant.evaluation.typist import read_lines
from assistant.paths import bundled
from assistant.text.context import REACH
from assistant.text.tokens import WORD, key
from assistant.training.adam import Adam

# By source: how many words each of its writers has written before the typing that is recorded.
WRITERS = {
    "masc": [0] * 12 + [10_000],
    "gum": [0] * 8,
    "work_guides": [0, 0, 20_000],
    "health_info": [0, 0, 50_000],
    "openstax": [0, 0, 100_000],
    "usesthis": [0, 0, 300_000],
    "doctor_dialogues": [0, 20_000],
    "goemotions": [0, 200_000],
    "casino": [0, 5000],
    "star": [0],
}
WORDS_TYPED = 4000
CANDIDATES = 48
HIDDEN, EPOCHS, BATCH, RATE = 32, 8, 256, 0.01


def writers(model, path: Path, histories: list[int]):
    """Each one's engine and lines, from even stretches of the source."""
    lines = read_lines(path, None, print)
    for number, already in enumerate(histories):
        own = lines[number * len(lines) // len(histories) :]
        reached = np.cumsum([len(line.split()) for line in own])
        start, end = reached.searchsorted([already, already + WORDS_TYPED])
        engine = Engine(model)
        engine.learn("\n".join(own[:start]))
        yield engine, own[start:end]


def choices(engine: Engine, lines: list[str]):
    """Recorded whether or not the word was offered sooner: people overlook suggestions."""
    page = ""
    for line in lines:
        for word in list(WORD.finditer(line))[::2]:
            mixture = Mixture(engine.knowledge, (page + line[: word.start()])[-REACH:], "")
            for letters in range(min(len(word[0]), MOST_LETTERS + 1)):
                yield from choice(mixture, word[0][:letters], key(word[0]))
        engine.learn(line)
        page = f"{page}{line}\n"[-REACH * 3 // 4 :]


def choice(mixture: Mixture, typed: str, wanted: str):
    """The best candidates' signs and scores, the wanted word's first."""
    offered = mixture.candidates(typed, 5, finished=False).items()
    # These writers seldom slip, and must not teach the network to bury corrections.
    fits = {word: fit for word, fit in offered if word.startswith(key(typed))}
    scores, signs = mixture.weigh(typed, fits)
    if signs is not None and wanted in fits and scores[right := list(fits).index(wanted)]:
        rivals = [place for place in np.argsort(-scores)[:CANDIDATES] if place != right]
        places = [right, *rivals][:CANDIDATES]
        missing = (0, CANDIDATES - len(places))
        padded = np.pad(signs[:, places], ((0, 0), missing), "edge").astype(np.float16)
        yield padded, np.pad(np.log(scores[places] + 1e-30), missing, constant_values=-np.inf)


def fit(signs, log_scores) -> Reranker:
    """By cross-entropy. The axes of `signs` are choice, sign and candidate."""
    rng, count = np.random.default_rng(0), signs.shape[1]
    some = np.hstack(signs[::10]).astype(np.float32)
    least, most = np.quantile(some, [0.001, 0.999], axis=1, keepdims=True).astype(np.float32)
    mean, spread = some.mean(axis=1, keepdims=True), some.std(axis=1, keepdims=True)
    free = np.zeros((HIDDEN, count + 2), np.float32)  # for signs in standard units
    free[:, :count] = rng.normal(0, count**-0.5, (HIDDEN, count))

    def network() -> Reranker:
        inputs = free[:, :count] / spread.T
        return Reranker(least, most, inputs, free[:, [count]] - inputs @ mean, free[:, -1])

    order = np.concatenate([rng.permutation(len(signs)) for _ in range(EPOCHS)])
    batches = np.array_split(order, len(order) // BATCH)
    adam, losses = Adam(free.size, RATE, len(batches)), []
    for batch in batches:
        seen, now = np.hstack(signs[batch]).astype(np.float32).clip(least, most), network()
        hidden = now.hidden(seen)
        errors = softmax(log_scores[batch] + (now.outputs @ hidden).reshape(len(batch), -1), axis=1)
        losses.append(-np.log(errors[:, 0] + 1e-30).mean())
        errors[:, 0] -= 1
        errors = errors.ravel().astype(np.float32) / len(batch)
        inner = np.outer(now.outputs, errors) * (hidden > 0)
        gradient = [inner @ ((seen - mean) / spread).T, inner.sum(axis=1), hidden @ errors]
        free -= adam.step(np.column_stack(gradient).ravel()).reshape(free.shape)
    before = -np.log(softmax(log_scores, axis=1)[:, 0] + 1e-30).mean()
    after = np.mean(losses[-len(losses) // EPOCHS :])
    print(f"{len(signs)} choices; loss {before:.4f} to {after:.4f}")
    return network()


def main(folder: Path, model_path: str) -> None:
    model = open_model(model_path)
    everyone = (writers(model, folder / f"{name}.txt.xz", each) for name, each in WRITERS.items())
    recorded = [each for writer in chain.from_iterable(everyone) for each in choices(*writer)]
    fitted = asdict(fit(*map(np.array, zip(*recorded, strict=True))))
    rounded = {name: values.astype(float).round(4).tolist() for name, values in fitted.items()}
    bundled(WEIGHTS).write_text(json.dumps(rounded) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
