"""Tables as spreadsheets save them: any separator, a title above the header, empty rows."""

import csv
import io
import re

_SEPARATORS = ",;\t|"


def cells_of(text: str, separator: str) -> list[list[str]]:
    """Each row that is not empty. Text that is no table with this separator has none."""
    csv.field_size_limit(max(len(text), csv.field_size_limit()))  # a list may be one long line
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    try:
        rows = [[" ".join(cell.split()) for cell in row] for row in reader]
    except csv.Error:
        return []
    return [row for row in rows if any(row)]


def rows_under(text: str, heading: str) -> list[dict[str, str]]:
    """The rows below a header of several columns that has `heading`, by their headings' letters."""
    for separator in _SEPARATORS:
        rows = cells_of(text, separator)
        for place, row in enumerate(rows):
            headings = [re.sub(r"[\W_]", "", cell.lower()) for cell in row]
            if heading in headings and len(list(filter(None, headings))) > 1:
                body = (cells for cells in rows[place + 1 :] if cells != row)
                return [dict(zip(headings, cells, strict=False)) for cells in body]
    return []


def grid_of(text: str) -> list[list[str]]:
    """The rows, by whichever separator makes the most cells."""
    grids = (cells_of(text, separator) for separator in _SEPARATORS)
    return max(grids, key=lambda rows: sum(map(len, rows)))
