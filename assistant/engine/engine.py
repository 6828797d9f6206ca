"""The engine's face to the window, `serve` and the simulated typist."""

import time
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from assistant.engine.adviser import Adviser
from assistant.engine.knowledge import Knowledge
from assistant.engine.mixture import Mixture
from assistant.engine.offers import hybrid_offers, with_own_phrases
from assistant.errors import AssistantError
from assistant.language.model import Model
from assistant.language.related import related_words
from assistant.language.storage import load_model
from assistant.neural.installation import neural_folder, require_extra
from assistant.paths import bundled
from assistant.personal.database import DamagedError, set_aside
from assistant.personal.habits import Trust
from assistant.personal.memory import Memory
from assistant.personal.page import Page
from assistant.personal.profile import Profile, Status, Word
from assistant.personal.writing import plain_words
from assistant.progress import SILENT
from assistant.spelling.speller import Speller
from assistant.text.capitals import fitted
from assistant.text.context import NEAR, REACH, rest_of_word, typed_word
from assistant.text.offensive import offensive_words
from assistant.text.tokens import key

T = TypeVar("T")


def open_model(path: str = "") -> Model:
    """The model at `path`, or the bundled one."""
    return load_model(Path(path) if path else bundled("models/english.model"))


class Engine:
    """For one thread. With no `profile` file, what it learns lasts as long as it does."""

    def __init__(
        self,
        model: Model,
        *,
        offer_obscenities: bool = False,
        profile: Path | None = None,
        warn: Callable[[str], None] = SILENT.warn,
    ) -> None:
        self.model, self._path, self._warn = model, profile, warn
        statistics = model.statistics
        speller = Speller(statistics.vocabulary, statistics.ngrams.unigram)
        self.knowledge = Knowledge(
            model, self._open_memory(), speller, offensive_words(), offer_obscenities, Trust()
        )
        self.adviser: Adviser | None = None
        # One serves every letter of a word.
        self._mixture = lru_cache(1)(lambda *around: Mixture(self.knowledge, *around))

    @classmethod
    def load(
        cls,
        model: str = "",
        *,
        offer_obscenities: bool = False,
        profile: Path | None = None,
        warn: Callable[[str], None] = SILENT.warn,
    ) -> "Engine":
        return cls(
            open_model(model), offer_obscenities=offer_obscenities, profile=profile, warn=warn
        )

    @property
    def profile(self) -> Profile:
        """The engine follows any change that is made to it, here or in another window."""
        return self.knowledge.memory.profile

    def start_neural(
        self, patience: float | None = None, report: Callable[[str], None] = SILENT.warn
    ) -> None:
        """Adds the neural model to the ranking, if it answers within `patience` seconds.

        It loads on its own thread, which calls `report` with "" when it is ready, and with the
        reason if it fails. With no `patience` it is always waited for, and a failure is raised.
        """
        require_extra()
        self.stop_neural()
        self.adviser = Adviser(neural_folder(), self.model.statistics.vocabulary, patience, report)

    def stop_neural(self) -> None:
        if self.adviser:
            self.adviser.reader.close()
        self.adviser = None

    def close(self) -> None:
        self.stop_neural()
        self.profile.close()

    def suggest(self, before: str, after: str = "", count: int = 5) -> list[str]:
        """Words and phrases to replace the word being typed, best first."""
        return self._with_memory(lambda: self._suggest(before, after, count, finished=False))

    def odds(self, before: str, after: str, count: int) -> dict[str, float]:
        """The likeliest keys for the word being typed. It never waits for the neural model."""

        def rank() -> dict[str, float]:
            typed, mixture = self._at_caret(before, after)
            words, scores = mixture.rank(typed, count)
            return dict(zip(words, scores.tolist(), strict=True))

        return self._with_memory(rank)

    def corrections(self, before: str, after: str = "", count: int = 5) -> list[str]:
        """Other words for the finished one that `before` ends with, best first."""
        return self._with_memory(lambda: self._suggest(before, after, count, finished=True))

    def related(self, before: str, after: str = "", count: int = 5) -> list[str]:
        """Words close in meaning to the one that `before` ends with, by their fit there."""

        def find() -> list[str]:
            typed, mixture = self._at_caret(before, after)
            word, weights = typed + rest_of_word(before, after), self.model.typing_weights
            found = related_words(word, mixture.prediction, weights, count, self.knowledge.banned())
            return _written(found, before, typed, mixture)

        return self._with_memory(find)

    def learn(self, text: str, before: str = "") -> None:
        self._mixture.cache_clear()
        self._with_memory(lambda: self.knowledge.memory.learn(text, before))

    def unlearn(self, text: str, before: str = "") -> None:
        self._mixture.cache_clear()
        self._with_memory(lambda: self.knowledge.memory.unlearn(text, before))

    def doubtful_spans(self, text: str) -> list[tuple[int, int]]:
        """Where a paragraph has words that may be misspelled."""
        knowledge, page = self.knowledge, Page(text)

        def is_suspect(word: str) -> bool:
            if knowledge.knows(word) or knowledge.memory.status(word) is Status.ADDED:
                return False
            is_new = knowledge.form(word, page).islower() and not knowledge.is_established(word)
            return is_new or knowledge.is_doubtful(word, page)

        return self._with_memory(
            lambda: [found.span() for found in plain_words(text) if is_suspect(key(found[0]))]
        )

    def held_for_review(self) -> list[Word]:
        """Unknown words, learned or in added documents, that are not offered until approved."""
        return self._with_memory(self.knowledge.held_for_review)

    def _at_caret(self, before: str, after: str) -> tuple[str, Mixture]:
        """The letters typed, and the view of the gap in which they stand."""
        typed = typed_word(before)
        page = before[-REACH:].removesuffix(typed)
        if len(before) >= REACH:  # half a word at the far end would be taken for a new one
            page = page.partition(" ")[2] or page
        return typed, self._mixture(page, after[:NEAR].removeprefix(rest_of_word(before, after)))

    def _suggest(self, before: str, after: str, count: int, finished: bool) -> list[str]:
        began, before = time.monotonic(), before[-REACH:]
        typed, mixture = self._at_caret(before, after)
        advice = self.adviser and self.adviser.offers(mixture, typed, count, finished, began)
        offers = advice or hybrid_offers(mixture, typed, count, finished)
        if not finished:
            offers = with_own_phrases(offers, self.knowledge, before, typed, count)
        return _written(offers, before, typed, mixture)[:count]

    def _with_memory(self, action: Callable[[], T]) -> T:
        """Damage can come to light at any read, and must not stop the writer."""
        try:
            if self.knowledge.memory.refresh():
                self._mixture.cache_clear()
            return action()
        except DamagedError:
            self.profile.close()
            self.knowledge.memory = self._open_memory(damaged=True)
            self._mixture.cache_clear()
            return action()

    def _open_memory(self, damaged: bool = False) -> Memory:
        try:
            if self._path and damaged:
                aside = set_aside(self._path)
                self._warn(f"Your learned words were damaged, and have been set aside as {aside}.")
            return Memory.open(self._path)
        except AssistantError as error:
            if isinstance(error, DamagedError) and not damaged:
                return self._open_memory(damaged=True)
            self._warn(f"{error} Nothing that is learned now will be kept.")
            return Memory.open(None)


def _written(offers: list[str], before: str, typed: str, mixture: Mixture) -> list[str]:
    return [*dict.fromkeys(fitted(offers, before, typed, mixture.gap.starts_sentence))]
