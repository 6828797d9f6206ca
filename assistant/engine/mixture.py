"""One ranking for one gap, from the model, added documents, the writer's habits and spelling."""

from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np

from assistant.engine.knowledge import Knowledge
from assistant.engine.reranking import FEWEST_WORDS, MOST_LETTERS, Signs, fitted_reranker
from assistant.language.addition import AddedForecast
from assistant.language.arrays import Floats, Ids
from assistant.language.prediction import Prediction
from assistant.language.vocabulary import SKIPS_A_MARK, UNKNOWN_ID, Vocabulary
from assistant.personal.habits import Habits
from assistant.personal.page import Page
from assistant.text.context import gap_between
from assistant.text.tokens import bare, key

_FROM_DOCUMENTS = 10


class Mixture:
    """It is made once for a word, and asked again at each letter."""

    def __init__(self, knowledge: Knowledge, before: str, after: str) -> None:
        self.knowledge, self.before, model = knowledge, before, knowledge.model
        self.gap, self.page = gap_between(before, after), Page(before)
        self.prediction = Prediction(model.statistics, knowledge.as_meant(self.gap, self.page))
        self.habits = Habits(knowledge.memory, self.page, self.page.keys)
        self.sequels: dict[str, list[tuple[str, float]]] = {}  # words found sure to follow a key
        self.documents = None
        if model.addition:
            self.documents = AddedForecast(model.addition, model.statistics, self.gap)

    def rank(self, typed: str, count: int, finished: bool = False) -> tuple[list[str], Floats]:
        """Keys, best first, and P(word) × P(typed | word). A `finished` word is only corrected."""
        fits = self.candidates(typed, count, finished)
        scores, signs = self.weigh(typed, fits)
        if signs is not None:
            scores = fitted_reranker().reranked(scores, signs)
        order = (-scores).argsort(kind="stable")
        return list(map(list(fits).__getitem__, order.tolist())), scores[order]

    def weigh(self, typed: str, fits: dict[str, float]) -> tuple[Floats, Floats | None]:
        """The candidates' scores, and their signs if they are to be reranked."""
        forecast, words = self.prediction.forecast, list(fits)
        ids = forecast.vocabulary.ids_of_keys(words)
        general, uses = self.general(words, ids), self.habits.uses(words)
        blended = self.knowledge.with_habits(general, forecast.probabilities, ids, uses)
        scores = blended * np.fromiter(fits.values(), float)
        if uses.words_written < FEWEST_WORDS or len(typed) > MOST_LETTERS:
            return scores, None
        probabilities = [blended, general, self.knowledge.anywhere(ids)]
        return scores, self._signs.of(ids, probabilities, uses, typed)

    @cached_property
    def _signs(self) -> Signs:
        return Signs(self.knowledge.model.statistics, self.page)

    def candidates(self, typed: str, count: int, finished: bool) -> dict[str, float]:
        """P(typed | word), for the words that any source puts forward."""
        start, forecast = key(typed), self.prediction.forecast
        alike = self.habits.offers(start[:1]) if len(start) > 1 else []
        fits = self.knowledge.speller.guesses(typed, forecast, alike, finished)
        if finished:
            return {word: fit for word, fit in fits.items() if word != start}

        if start == bare(start):
            fits |= {word: SKIPS_A_MARK for word in alike if bare(word).startswith(start)}
        if own := self.habits.offers(start):
            fits |= zip(own, self.fit_of_capital(typed, own), strict=True)
        if documents := self.documents:
            fits |= _by_key(documents.vocabulary, *documents.shortlist(typed, _FROM_DOCUMENTS))
        weights = self.knowledge.model.bar_weights
        fits |= _by_key(forecast.vocabulary, *self.prediction.shortlist(typed, 2 * count, weights))
        return fits

    def fit_of_capital(self, typed: str, words: list[str]) -> list[float]:
        forecast = self.prediction.forecast
        if not typed:
            return [1.0] * len(words)
        ids = forecast.vocabulary.ids_of_keys(words)
        return np.where(ids == UNKNOWN_ID, 1, forecast.fit_of_capital(typed, ids)).tolist()

    def general(self, words: Sequence[str], ids: Ids) -> Floats:
        """Their probabilities by the trained model, its added documents included."""
        return self.with_documents(self.trained(ids), words, ids)

    def trained(self, ids: Ids) -> Floats:
        known = ids != UNKNOWN_ID
        trained = np.zeros(len(ids))
        trained[known] = self.prediction.probabilities(ids[known], self.knowledge.model.bar_weights)
        return trained

    def with_documents(self, general: Floats, words: Sequence[str], ids: Ids) -> Floats:
        if self.documents:
            return self.documents.mixed(words, general, self.knowledge.anywhere(ids))
        return general


def _by_key(vocabulary: Vocabulary, ids: Ids, values: Floats) -> Iterable[tuple[str, float]]:
    return zip(map(vocabulary.keys.__getitem__, ids.tolist()), values.tolist(), strict=True)
