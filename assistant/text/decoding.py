"""Bytes into text."""

import chardet

from assistant.errors import AssistantError


def encoding_of(data: bytes) -> str:
    """The name of the encoding in which a text file was saved."""
    encoding = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        exclude_encodings=["ascii", "utf-7", "hz"],  # all of these are better read as UTF-8
    )["encoding"]
    if encoding is None:
        raise AssistantError("It is not a text file")
    return encoding
