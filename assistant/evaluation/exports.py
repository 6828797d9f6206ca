"""A result as a file for other programs."""

import csv
import io
import json
from collections.abc import Iterable
from pathlib import Path

from assistant.atomic import writing
from assistant.errors import printable

Row = Iterable[object]


def export(path: Path, whole: object, rows: Iterable[Row]) -> None:
    """`whole` as JSON if the name says so, else `rows` as CSV."""
    with writing(path) as file:
        file.write(json.dumps(whole).encode() if path.suffix.lower() == ".json" else _csv(rows))


def _csv(rows: Iterable[Row]) -> bytes:
    table = io.StringIO()
    csv.writer(table).writerows(map(_inert, row) for row in rows)
    return table.getvalue().encode("utf-8-sig")  # the mark by which Excel knows UTF-8


def _inert(cell: object) -> object:
    """A spreadsheet would run text that starts like a formula."""
    if not isinstance(cell, str):
        return cell
    text = printable(cell)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
