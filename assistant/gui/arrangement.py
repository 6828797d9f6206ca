"""Which slot each suggestion goes in."""

from collections.abc import Sequence

from assistant.text.tokens import key


def arrange(ranked: Sequence[str], count: int, shown: Sequence[str] = ()) -> list[str]:
    """A word for each of `count` slots, or "". Those already `shown` stay; the rest fill in.

    Someone who has spotted a word may type one more letter before they reach for its key.
    """
    waiting = list(ranked)
    slots = [""] * count
    for index, old in enumerate(shown[:count]):
        if same := next((word for word in waiting if key(word) == key(old)), None):
            slots[index] = same
            waiting.remove(same)
    newcomers = iter(waiting)
    return [word or next(newcomers, "") for word in slots]
