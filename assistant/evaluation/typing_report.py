"""Keys saved, written out with what it was measured on."""

import csv
import io
import json
from dataclasses import asdict
from pathlib import Path

from assistant.atomic import replacing
from assistant.errors import AssistantError, reason
from assistant.evaluation.report import as_text
from assistant.evaluation.typist import KeysSaved


def export_keys_saved(result: KeysSaved, text: str, slots: int, path: Path) -> None:
    """As JSON if the name says so, else as CSV with the mark by which Excel knows UTF-8."""
    figures = {"text": text, "slots": slots, **asdict(result)}
    table = io.StringIO()
    cells = [as_text(each) if isinstance(each, str) else each for each in figures.values()]
    csv.writer(table).writerows([figures, cells])
    is_json = path.suffix.lower() == ".json"
    content = json.dumps(figures).encode() if is_json else table.getvalue().encode("utf-8-sig")
    try:
        with replacing(path) as file:
            file.write(content)
    except OSError as error:
        raise AssistantError(f"Cannot write {path}: {reason(error)}") from error
