"""The scenarios of window.py that work on the page: keys, files, pasting and finding."""

import multiprocessing
import statistics
import sys
from collections.abc import Iterator
from functools import partial
from itertools import cycle, islice

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from window_pages import MEGABYTE, Figure, OurPage, Page, activate, painted_ms, peak_megabytes, rest

SENTENCES = (
    "Thank you for the lovely flowers, which are on the kitchen table. I would like to come and "
    "see you next week if the weather is good. Please tell me which day suits you best. "
)
PARAGRAPH = f"{SENTENCES * 3}It’s been a while 🙂\n"
SIZES = {"2 kB": 2000, "1 MB": MEGABYTE, "4.9 MB": 4_900_000}
LONG_LINE = 200_000  # characters
KEYS, KEYS_IN_A_LONG_LINE = 500, 5
KEY_INTERVAL_MS = 15  # faster than a held key; drafts and lessons are written throughout


def document(size: int) -> str:
    return PARAGRAPH * (size // len(PARAGRAPH.encode()))


def keys_on_an_empty_page(page: Page) -> Iterator[Figure]:
    return _type(page, "an empty page")


def keys_in_a_megabyte(page: Page) -> Iterator[Figure]:
    page.open(page.write(document(MEGABYTE)))
    page.go_to(0.5)
    return _type(page, "1 MB")


def keys_while_tuning(page: OurPage) -> Iterator[Figure]:
    """The dialog is left open on a long job that plots."""
    page.command("training")
    dialog = page.window.training
    dialog.tabs.setCurrentWidget(dialog.tune)
    dialog.tune.descent.epochs.setRange(100_000, 100_000)
    dialog.tune.start_button.click()
    while dialog.runner.is_busy and not dialog.tune.chart.curves:
        rest(50)
    activate(page.window)
    yield from _type(page, "the training dialog open, and tuning")
    if not multiprocessing.active_children():
        sys.exit("The job ended before the typing did.")


def files(page: Page) -> Iterator[Figure]:
    for name, size in SIZES.items():
        file = page.write(document(size) + "needle")
        yield Figure("open", name, painted_ms(partial(page.open, file)))
        QTest.keyClick(page.editor, "a")
        rest(100)
        yield Figure("save", name, painted_ms(page.save))
        yield Figure("find the last word", name, painted_ms(partial(page.find, "needle")))
        page.open(page.write(""))
    yield Figure("peak memory", "4.9 MB", peak_megabytes(), "MB")
    for name in ("2 kB", "1 MB"):
        QApplication.clipboard().setText(document(SIZES[name]))
        yield Figure("paste", name, painted_ms(page.editor.paste))
        rest(100)
        yield Figure("undo a paste", name, painted_ms(page.editor.undo))


def long_line(page: Page) -> Iterator[Figure]:
    for kind, pattern in {"spaces": SENTENCES, "no spaces": "".join(SENTENCES.split())}.items():
        name = f"a line of {LONG_LINE:,}, {kind}"
        file = page.write("".join(islice(cycle(pattern), LONG_LINE)))
        yield Figure("open", name, painted_ms(partial(page.open, file)))
        for place, share in {"start": 0, "middle": 0.5, "end": 1}.items():
            page.go_to(share)
            delays = [_press(page, key) for key in pattern[:KEYS_IN_A_LONG_LINE]]
            yield Figure("a key, median", f"{name}, {place}", statistics.median(delays))


def _type(page: Page, name: str) -> Iterator[Figure]:
    """Our window also takes the best word with every seventh key."""
    letters, words = [], []
    for number, letter in enumerate(islice(cycle(SENTENCES * 2 + "\r"), KEYS)):
        if not isinstance(page, OurPage):
            letters.append(_press(page, letter))
        elif number % 7 == 6 and any(page.window.bar.words()):
            words.append(_press(page, "\t"))
        else:  # after an automatic space, Space changes nothing and nothing is repainted
            is_idle = letter == " " and page.editor.surroundings().before.endswith(" ")
            letters.append(_press(page, "a" if is_idle else letter))
    yield Figure("a key, median", name, statistics.median(letters))
    percentiles = statistics.quantiles(letters + words, n=100, method="inclusive")
    yield Figure("a key, p99", name, percentiles[98])
    if words:
        yield Figure("accepting, median", name, statistics.median(words))
    yield Figure("peak memory", name, peak_megabytes(), "MB")


def _press(page: Page, key: str) -> float:
    rest(KEY_INTERVAL_MS)
    return page.answer_ms(partial(QTest.keyClick, page.editor, key))
