"""Text around the caret in, ranked suggestions out."""

from functools import lru_cache
from itertools import islice
from pathlib import Path

import numpy as np

from assistant.language.addition import share_on_page
from assistant.language.forecast import Forecast
from assistant.language.model import Model
from assistant.language.prediction import Prediction
from assistant.language.storage import load_model
from assistant.paths import bundled
from assistant.text.capitals import fitted, writers_apostrophe
from assistant.text.context import REACH, Gap, gap_between, rest_of_word, typed_word
from assistant.text.offensive import offensive_words
from assistant.text.tokens import key


def open_model(path: str = "") -> Model:
    """The model at `path`, or the bundled one."""
    return load_model(Path(path) if path else bundled("models/english.model"))


class Engine:
    def __init__(self, model: Model, *, offer_obscenities: bool = False) -> None:
        self.model = model
        self._hidden = offensive_words(offer_obscenities=offer_obscenities)
        # One serves every letter of a word.
        self._mixture = lru_cache(1)(lambda *around: _Mixture(model, gap_between(*around)))

    @classmethod
    def load(cls, model: str = "", *, offer_obscenities: bool = False) -> "Engine":
        return cls(open_model(model), offer_obscenities=offer_obscenities)

    def suggest(self, before: str, after: str = "", count: int = 5) -> list[str]:
        """Words to replace the one being typed, best first."""
        before, after = before[-REACH:], after[:REACH]
        typed = typed_word(before)
        mixture = self._mixture(
            before.removesuffix(typed), after.removeprefix(rest_of_word(before, after))
        )
        allowed = (form for form in mixture.rank(typed, count) if key(form) not in self._hidden)
        starts_sentence, apostrophe = mixture.gap.starts_sentence, writers_apostrophe(before)
        return [fitted(form, typed, starts_sentence, apostrophe) for form in islice(allowed, count)]


class _Mixture:
    def __init__(self, model: Model, gap: Gap) -> None:
        self.gap, self.weights = gap, model.bar_weights
        self.main = Prediction(model.statistics, gap)
        self.added = None
        if model.addition:
            self.added = Forecast(model.addition.vocabulary, model.addition.ngrams, gap)
            self.share = share_on_page(model.addition, model.statistics, gap.before)

    def rank(self, typed: str, count: int) -> list[str]:
        vocabulary = self.main.statistics.vocabulary
        size = max(self.main.shortlist_size(self.weights), 2 * count)
        ids, fit = self.main.forecast.shortlist(typed, size)
        scores = self.main.probabilities(ids, self.weights) * fit
        best = np.argsort(-scores, kind="stable")[: 2 * count + 40]
        if not self.added:
            return [vocabulary.forms[word] for word in ids[best].tolist()]
        odds = {
            vocabulary.keys[w]: [s * (1 - self.share), vocabulary.forms[w]]
            for w, s in zip(ids[best].tolist(), scores[best].tolist())
        }
        ids, fit = self.added.shortlist(typed, 40)
        for w, s in zip(ids.tolist(), (self.added.probabilities[ids] * fit * self.share).tolist()):
            odds.setdefault(self.added.vocabulary.keys[w], [0, self.added.vocabulary.forms[w]])[
                0
            ] += s
        return [form for _, form in sorted(odds.values(), reverse=True)]
