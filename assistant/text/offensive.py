"""Words that are kept out of the suggestions. Anyone can still type them."""

import tomllib
from dataclasses import dataclass

from assistant.paths import bundled


@dataclass(frozen=True)
class Offensive:
    """Keys, with their plurals and possessives."""

    slurs: frozenset[str]
    obscenities: frozenset[str]


def offensive_words() -> Offensive:
    lists = tomllib.loads(bundled("resources/offensive.toml").read_text(encoding="utf-8"))
    return Offensive(
        **{
            kind: frozenset(word + ending for word in words.split() for ending in ("", "s", "'s"))
            for kind, words in lists.items()
        }
    )
