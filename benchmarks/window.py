"""How quickly the window starts and answers a key, and how much memory it takes.

    python benchmarks/window.py [--keys N] [--launches N]

It needs a display (`xvfb-run` will do) and Linux or macOS. Each measurement runs in a fresh process
with an empty profile and the bundled model. The imports are local so that each process pays only
for what it measures.
"""

import argparse
import itertools
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from assistant.gui.window import Window

SENTENCES = (
    "Thank you for the lovely flowers, which are on the kitchen table. I would like to come and "
    "see you next week if the weather is good. Please tell me which day suits you best. "
)
PARAGRAPH = f"{SENTENCES * 3}It’s been a while 🙂\n"
MEGABYTE = 1_000_000
KEY_INTERVAL_MS = 30  # a held key's rate; drafts are written throughout


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--keys", type=int, default=1000, help="keys to press in each document")
    parser.add_argument("--launches", type=int, default=5)
    parser.add_argument("--probe", choices=["bare", "launch", "type"], help=argparse.SUPPRESS)
    parser.add_argument("--size", type=int, default=0, help=argparse.SUPPRESS)
    parser.add_argument("--job", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    match options.probe:
        case "bare":
            show_bare_window()
        case "launch":
            launch()
        case "type":
            type_keys(options.size, options.keys, options.job)
        case _:
            report(options.keys, options.launches)


def report(keys: int, launches: int) -> None:
    bare, ours = (
        statistics.median(seconds_to_ready(kind) for _ in range(launches))
        for kind in ("bare", "launch")
    )
    print(f"Empty Qt window:             {bare:.2f} s")
    print(f"Launch to first suggestions: {ours:.2f} s ({ours - bare:.2f} s more)")
    for name, case in [("empty", "--size=0"), ("1 MB", f"--size={MEGABYTE}"), ("tuning", "--job")]:
        memory, *delays = probe("type", case, f"--keys={keys}")
        percentile = statistics.quantiles(delays, n=100, method="inclusive")
        print(
            f"Key to repainted bar, {name + ':':7} p50 {percentile[49]:.1f} ms, "
            f"p99 {percentile[98]:.1f} ms, worst {max(delays):.1f} ms; peak memory {memory:.0f} MB"
        )


def seconds_to_ready(kind: str) -> float:
    start = time.time()
    [ready] = probe(kind)
    return ready - start


def probe(kind: str, *arguments: str) -> list[float]:
    with tempfile.TemporaryDirectory() as home:
        output = subprocess.check_output(
            [sys.executable, __file__, f"--probe={kind}", *arguments],
            env=os.environ | {"TYPING_ASSISTANT_HOME": home},
        )
    return list(map(float, output.split()))


def show_bare_window() -> None:
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication, QMainWindow

    application = QApplication()
    window = QMainWindow()
    window.show()
    QTest.qWaitForWindowExposed(window)
    application.processEvents()
    print(time.time())


def launch() -> None:
    window = open_window(None)
    print(time.time())
    window.close()


def type_keys(size: int, keys: int, during_job: bool) -> None:
    """Types in the middle of a document, and takes the best word with every seventh key."""
    from PySide6.QtCore import QEventLoop, QTimer
    from PySide6.QtTest import QTest

    file = Path(os.environ["TYPING_ASSISTANT_HOME"], "document.txt")
    file.write_text(PARAGRAPH * (size // len(PARAGRAPH.encode())), encoding="utf-8")
    window = open_window(file)
    editor, cursor = window.editor, window.editor.textCursor()
    cursor.setPosition(editor.document().findBlockByNumber(editor.blockCount() // 2).position())
    editor.setTextCursor(cursor)
    is_job_running = start_tuning(window) if during_job else None
    window.activateWindow()  # with no window manager it is not, and Tab would take no word
    QTest.qWaitForWindowActive(window)
    delays = []
    for number, letter in zip(range(keys), itertools.cycle(SENTENCES * 2 + "\r"), strict=False):
        rest = QEventLoop()
        QTimer.singleShot(KEY_INTERVAL_MS, rest.quit)
        rest.exec()
        key = "\t" if number % 7 == 6 and any(window.bar.words()) else letter
        if key == " " and editor.surroundings().before.endswith(" "):
            key = "a"  # after an automatic space, Space changes nothing and nothing is repainted
        start = time.perf_counter()
        await_bar(window, lambda key=key: QTest.keyClick(editor, key))
        delays.append(1000 * (time.perf_counter() - start))
    if is_job_running and not is_job_running():
        sys.exit("The job ended before the typing did. Try fewer keys.")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(peak * (1 if sys.platform == "darwin" else 1024) / MEGABYTE, *delays)
    editor.document().setModified(False)
    window.close()


def start_tuning(window: "Window") -> Callable[[], bool]:
    """Leaves the dialog open on a long job that plots, and returns a test of whether it runs."""
    from multiprocessing import active_children

    from PySide6.QtTest import QTest

    window.menus.action["training"].trigger()
    dialog = window.training
    dialog.tabs.setCurrentWidget(dialog.tune)
    dialog.tune.descent.epochs.setRange(100_000, 100_000)
    dialog.tune.start_button.click()
    while dialog.runner.is_busy and not dialog.tune.chart.curves:
        QTest.qWait(50)
    return lambda: bool(active_children())


def open_window(file: Path | None) -> "Window":
    from assistant.gui.app import create_application
    from assistant.gui.window import Window

    create_application()
    window = Window(file)
    await_bar(window, window.show)
    if not any(window.bar.words()):
        sys.exit(f"No suggestions. {window.notice.text()}")
    return window


def await_bar(window: "Window", act: Callable[[], None]) -> None:
    """Acts, and returns once the engine's reply has been painted."""
    from PySide6.QtCore import QEventLoop
    from PySide6.QtWidgets import QApplication

    waiting = QEventLoop()
    window.suggester.replied.connect(waiting.quit)
    act()
    waiting.exec()
    QApplication.sendPostedEvents()  # among them, the repaint that the reply asked for


if __name__ == "__main__":
    main()
