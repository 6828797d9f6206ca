"""Finding the documents in files, folders and archives."""

import hashlib
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path, PurePath

from assistant import limits
from assistant.errors import AssistantError, printable, reason
from assistant.progress import SILENT, Progress
from assistant.text.decoding import encoding_of
from assistant.text.tokens import is_word, key, tokenize
from assistant.text.word_files import docx_text
from assistant.training.archives import UNREADABLE, Skip, files_in, is_hidden
from assistant.training.prose import SOFT_HYPHEN, prose_of, without_markdown

LIGHTEST, HEAVIEST = 0.01, 100

_NOT_PROSE = {".htm", ".html", ".json", ".rtf", ".svg", ".xml"}  # their markup would become words
_COLOUR_CODE = re.compile(rb"\x1b\[[0-9;]*[mK]")  # in text that was saved from a terminal


@dataclass(frozen=True)
class Source:
    path: Path
    weight: float = 1.0  # how many times each of its words counts

    def __post_init__(self) -> None:
        if not LIGHTEST <= self.weight <= HEAVIEST:
            raise AssistantError(f"The weight of {self.path} must be {LIGHTEST} to {HEAVIEST}.")


def read_sources(sources: list[Source], progress: Progress = SILENT) -> Iterator[tuple[str, float]]:
    """Each document's prose, a paragraph a line, and weight. What cannot be read is named."""
    return ((text, source.weight) for text, source in documents_of(sources, progress))


def documents_of(sources: list[Source], progress: Progress) -> Iterator[tuple[str, Source]]:
    def skip(name: PurePath, error: Exception) -> None:
        progress.warn(printable(f"Skipped {name}: {reason(error)}"))

    files = [(file, source) for source in sources for file in _files(source.path, skip)]
    for file, source in progress.over("Reading", files, len(files)):
        for text in _documents(file, skip):
            yield text, source


def fingerprint(text: str) -> str:
    """Of a document's opening words, by which a model can tell that it has read it."""
    opening = map(key, islice(filter(is_word, tokenize(text[:2000])), 40))
    return hashlib.sha256(" ".join(opening).encode()).hexdigest()[:10]


def _files(path: Path, skip: Skip) -> list[Path]:
    if not os.path.isdir(path):  # noqa: PTH112 - unlike Path's, it leaves any error to the reading
        return [path]
    files: list[Path] = []
    walk = os.walk(path, onerror=lambda error: skip(Path(error.filename), error))
    for parent, folders, names in walk:
        folders[:] = [name for name in folders if not is_hidden(PurePath(name))]
        files += (Path(parent, name) for name in names if not is_hidden(PurePath(name)))
    return sorted(files)


def _documents(file: Path, skip: Skip) -> Iterator[str]:
    try:
        inside = files_in(file, limits.read_within(file, limits.SOURCE), skip)
    except UNREADABLE as error:
        skip(file, error)
        return
    for name, read in inside:
        try:
            yield _prose(name, read()).replace(SOFT_HYPHEN, "")
        except UNREADABLE as error:
            skip(name, error)


def _prose(name: PurePath, data: bytes) -> str:
    suffix = name.suffix.lower()
    if suffix == ".docx":
        return docx_text(data)
    if suffix in _NOT_PROSE:
        raise AssistantError("Save it as plain text, Markdown or .docx")
    data = _COLOUR_CODE.sub(b"", data)
    text = data.decode(encoding_of(data), errors="replace")
    return without_markdown(text) if suffix in {".md", ".markdown"} else prose_of(text)
