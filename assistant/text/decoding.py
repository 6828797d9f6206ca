"""Bytes into text."""

from pathlib import Path

import chardet

from assistant import limits
from assistant.errors import AssistantError, failing_as
from assistant.text.word_files import docx_text

UNDECODABLE = "Its text is damaged, or in an unknown encoding"


def encoding_of(data: bytes) -> str:
    """The name of the encoding in which a text file was saved."""
    encoding = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        exclude_encodings=["utf-7", "hz"],  # plain text can look like these by chance
    )["encoding"]
    if encoding is None:
        raise AssistantError("It is not a text file")
    return "utf-8" if encoding == "ascii" else encoding  # the same bytes, with room for any letter


def read_text(path: Path, largest: int = limits.WORD_LIST) -> str:
    """A list or a table, of which every letter must be right. `largest` is in bytes."""
    with failing_as(f"Cannot read {path}"):
        if path.suffix.lower() in {".xlsx", ".xls", ".ods", ".numbers"}:
            raise AssistantError("Save the spreadsheet as CSV first")
        data = limits.read_within(path, largest)
        if path.suffix.lower() == ".docx":
            return docx_text(data)
        try:
            return data.decode(encoding_of(data))
        except UnicodeError as error:
            raise AssistantError(UNDECODABLE) from error
