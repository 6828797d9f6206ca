"""Writing a suggested word the way that this writer would, here."""

import regex

from assistant.text.context import NEAR
from assistant.text.tokens import WORD

_NO_SMALL_LETTERS = regex.compile(r"(?r)(?<=\A|[\n\u2029.!?])[^\p{Ll}\n\u2029.!?]+\Z")


def fitted(offers: list[str], before: str, typed: str, starts_sentence: bool) -> list[str]:
    """Words or phrases, given with their usual capitals, as completions of `typed`."""
    apostrophe = "’" if before.rfind("’") > before.rfind("'") else "'"  # the kind used last
    sentence_shouts = _is_in_capitals(before[-NEAR:])
    word_shouts = typed.isupper() and sum(map(str.isupper, typed)) > 1

    def fit(offer: str) -> str:
        if sentence_shouts or (word_shouts and not offer.startswith(typed)):
            return offer.upper()
        has_own_capitals = not offer.split()[0].islower()  # "iPhone" stays as it is
        if (starts_sentence or typed[:1].isupper()) and not has_own_capitals:
            return offer[0].title() + offer[1:]
        return offer

    return [fit(offer.replace("'", apostrophe)) for offer in offers]


def _is_in_capitals(before: str) -> bool:
    """Whether the whole sentence so far is. It takes three words to tell that from initials."""
    sentence = _NO_SMALL_LETTERS.match(before)
    return bool(sentence and sentence[0].isupper() and len(WORD.findall(sentence[0])) > 2)
