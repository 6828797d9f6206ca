"""What it means to forget or to keep a piece of text, be it a word or a phrase. No Qt is used."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from assistant.errors import AssistantError
from assistant.text.tokens import WORD, key

if TYPE_CHECKING:
    from assistant.engine import Engine


def forget_offer(offer: str, engine: "Engine") -> Callable[["Engine"], None]:
    """Returns the way back."""
    if WORD.fullmatch(offer):
        engine.profile.forget([offer])
        return lambda later: later.profile.restore([offer])
    # The bar shows only as much of a saved phrase as is still to be written.
    saved = [each for each in engine.profile.phrases() if key(each.text).endswith(key(offer))]
    if not saved:
        raise AssistantError(f"“{offer}” is not a saved phrase. Forget one of its words instead.")
    phrase = min(saved, key=lambda each: len(each.text))
    engine.profile.remove_phrase(phrase.text)
    return lambda later: later.profile.save_phrase(phrase)


def remember(text: str, engine: "Engine") -> None:
    from assistant.personal.profile import Phrase  # here: the window does not wait for numpy

    if WORD.fullmatch(text):
        engine.profile.add([text])
    elif all(each.text != text for each in engine.profile.phrases()):  # or its abbreviation is lost
        engine.profile.save_phrase(Phrase(text))
