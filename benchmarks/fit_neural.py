"""Fit `Balance`, the neural model's say against the hybrid and the writer's habits.

    python benchmarks/fit_neural.py FOLDER

FOLDER holds the bundled model's sources, and the neural model must be installed. Some sources are
typed, and a hybrid is trained on others, so that neither it nor the weights have seen a test text.
"""

import sys
from pathlib import Path

import numpy as np
from recorded_uses import stacked
from scipy.optimize import minimize
from scipy.special import expit

from assistant.engine import Engine
from assistant.engine.balance import Balance
from assistant.evaluation.typist import read_lines
from assistant.language.vocabulary import UNKNOWN_ID
from assistant.personal.habits import blend
from assistant.text.context import REACH
from assistant.text.tokens import WORD, key
from assistant.training.options import Options
from assistant.training.sources import Source, read_sources
from assistant.training.train import train

# By source: how many words the writer has written before the typing that is recorded.
WRITERS = {"masc": 0, "goemotions": 2000, "health_info": 4000, "work_guides": 10_000}
WRITERS |= {"star": 20_000}
READ = {"tatoeba": 3, "childrens_stories": 2, "doctor_dialogues": 2, "chitchat": 1.5}
READ |= {"commonvoice": 1.5, "empathic_essays": 1.5, "topicalchat": 0.8, "openstax": 0.7}
READ |= {"oanc": 0.6, "podcasts_life": 0.6}
WORD_LIST = Path("/usr/share/dict/american-english")
PHRASES, WORDS_TYPED = 250, 700
CANDIDATES = 24
EXPONENTS = np.linspace(0, 1, 6)  # at which the total of the geometric mean is recorded
PULL = 3e-4  # toward the start, for the weights of which so little text says little


def choices(engine: Engine, lines: list[str], is_document: bool):
    """What the balance sees at each key, up to the one at which the word is offered."""
    engine.start_neural()
    page = ""
    for line in lines:
        for word in WORD.finditer(line):
            for caret in range(*word.span()):
                offers = engine.suggest(page + line[:caret])
                consultation = engine.adviser.sequels.consultation
                yield from seen(consultation, line[word.start() : caret], key(word[0]))
                if key(word[0]) in map(key, offers):
                    break
        if is_document:
            engine.learn(line)
            page = f"{page}{line}\n"[-REACH:]
    engine.close()


def seen(consultation, typed: str, wanted: str):
    fits, mixture = consultation.candidates(typed, 5, False), consultation.mixture
    ranked = [each.word for each in consultation.rank(typed, fits, False).choices[:CANDIDATES]]
    if wanted in ranked and len(ranked) == CANDIDATES:
        ngram = mixture.prediction.forecast.probabilities
        ids = mixture.prediction.forecast.vocabulary.ids(ranked)
        lifts = consultation.expectation("").shares.lifts()
        yield (
            mixture.trained(ids),
            consultation.neural(typed, ranked, ids)[0],
            [len(consultation.outlook.page)],
            [np.log(ngram @ (lifts + 1e-20) ** np.float32(each)) for each in EXPONENTS],
            mixture.knowledge.anywhere(ids),
            (ids == UNKNOWN_ID) * float(ngram[UNKNOWN_ID]),
            mixture.habits.uses(ranked),
            [fits[each] for each in ranked],
            ranked.index(wanted),
        )


def balance_from(free) -> Balance:
    """Four shares, and then five positive numbers."""
    shares = expit(free[:4] + np.array([0.5, 1, -1, -4]))
    return Balance(*shares.tolist(), *(np.exp(free[4:]) * [50, 1, 1, 1, 1]).tolist())


def fit(recorded) -> None:
    hybrid, neural, read, log_totals, anywhere, unknown, each, fits, right = map(
        np.array, zip(*recorded, strict=True)
    )
    uses = stacked(each)
    curves = np.polynomial.polynomial.polyfit(EXPONENTS, log_totals.T, 3)

    def loss(free) -> float:
        balance = balance_from(free)
        exponent = balance.exponent(read)
        total = np.exp(np.polynomial.polynomial.polyval(exponent[:, 0], curves, tensor=False))
        general = balance.mixed(hybrid, neural, exponent, total[:, None])
        scores = blend(general, anywhere, unknown, uses, balance.trust) * fits + 1e-15
        chances = scores[np.arange(len(right)), right] / scores.sum(axis=1)
        return -np.log(chances).mean() + PULL * (free**2).sum()

    start = np.zeros(9)
    result = minimize(loss, start, bounds=[(-4, 4)] * len(start), options={"maxiter": 40})
    print(f"{len(right)} choices; loss {loss(start):.4f} to {result.fun:.4f}")
    print(balance_from(result.x))


def main(folder: Path) -> None:
    phrases = read_lines(folder / "aac.txt.xz", None, print)
    sources = [Source(folder / f"{name}.txt.xz", weight) for name, weight in READ.items()]
    texts = [*read_sources(sources), ("\n".join(phrases[:-PHRASES]), 25)]
    model = train(texts, Options(dimensions=64, prune=3, word_lists=[WORD_LIST]))
    recorded = list(choices(Engine(model), phrases[-PHRASES:], is_document=False))
    for name, already in WRITERS.items():
        path, engine = folder / f"{name}.txt.xz", Engine(model)
        written = read_lines(path, already, print) if already else []
        for line in written:
            engine.learn(line)
        lines = read_lines(path, already + WORDS_TYPED, print)[len(written) :]
        recorded += choices(engine, lines, is_document=True)
    fit(recorded)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
