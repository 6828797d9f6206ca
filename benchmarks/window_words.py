"""The scenarios of window.py that wait for the engine: My Words, models, F10 and F11."""

import random
import shutil
import statistics
import string
from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtTest import QTest
from window_pages import MEGABYTE, Figure, OurPage, activate, finished_ms, peak_megabytes, rest
from window_text import document

from assistant.paths import bundled, home

REVISED = {
    "correct": ("corrections (F10)", ["becuase", "frend", "tomorow", "wether", "recieve"]),
    "related": ("related words (F11)", ["happy", "garden", "quickly", "doctor", "letter"]),
}


def revising(page: OurPage) -> Iterator[Figure]:
    for name, text in {"an empty page": "", "1 MB": document(MEGABYTE)}.items():
        page.open(page.write(text))
        page.go_to(1)
        for command, (feature, words) in REVISED.items():
            delays = []
            for word in words:
                page.answer_ms(partial(page.editor.insertPlainText, f"It was {word} "))
                delays.append(page.answer_ms(partial(page.command, command)))
                page.window.words.leave()
            yield Figure(f"{feature}, median", name, statistics.median(delays))
            yield Figure(f"{feature}, worst", name, max(delays))


def few_words(page: OurPage) -> Iterator[Figure]:
    return _with_words(page, 100)


def many_words(page: OurPage) -> Iterator[Figure]:
    return _with_words(page, 100_000)


def _with_words(page: OurPage, count: int) -> Iterator[Figure]:
    name, window, rng = f"{count:,} words", page.window, random.Random(1)
    words = {"".join(rng.choices(string.ascii_lowercase, k=10)) for _ in range(count)}
    window.suggester.run(lambda engine: engine.profile.add(words))
    page.answer_ms(partial(QTest.keyClick, page.editor, "a"))

    def timed(feature: str, act: Callable[[], object], done: Callable[[], object]) -> list[Figure]:
        rest(300)
        total, stall = finished_ms(act, done)
        return [Figure(feature, name, total), Figure(f"{feature}, longest stall", name, stall)]

    def next_key(feature: str) -> Figure:
        activate(window)
        return Figure(feature, name, page.answer_ms(partial(QTest.keyClick, page.editor, "a")))

    def lists(rows: int) -> Callable[[], bool]:
        return lambda: len(window.words.dialog.own.listing.rows) == rows

    replies = []
    window.suggester.replied.connect(replies.append)
    model = shutil.copy(bundled("models/english.model"), home())
    yield from timed(
        "switch models",
        lambda: (replies.clear(), window.preferences.change(model=str(model))),
        lambda: replies,
    )
    yield from timed("My Words: open", partial(page.command, "my_words"), lists(count))
    own = window.words.dialog.own
    found = sum("e" in word for word in words)
    yield from timed("My Words: search", partial(own.search.setText, "e"), lists(found))
    yield from timed("My Words: clear the search", own.search.clear, lists(count))
    yield from timed("My Words: select all", own.listing.selectAll, own.listing.chosen)
    own.search.setText("Zyzzyva")
    yield from timed("My Words: add", own.search.returnPressed.emit, lists(1))
    yield next_key("a key after adding")
    finished_ms(own.search.clear, lists(count + 1))
    yield from timed("My Words: forget one", own.forget_chosen, lists(count))
    yield next_key("a key after forgetting")
    own.listing.selectAll()
    yield from timed("My Words: forget all", own.forget_chosen, lists(0))
    yield Figure("peak memory", name, peak_megabytes(), "MB")
