"""Text around the caret in, ranked suggestions out."""

from functools import lru_cache
from itertools import islice
from pathlib import Path

import numpy as np

from assistant.language import full
from assistant.language.model import Model
from assistant.language.prediction import Prediction
from assistant.language.storage import load_model
from assistant.paths import bundled
from assistant.text.capitals import fitted, writers_apostrophe
from assistant.text.context import REACH, gap_between, rest_of_word, typed_word
from assistant.text.offensive import offensive_words


def open_model(path: str = "") -> Model:
    """The model at `path`, or the bundled one."""
    return load_model(Path(path) if path else bundled("models/english.model"))


class Engine:
    def __init__(self, model: Model, *, offer_obscenities: bool = False) -> None:
        self.model = model
        self._hidden = offensive_words(offer_obscenities=offer_obscenities)
        self._prediction = lru_cache(maxsize=1)(self._predict)  # serves every letter of a word

    @classmethod
    def load(cls, model: str = "", *, offer_obscenities: bool = False) -> "Engine":
        return cls(open_model(model), offer_obscenities=offer_obscenities)

    def suggest(self, before: str, after: str = "", count: int = 5) -> list[str]:
        """Words to replace the one being typed, best first."""
        before, after = before[-REACH:], after[:REACH]
        typed = typed_word(before)
        prediction = self._prediction(
            before.removesuffix(typed), after.removeprefix(rest_of_word(before, after))
        )
        candidates, fit = prediction.shortlist(typed, max(prediction.shortlist_size, 2 * count))
        weights = self.model.typing_weights
        scores = full.score(full.terms(prediction.evidence(candidates), weights), weights)
        ranking = candidates[np.argsort(-scores - np.log(fit), kind="stable")].tolist()

        vocabulary = self.model.statistics.vocabulary
        allowed = (word for word in ranking if vocabulary.keys[word] not in self._hidden)
        apostrophe = writers_apostrophe(before)
        return [
            fitted(vocabulary.forms[word], typed, prediction.starts_sentence, apostrophe)
            for word in islice(allowed, count)
        ]

    def _predict(self, before: str, after: str) -> Prediction:
        return Prediction(self.model.statistics, gap_between(before, after))
