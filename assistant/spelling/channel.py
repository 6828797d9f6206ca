"""P(letters typed | word meant), by the cheapest run of slips, for many words at once."""

from functools import lru_cache

import numpy as np

from assistant.language.arrays import Floats, Ids
from assistant.spelling.costs import SYMBOLS, Costs, symbols_of

_symbols = lru_cache(maxsize=20_000)(symbols_of)


def slip_costs(typed: str, words: list[str], costs: Costs) -> tuple[Floats, Floats]:
    """The cost of typing each word as `typed`: the whole of it, and any beginning of it."""
    letters, symbols = _columns(words), _columns(list(map(_symbols, words))).clip(max=SYMBOLS - 1)
    typed_letters = _columns([typed])[:, 0]
    # Axes from here on: letter typed, place in the word, word.
    same = typed_letters[:, None, None] == letters
    replaced = costs.replacing[typed_letters.clip(max=SYMBOLS - 1)].take(symbols, axis=1)
    replaced[0, 0] += costs.at_start
    replaced *= ~same
    swapped = np.where(same[1:, :-1] & same[:-1, 1:], np.float32(costs.swap), np.float32(np.inf))
    dropping = costs.dropping.take(symbols)
    dropping[0] += costs.at_start * (symbols[0] != ord("Q"))
    dropped = np.zeros((len(letters) + 1, len(words)), np.float32)
    np.cumsum(dropping, axis=0, out=dropped[1:])

    earlier = last = dropped
    for place in range(len(typed)):
        row = last + (costs.adding(typed, place) + costs.at_start * (place == 0))
        np.minimum(row[1:], last[:-1] + replaced[place], out=row[1:])
        if place:
            np.minimum(row[2:], earlier[:-2] + swapped[place - 1], out=row[2:])
        # Any run of dropped letters, in one step: its cost is a difference of running totals.
        earlier, last = last, np.minimum.accumulate(row - dropped, axis=0) + dropped

    lengths = (letters > 0).sum(axis=0)
    within = np.arange(len(last))[:, None] <= lengths
    return last[lengths, np.arange(len(words))], last.min(axis=0, where=within, initial=np.inf)


def likelihoods(typed: str, words: list[str], costs: Costs, finished: bool) -> Floats:
    whole, beginning = slip_costs(typed, words, costs)
    cost = whole if finished else np.minimum(whole, beginning + costs.unfinished)
    return np.exp(-cost - costs.any_slip)


def _columns(words: list[str]) -> Ids:
    """Code points, a word to a column, padded with zeros."""
    return np.ascontiguousarray(np.array(words).view(np.int32).reshape(len(words), -1).T)
