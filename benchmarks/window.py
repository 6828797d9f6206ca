"""How quickly the window does each thing, on small and large inputs, beside a bare Qt editor.

    python benchmarks/window.py [--json] [SCENARIO ...]

It needs a display (`xvfb-run` will do) and Linux or macOS. Each scenario runs in a fresh process
with an empty profile and the bundled model.
"""

import argparse
import json
import multiprocessing
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import window_text
import window_words
from window_pages import BarePage, Figure, OurPage, Page

PEER = "QPlainTextEdit"
LAUNCHES = 3
WITH_PEER = {
    "keys": window_text.keys_on_an_empty_page,
    "keys-1mb": window_text.keys_in_a_megabyte,
    "files": window_text.files,
    "long-line": window_text.long_line,
}
ALONE = {
    "tuning": window_text.keys_while_tuning,
    "revising": window_words.revising,
    "few-words": window_words.few_words,
    "many-words": window_words.many_words,
}
SCENARIOS = ["launch", *WITH_PEER, *ALONE]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("scenarios", nargs="*", metavar="SCENARIO", help=", ".join(SCENARIOS))
    parser.add_argument("--json", action="store_true", help="print one list of figures")
    options = parser.parse_args()
    if unknown := set(options.scenarios) - set(SCENARIOS):
        parser.error(f"no such scenario: {', '.join(unknown)}")
    rows = (row for name in options.scenarios or SCENARIOS for row in measure(name))
    if options.json:
        print(json.dumps(list(rows), indent=1))
        return
    for row in rows:
        peer = f"{row['peer']} {row['peer_value']:.4g}" if row["peer"] else ""
        value = f"{row['value']:8.4g} {row['unit']:2}"
        print(f"{row['feature']:42} {row['input']:44} {value}  {peer}", flush=True)


def measure(name: str) -> Iterator[dict[str, Any]]:
    if name == "launch":
        ours, bare = [launch("ours")], [launch("bare")]
    elif name in WITH_PEER:
        ours, bare = (apart(WITH_PEER[name], page) for page in (OurPage, BarePage))
    else:
        ours, bare = apart(ALONE[name], OurPage), []
    peers = {(each.feature, each.input): each.value for each in bare}
    for each in ours:
        peer_value = peers.get((each.feature, each.input))
        yield each._asdict() | {"peer": peer_value and PEER, "peer_value": peer_value}


def launch(kind: str) -> Figure:
    def seconds() -> float:
        script = Path(__file__).with_name("window_launch.py")
        with empty_home():
            start = time.time()
            return float(subprocess.check_output([sys.executable, script, kind])) - start

    median = statistics.median(seconds() for _ in range(LAUNCHES))
    return Figure("launch", "to the first suggestions", median, "s")


def apart(scenario: Callable[[Any], Iterator[Figure]], page: type[Page]) -> list[Figure]:
    spawning = multiprocessing.get_context("spawn")
    with empty_home(), ProcessPoolExecutor(1, spawning) as process:
        return process.submit(play, scenario, page).result()


def play(scenario: Callable[[Any], Iterator[Figure]], page: type[Page]) -> list[Figure]:
    with closing(page()) as opened:
        return list(scenario(opened))


@contextmanager
def empty_home() -> Iterator[None]:
    with tempfile.TemporaryDirectory() as home:
        os.environ["TYPING_ASSISTANT_HOME"] = home
        settings = {"version": 1, "welcomed": True, "neural_offered": True}
        Path(home, "settings.json").write_text(json.dumps(settings), encoding="utf-8")
        yield


if __name__ == "__main__":
    main()
