"""Filling the slots: the best words that may be offered, and the phrases that are worth a slot."""

from itertools import accumulate, islice
from operator import mul

from assistant.engine import phrases
from assistant.engine.knowledge import Knowledge
from assistant.engine.mixture import Mixture
from assistant.text.tokens import WORD, key

_LIKELY_ENOUGH_TO_EXTEND = 0.3


def hybrid_offers(mixture: Mixture, typed: str, count: int, finished: bool) -> list[str]:
    knowledge, page = mixture.knowledge, mixture.page
    words, scores = mixture.rank(typed, count, finished)
    allowed = (place for place, word in enumerate(words) if knowledge.may_offer(word, page))
    best = list(islice(allowed, count))
    offers = [knowledge.form(words[place], page) for place in best]
    if not finished and count > 1:
        chances = (scores[best] / (scores.sum() if typed else 1)).tolist()
        if longer := _extended(mixture, offers, chances, count):
            offers[count - 1 :] = longer
    return offers


def with_own_phrases(
    offers: list[str], knowledge: Knowledge, before: str, typed: str, count: int
) -> list[str]:
    """An abbreviation's text takes the first slot, and a saved phrase the last."""

    def allowed(texts: list[str]) -> list[str]:
        return [t for t in texts if not any(knowledge.is_banned(key(w)) for w in WORD.findall(t))]

    if count > 1 and (saved := allowed(phrases.saved_phrases(knowledge.memory, before, typed))):
        offers = [*offers[: count - 1], saved[0]]
    return allowed(phrases.expansions(knowledge.memory, typed)) + offers


def _extended(mixture: Mixture, offers: list[str], chances: list[float], count: int) -> list[str]:
    """The best word and those sure to follow, if that should save more than the last slot."""
    if not offers or chances[0] < _LIKELY_ENOUGH_TO_EXTEND or mixture.gap.after:
        return []
    if (first := key(offers[0])) not in mixture.sequels:
        mixture.sequels[first] = phrases.sure_to_follow(mixture, first)
    following = mixture.sequels[first]
    reached = list(accumulate((chance for _, chance in following), mul, initial=chances[0]))
    # A phrase is of use only if all of it is wanted, and then saves a key for each later word.
    gain, length = max((chance * extra, extra) for extra, chance in enumerate(reached))
    if gain <= (chances[-1] * phrases.KEYS_LOST_WITH_A_SLOT if len(offers) == count else 0):
        return []
    rest = (mixture.knowledge.form(word, mixture.page) for word, _ in following[:length])
    return [" ".join([offers[0], *rest])]
