from dataclasses import replace

import numpy as np
import pytest

from assistant.engine.mixture import Mixture
from assistant.engine.reranking import fitted_reranker

HOSPITAL = (
    "The nurse took me to the clinic. A surgeon looked at the wound and the infection."
    " They gave me antibiotics and an injection. The pharmacist explained the dosage.\n"
)
GARAGE = (
    "The mechanic took me to the garage. A fitter looked at the engine and the brakes."
    " They gave me tyres and a battery. The dealer explained the warranty on the truck.\n"
)
ELSEWHERE = "It is so. " * 40  # puts the page beyond the sight of the trained model


def weighed(engine, page, typed):
    mixture = Mixture(engine.knowledge, page + ELSEWHERE + "I will ask about the ", "")
    fits = mixture.candidates(typed, 5, finished=False)
    return list(fits), *mixture.weigh(typed, fits)


def test_a_page_draws_in_words_of_like_meaning(engine):
    def gain(page):
        words, scores, signs = weighed(engine, page, "me")
        return (fitted_reranker().reranked(scores, signs) / scores)[words.index("medication")]

    assert gain(HOSPITAL) > 1.3 * gain(GARAGE)


def test_reranking_only_shares_out_what_there_was(engine):
    _, scores, signs = weighed(engine, HOSPITAL, "")
    reranked = fitted_reranker().reranked(scores, signs)
    assert reranked.sum() == pytest.approx(scores.sum())
    assert reranked != pytest.approx(scores)


def test_signs_beyond_any_that_were_fitted_count_as_the_furthest():
    reranker = fitted_reranker()
    assert (reranker.hidden(reranker.most + 100) == reranker.hidden(reranker.most)).all()
    unbounded = replace(reranker, most=reranker.most + np.inf)
    assert (unbounded.hidden(reranker.most + 100) != reranker.hidden(reranker.most)).any()
