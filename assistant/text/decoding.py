"""Bytes into text."""

from pathlib import Path

import chardet

from assistant.errors import AssistantError, reason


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


def read_text(path: Path, largest: int = 100 << 20) -> str:
    """`largest` is in bytes."""
    try:
        if path.suffix.lower() in {".xlsx", ".xls", ".ods"}:
            raise AssistantError("Save the spreadsheet as CSV first")
        if path.stat().st_size > largest:
            raise AssistantError(f"It is larger than {largest >> 20} MiB")
        data = path.read_bytes()
        return data.decode(encoding_of(data))
    except (OSError, UnicodeError, AssistantError) as error:
        raise AssistantError(f"Cannot read {path}: {reason(error)}") from error
