"""Keys saved, written out with what it was measured on."""

from dataclasses import asdict
from pathlib import Path

from assistant.evaluation.exports import export
from assistant.evaluation.typist import KeysSaved


def export_keys_saved(result: KeysSaved, text: str, slots: int, path: Path) -> None:
    figures = {"text": text, "slots": slots, **asdict(result)}
    export(path, figures, [figures.keys(), figures.values()])
