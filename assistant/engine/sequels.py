"""The words that would follow a suggestion, by the network, the n-gram and the writer's habits."""

from dataclasses import dataclass, replace

import numpy as np

from assistant.engine.consultation import Choice, Consultation, Expectation
from assistant.engine.phrases import KEYS_LOST_WITH_A_SLOT, MOST_WORDS, NEAR_CERTAIN, likeliest_next
from assistant.neural.openings import Openings, casings
from assistant.neural.pieces import Tokens
from assistant.personal.habits import Habits
from assistant.personal.writing import CONTEXT_LENGTHS

MOST_PHRASES = 2
_LIKELY_ENOUGH_TO_EXTEND = 0.2
_HOPELESS = 0.25  # if no token is likelier than this, the n-gram will not make a word near certain


@dataclass(frozen=True)
class Phrase:
    words: tuple[str, ...]  # keys
    path: Tokens
    chance: float


class Sequels:
    def __init__(self, consultation: Consultation, after_a_space: Openings) -> None:
        self.consultation, self._openings = consultation, after_a_space
        self._known: dict[tuple[Tokens, bool], Phrase | None] = {}

    def with_phrases(self, best: list[Choice], count: int) -> list[str]:
        """These words, with phrases in the last slots where that should save more keys."""
        phrases = [phrase for choice in best for phrase in self.starting_with(choice)[1:]]
        taken: list[Phrase] = []
        while phrases and len(taken) < min(MOST_PHRASES, count // 2):
            phrase = max(phrases, key=lambda each: _gain(each, taken))
            slot = count - len(taken) - 1
            lost = best[slot].chance * KEYS_LOST_WITH_A_SLOT if slot < len(best) else 0
            if _gain(phrase, taken) <= lost:
                break
            taken.append(phrase)
        offers = [*((each.word,) for each in best[: count - len(taken)]), *(p.words for p in taken)]
        return [" ".join(map(self.consultation.form, words)) for words in offers]

    def starting_with(self, choice: Choice) -> list[Phrase]:
        """The word alone, and then with each further word that is near certain."""
        outlook = self.consultation.outlook
        found = [Phrase((choice.word,), outlook.tokens(choice.written), choice.chance)]
        while len(found) < MOST_WORDS and (last := found[-1]).chance >= _LIKELY_ENOUGH_TO_EXTEND:
            state = last.path, last.path in outlook.next
            if state not in self._known:
                self._known[state] = self._one_longer(last)
            if not (longer := self._known[state]):
                break
            found.append(replace(longer, chance=longer.chance * last.chance))
        return found

    def _one_longer(self, phrase: Phrase) -> Phrase | None:
        """With the chance of its last word alone."""
        consultation = self.consultation
        mixture, knowledge = consultation.mixture, consultation.mixture.knowledge
        statistics, trust = knowledge.model.statistics, knowledge.trust
        history = [*mixture.page.keys[-CONTEXT_LENGTHS[-1] :], *phrase.words]
        habits = Habits(knowledge.memory, mixture.page, history)
        onward, expectation = consultation.outlook.after(phrase.path, self._openings), None
        if onward.next and onward.next[()].max() < _HOPELESS and not habits.likeliest():
            return None
        ids = [*mixture.prediction.forecast.history, *map(statistics.vocabulary.id, phrase.words)]
        general = statistics.ngrams.distribution(ids)
        if onward.next:
            expectation = Expectation(onward, general, consultation.exponent)
            general = expectation.mean * (expectation.of_a_word / expectation.total)
            trust = consultation.balance.trust
        word, chance = likeliest_next(knowledge, general, habits, trust)
        if chance < NEAR_CERTAIN or not consultation.may_offer(word):
            return None
        written = consultation.form(word)
        if expectation:
            known = np.array([statistics.vocabulary.id(word)])
            ways = expectation.shares.probabilities(onward, known, [written])
            written = casings(written)[ways.argmax()]
        return Phrase((*phrase.words, word), phrase.path + onward.tokens(written), chance)


def _gain(phrase: Phrase, taken: list[Phrase]) -> float:
    """Keys that it should save: one for each word beyond what another slot would enter."""
    shorter = [len(p.words) for p in taken if phrase.words[: len(p.words)] == p.words]
    longer = [p.chance for p in taken if p.words[: len(phrase.words)] == phrase.words]
    return (phrase.chance - max(longer, default=0)) * (len(phrase.words) - max(shorter, default=1))
