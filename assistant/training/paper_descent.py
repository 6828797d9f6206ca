"""Tuning α and λ as the paper does (III-C): one question at a time, on squared error."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from assistant.language.arrays import Floats
from assistant.language.paper import Evidence, equalise, log_bayes
from assistant.language.weights import PaperWeights, exponents
from assistant.training.options import LAMBDA_BOUNDS, TuningOptions


def equalised(evidence: Evidence) -> Evidence:
    """The t of Eq. 16: for tuning, each distance's term is equalised by itself."""
    return replace(
        evidence,
        before=np.apply_along_axis(equalise, 1, evidence.before),
        after=np.apply_along_axis(equalise, 1, evidence.after),
        similarity=equalise(evidence.similarity),
    )


def error_and_gradient(
    terms: Evidence, right: int, weights: PaperWeights, log_gamma: float | None = None
) -> tuple[float, PaperWeights]:
    """Eq. 16, and its derivatives with the ranks and γ held constant, as the paper takes them."""
    products = log_bayes(terms, weights)
    if log_gamma is None:
        log_gamma = np.logaddexp.reduce(products)
    bayes, latent = np.exp(products[right] - log_gamma), terms.similarity[right]
    shortfall = 1 - (weights.alpha * bayes + (1 - weights.alpha) * latent)

    def by_lambda(side: Floats, lambdas: tuple[float, ...]) -> tuple[float, ...]:
        """Eq. 17 and 18."""
        logs, powers = np.log(side[:, right]), np.array(exponents(lambdas))
        inner = logs[1:] - logs[0] * powers[0] / powers[1:]
        return tuple(-weights.alpha * shortfall * bayes * inner)

    return float(shortfall**2 / 2), PaperWeights(
        alpha=-shortfall * (bayes - latent),  # Eq. 13
        before=by_lambda(terms.before, weights.before),
        after=by_lambda(terms.after, weights.after),
    )


def random_start(history: int, rng: np.random.Generator) -> PaperWeights:
    """IV-A: anywhere between 0 and 1."""
    before, after = rng.random((2, history - 1)).clip(*LAMBDA_BOUNDS).tolist()
    return PaperWeights(rng.random(), tuple(before), tuple(after))


def descend(
    examples: Sequence[tuple[Evidence, int]], weights: PaperWeights, options: TuningOptions
) -> Iterator[tuple[float, PaperWeights]]:
    """The sum of the questions' errors, and the weights, after each epoch."""
    prepared = [(equalised(evidence), right) for evidence, right in examples]
    least, most = LAMBDA_BOUNDS

    def moved(lambdas: tuple[float, ...], slopes: tuple[float, ...]) -> tuple[float, ...]:
        """Eq. 19."""
        pairs = zip(lambdas, slopes, strict=True)
        return tuple(float(min(max(x - options.lambda_rate * d, least), most)) for x, d in pairs)

    for _ in range(options.epochs):
        total = 0.0
        for terms, right in prepared:
            error, gradient = error_and_gradient(terms, right, weights)
            total += error
            alpha = weights.alpha - options.alpha_rate * gradient.alpha  # Eq. 14
            weights = PaperWeights(
                float(min(max(alpha, 0), 1)),
                moved(weights.before, gradient.before),
                moved(weights.after, gradient.after),
            )
        yield total, weights
