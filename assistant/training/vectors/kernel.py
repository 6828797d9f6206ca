"""Stochastic gradient ascent for every model and loss, compiled by numba.

Threads share the tables without locks (Hogwild): two seldom touch one row at once.
"""

from typing import NamedTuple

import numpy as np
from numba import njit
from scipy.special import expit

from assistant.language.arrays import Floats, Ids
from assistant.training.vectors.rows import Records
from assistant.training.vectors.simd import (
    Vector,
    dot,
    load,
    prefetch,
    store,
    where_positive,
    zero,
)
from assistant.training.vectors.targets import Targets
from assistant.training.vectors.windows import Windows

PLACES_EVERY = 8  # windows, the places learn: threads would fight over those few rows
DAMPING = 0.5  # of the steps by place; without it, they diverged

_LIMIT = np.float32(8)  # past this, σ is taken as flat
_STEPS = np.float32(128)  # of its table, in a unit
_SIGMOID = expit(np.arange(-_LIMIT + 0.5 / _STEPS, _LIMIT + 1, 1 / _STEPS, dtype=np.float32))
_AHEAD = 3  # windows; about as long as a row takes to come from memory
_COLD_NODES = 6  # of a path; those nearer the root are in the cache already

# Nothing here allocates, so numba's reference counts, a cost at every call, are turned off.
_compiled = njit(nogil=True, cache=True, error_model="numpy", _nrt=False, forceinline=True)

Window = tuple[Ids, int, int, int]  # the words, and the centre, first and last place among them


class Questions(NamedTuple):
    """Room for what one word asks of the outputs."""

    outputs: Records
    rows: Ids
    answers: Floats
    errors: Floats
    rate: np.float32


def learn(
    inputs: Records,
    outputs: Records,
    places: Records,
    targets: Targets,
    windows: Windows,
    skipgram: bool,
    draw: int,
    rate: float,
) -> None:
    """One step for each window. With `places`, CBOW weighs each word of the context by its place.

    The noise is read in order, from `draw` on.
    """
    most = np.diff(targets.starts).max() + targets.negatives
    answers, errors = np.zeros((2, most), np.float32)
    asked = Questions(outputs, np.zeros(most, np.uint32), answers, errors, np.float32(rate))
    _learn(inputs, places, targets, windows, skipgram, draw, asked)


@_compiled
def _learn(
    inputs: Records,
    places: Records,
    targets: Targets,
    windows: Windows,
    skipgram: bool,
    draw: int,
    asked: Questions,
) -> None:
    words, centres, firsts, lasts = windows
    last_draw = len(targets.noise) - targets.negatives
    fetched = 0
    for n in range(len(centres)):
        draw = draw if draw <= last_draw else 0
        coming = min(n + _AHEAD, len(centres) - 1)
        coming_draw = min(draw + _AHEAD * targets.fresh, last_draw)
        _fetch(asked.outputs, targets, words[centres[coming]], coming_draw)
        for place in range(max(fetched, firsts[coming]), lasts[coming] + 1):
            prefetch(inputs, words[place])
            fetched = place + 1

        count = _pose(asked, targets, words[centres[n]], draw)
        window = words, centres[n], firsts[n], lasts[n]
        if skipgram:
            _skipgram(inputs, window, asked, count)
        elif len(places):
            _by_place(inputs, places, window, asked, count, n % PLACES_EVERY == 0)
        elif firsts[n] < lasts[n]:
            _cbow(inputs, window, asked, count)
        draw += targets.fresh


@_compiled
def _skipgram(inputs: Records, window: Window, asked: Questions, count: int) -> None:
    """Each word of the context predicts the centre: the same pairs as the other way round."""
    words, centre, first, last = window
    for place in range(first, last + 1):
        if place != centre:
            step = _predict(load(inputs, words[place]), asked, count, asked.rate)
            _move(inputs, words[place], step)


@_compiled
def _cbow(inputs: Records, window: Window, asked: Questions, count: int) -> None:
    """The context's mean predicts the centre. As in word2vec, each word takes the whole step."""
    words, centre, first, last = window
    total = zero(inputs)
    for place in range(first, last + 1):
        if place != centre:
            total += load(inputs, words[place])
    step = _predict(1 / (last - first) * total, asked, count, asked.rate)
    for place in range(first, last + 1):
        if place != centre:
            _move(inputs, words[place], step)


@_compiled
def _by_place(
    inputs: Records, places: Records, window: Window, asked: Questions, count: int, moves: bool
) -> None:
    """Mnih and Kavukcuoglu's vLBL, rectified. `places` is laid out as `Expectation.places` is."""
    words, centre, first, last = window
    reach = len(places) // 3
    shift = (reach if last == centre else 2 * reach) - centre
    total = zero(inputs)
    for place in range(first, last + 1):
        if place != centre:
            total += load(places, place + shift - (place > centre)) * load(inputs, words[place])
    hidden = where_positive(total, total)
    # Three tables multiply here, and would feed one another's growth if a step could overshoot.
    rate = asked.rate / (1 + asked.rate * DAMPING * dot(hidden, hidden))
    step = where_positive(hidden, _predict(hidden, asked, count, rate))
    for place in range(first, last + 1):
        if place != centre:
            row, word = place + shift - (place > centre), load(inputs, words[place])
            store(inputs, words[place], word + load(places, row) * step)
            if moves:
                _move(places, row, word * step)


@_compiled
def _pose(asked: Questions, targets: Targets, word: int, draw: int) -> int:
    """Write down the word's questions, and return how many they are."""
    count = 0
    for n in range(targets.starts[word], targets.starts[word + 1]):
        asked.rows[count], asked.answers[count] = targets.outputs[n], targets.answers[n]
        count += 1
    for n in range(draw, draw + targets.negatives):
        asked.rows[count], asked.answers[count] = targets.noise[n], 0
        count += targets.noise[n] != word
    return count


@_compiled
def _predict(hidden: Vector, asked: Questions, count: int, rate: float) -> Vector:
    """A step of logistic regression for each question. Returns the step that `hidden` should take.

    As three loops, each needs only one vector in registers, and none waits for its own last turn.
    """
    outputs, rows, answers, errors, _ = asked
    for n in range(count):
        logit = min(_LIMIT, max(-_LIMIT, dot(hidden, load(outputs, rows[n]))))
        errors[n] = rate * (answers[n] - _SIGMOID[np.uint16((logit + _LIMIT) * _STEPS)])
    step = zero(outputs)
    for n in range(count):
        step += errors[n] * load(outputs, rows[n])
    for n in range(count):
        _move(outputs, rows[n], errors[n] * hidden)
    return step


@_compiled
def _move(table: Records, row: int, step: Vector) -> None:
    store(table, row, load(table, row) + step)


@_compiled
def _fetch(outputs: Records, targets: Targets, word: int, draw: int) -> None:
    start = targets.starts[word]
    for n in range(start, min(start + _COLD_NODES, targets.starts[word + 1])):
        prefetch(outputs, targets.outputs[n])
    for n in range(draw + targets.negatives - targets.fresh, draw + targets.negatives):
        prefetch(outputs, targets.noise[n])
