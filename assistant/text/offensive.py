"""Words that are kept out of the suggestions. Anyone can still type them."""

import tomllib

from assistant.paths import bundled


def offensive_words(*, offer_obscenities: bool) -> frozenset[str]:
    """Their keys, with plurals and possessives."""
    lists = tomllib.loads(bundled("resources/offensive.toml").read_text(encoding="utf-8"))
    words = lists["slurs"].split() + ([] if offer_obscenities else lists["obscenities"].split())
    return frozenset(word + ending for word in words for ending in ("", "s", "'s"))
