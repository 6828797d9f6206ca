"""`evaluate`."""

import json
from argparse import Namespace
from dataclasses import asdict

from assistant.cli.terminal import progress_bar
from assistant.engine import Engine
from assistant.evaluation.typist import Typist, read_lines
from assistant.settings import load_settings


def typing(given: Namespace) -> None:
    engine = Engine.load(given.model or load_settings().model)
    typist = Typist(engine, given.slots, given.exact_case, given.document)
    with progress_bar() as progress:
        result = typist.type(read_lines(given.text, given.max_words, progress.warn), progress)
    if given.json:
        print(json.dumps(asdict(result)))
    else:
        print(
            f"{result.saved_percent:.1f}% of keys saved: {result.keys:,} keys for"
            f" {result.characters:,} characters, at {result.ms_a_key:.2f} ms a key."
            f"\nThe model was trained on: {result.corpus}"
        )
