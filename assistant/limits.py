"""The most that is read, in bytes. docs/limits.md states each."""

import stat
from pathlib import Path

from assistant.errors import NOT_A_FILE, AssistantError

MEGABYTE = 1_000_000

DOCUMENT = 5 * MEGABYTE
WORD_FILE = 50 * MEGABYTE  # mostly pictures, which are not read
WORD_FILE_MARKUP = 100 * MEGABYTE  # Word wraps a text in up to twenty times as much
WORD_LIST = 20 * MEGABYTE
QUESTIONS = 50 * MEGABYTE
PROFILE = 500 * MEGABYTE  # the sequences of some five million words
REQUEST = 32 * MEGABYTE  # a whole document, with every character escaped
SOURCE = 1000 * MEGABYTE
MODEL = 4000 * MEGABYTE
MODEL_MANIFEST = 100 * MEGABYTE  # the spellings of some eight million words

_ALWAYS_UNPACKED = 50 * MEGABYTE


def unpacked(packed_size: int, limit: int, tightest: int = 100) -> int:
    """The most that an archive of this size may hold. Text packs three- to tenfold."""
    return min(limit, max(_ALWAYS_UNPACKED, tightest * packed_size))


def size_of(text: str) -> int:
    """As it would be saved."""
    return len(text.encode(errors="replace"))


def check_size(size: int, limit: int, what: str = "It") -> None:
    if size > limit:
        raise AssistantError(f"{what} is larger than the limit of {limit // MEGABYTE:,} MB")


def check_unpacked(size: int, limit: int) -> None:
    check_size(size, limit, "Unpacked, it")


def check_file(path: Path, limit: int) -> None:
    """A pipe or a device is refused: it has no size, and may never end."""
    found = path.stat()
    if not stat.S_ISREG(found.st_mode):
        raise AssistantError(NOT_A_FILE)
    check_size(found.st_size, limit)


def read_within(path: Path, limit: int) -> bytes:
    check_file(path, limit)
    return path.read_bytes()
