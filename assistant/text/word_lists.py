"""Reading a list of words that someone has typed, or saved from a spreadsheet."""

import re
from pathlib import Path

from assistant.errors import AssistantError
from assistant.text.decoding import read_text
from assistant.text.tables import grid_of
from assistant.text.tokens import WORD

_HEADINGS = {"word", "words"}
_TITLE_LINES = 5
_NAMES_A_LIST = re.compile(r"(?i)\b(?:words?|lists?|spellings?|vocabulary)\b|:$")


def read_word_list(path: Path) -> list[str]:
    """The column headed "word", or else the first that has words. Titles above it are dropped."""
    text = read_text(path)
    rows = [row for row in grid_of(text) if any(map(WORD.search, row))]
    for place, row in enumerate(rows[: _TITLE_LINES + 1]):
        headed = [column for column, cell in enumerate(row) if cell.lower() in _HEADINGS]
        if headed and (len(row) > 1 or all(map(_is_title, rows[:place]))):
            cells = ["".join(below[headed[0] : headed[0] + 1]) for below in rows[place + 1 :]]
            break
    else:
        if len(rows) > 1 and _is_title(rows[0]) and _opens_with_a_title(text):
            del rows[0]
        cells = rows[0] if len(rows) == 1 else [next(filter(WORD.search, row)) for row in rows]
    words = list(dict.fromkeys(word for cell in cells for word in WORD.findall(cell)))
    if not words:
        raise AssistantError(f"There are no words in {path}.")
    return words


def _is_title(row: list[str]) -> bool:
    """Like "My word list", and unlike "Mary Smith" or "folic acid"."""
    first, *others = next(filter(WORD.search, row)).split()
    return first[0].isupper() and any(word.islower() for word in others)


def _opens_with_a_title(text: str) -> bool:
    """Else its first line may be an entry, such as "Parkinson's disease", and must not be lost."""
    first, second, *_ = [*text.lstrip().splitlines(), "", ""]
    return bool(_NAMES_A_LIST.search(first) or not WORD.search(second))
