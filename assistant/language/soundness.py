"""Whether the parts of a model fit together. A zip's checksums show only that it arrived whole."""

from collections.abc import Iterator

from assistant.errors import printable
from assistant.language.expectation import Expectation
from assistant.language.model import Model, Statistics
from assistant.language.ngrams import ORDER, NGrams
from assistant.language.table import Quantised, Table
from assistant.language.vocabulary import FIRST_WORD_ID, Vocabulary
from assistant.text.tokens import MARKS

Checks = Iterator[object]  # each is true of a sound model, and may rely on those before it


def is_sound(model: Model) -> bool:
    return all(_model(model))


def _model(model: Model) -> Checks:
    yield from _statistics(model.statistics)
    yield isinstance(model.record.get("words"), int)
    yield isinstance(model.record.get("tunings", []), list)
    for weights in filter(None, (model.typing_weights, model.completion_weights)):
        yield weights.strength and min(weights.smoothing.values(), default=1) > 0
    if paper := model.paper_weights:
        yield 0 <= paper.alpha <= 1 and min(paper.before + paper.after, default=1) > 0
        yield len(paper.before) == len(paper.after) < len(model.statistics.graphs)
    if addition := model.addition:
        yield 0 < addition.weight < 1
        yield from _vocabulary(addition.vocabulary)
        yield from _ngrams(addition.ngrams, len(addition.vocabulary))


def _statistics(statistics: Statistics) -> Checks:
    size = len(statistics.vocabulary)
    yield from _vocabulary(statistics.vocabulary)
    yield statistics.counts.shape == statistics.is_content.shape == (size,)
    yield statistics.counts.min() >= 0 and statistics.counts.any()
    yield from _ngrams(statistics.ngrams, size)
    yield statistics.graphs
    for graph in (*statistics.graphs, statistics.company):
        yield from _table(graph.edges, size, size)
        yield graph.as_earlier.shape == graph.as_later.shape == (size,)
        yield min(graph.as_earlier.min(), graph.as_later.min(), graph.total) >= 0
    for space in (statistics.semantics, statistics.topics):
        yield space.coordinates.shape[:-1] == space.inverse_lengths.shape == (size,)
    if statistics.expectation:
        yield from _expectation(statistics.expectation, size)


def _vocabulary(vocabulary: Vocabulary) -> Checks:
    yield vocabulary.forms[:FIRST_WORD_ID] == MARKS and all(vocabulary.forms)
    letters = "".join(vocabulary.forms)
    yield printable(letters) == letters and " " not in letters
    yield vocabulary.capital_share.shape == (len(vocabulary),)


def _ngrams(ngrams: NGrams, size: int) -> Checks:
    yield ngrams.unigram.shape == (size,) and ngrams.unigram.min() > 0
    yield len(ngrams.levels) == ORDER - 1
    rows = size
    for level in ngrams.levels:
        yield from _table(level.shares, rows, size)
        yield from _quantised(level.backoffs, rows)
        rows = len(level.shares.keys)


def _table(table: Table, rows: int, width: int) -> Checks:
    keys = table.keys
    yield table.width == width
    yield not len(keys) or (keys[0] >= 0 and keys[-1] < rows * width)
    yield (keys[:-1] < keys[1:]).all()
    yield from _quantised(table.values, len(keys))


def _quantised(values: Quantised, count: int) -> Checks:
    yield values.codes.shape == (count,) and values.codes.dtype == "uint8"
    yield values.levels.shape == (256,) and values.levels.min() >= 0


def _expectation(expectation: Expectation, size: int) -> Checks:
    rows, places = expectation.rows, expectation.places
    yield expectation.offsets.ndim == 1 and places.ndim == 2
    yield len(places) and len(places) % 3 == 0
    yield rows.shape == (size,) and rows.min() >= 0 and rows.max() < len(expectation.offsets)
    for vectors in (expectation.inputs, expectation.outputs):
        yield vectors.coordinates.shape == (len(expectation.offsets), places.shape[1])
        yield vectors.scales.shape == expectation.offsets.shape
