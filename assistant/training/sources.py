"""Finding the documents in files, folders and archives."""

import hashlib
import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path, PurePath

from assistant import limits
from assistant.errors import AssistantError, printable, reason
from assistant.progress import SILENT, Progress
from assistant.text.decoding import encoding_of
from assistant.text.tokens import is_word, key, tokenize
from assistant.text.word_files import docx_text
from assistant.training import archives
from assistant.training.archives import Allowance
from assistant.training.prose import prose_of, without_markdown

DEEPEST_NESTING = 6
LIGHTEST, HEAVIEST = 0.01, 100

_NOT_PROSE = {".htm", ".html", ".json", ".rtf", ".svg", ".xml"}  # their markup would become words
_COLOUR_CODE = re.compile(rb"\x1b\[[0-9;]*[mK]")  # in text that was saved from a terminal
_SOFT_HYPHEN = "\xad"  # shows only if the line is broken there

Warn = Callable[[str], None]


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
    files = [(file, source) for source in sources for file in _files(source.path, progress.warn)]
    for file, source in progress.over("Reading", files, len(files)):
        with _skipping(file, progress.warn):
            data = limits.read_within(file, limits.SOURCE)
            allowance = Allowance(limits.unpacked(len(data), limits.SOURCE))
            for text in _documents(file, data, allowance, progress.warn):
                yield text, source


def fingerprint(text: str) -> str:
    """Of a document's opening words, by which a model can tell that it has read it."""
    opening = map(key, islice(filter(is_word, tokenize(text[:2000])), 40))
    return hashlib.sha256(" ".join(opening).encode()).hexdigest()[:10]


def _files(path: Path, warn: Warn) -> list[Path]:
    def skip(error: OSError) -> None:
        with _skipping(PurePath(error.filename), warn):
            raise error

    if not os.path.isdir(path):  # noqa: PTH112 - unlike Path's, it leaves any error to the reading
        return [path]
    files: list[Path] = []
    for parent, folders, names in os.walk(path, onerror=skip):
        folders[:] = [name for name in folders if not _hidden(PurePath(name))]
        files += (Path(parent, name) for name in names if not _hidden(PurePath(name)))
    return sorted(files)


def _hidden(name: PurePath) -> bool:
    """What systems and editors leave among people's files."""
    return any(part != ".." and part.startswith((".", "__MACOSX", "~$")) for part in name.parts)


@contextmanager
def _skipping(name: PurePath, warn: Warn) -> Iterator[None]:
    try:
        yield
    except (AssistantError, OSError, *archives.DAMAGE) as error:
        warn(printable(f"Skipped {name}: {reason(error)}"))


def _documents(
    name: PurePath, data: bytes, allowance: Allowance, warn: Warn, depth: int = 0
) -> Iterator[str]:
    if depth > DEEPEST_NESTING:
        raise AssistantError("It lies inside too many archives")
    members = archives.members_of(name, data, allowance)
    if members is None:
        yield _prose(name, data, allowance).replace(_SOFT_HYPHEN, "")
    for inner, read in members or ():
        if not _hidden(inner):
            with _skipping(name / inner, warn):
                yield from _documents(name / inner, read(), allowance, warn, depth + 1)
        if allowance.left < 0:
            raise AssistantError("The rest of it is over the limit too")


def _prose(name: PurePath, data: bytes, allowance: Allowance) -> str:
    suffix = name.suffix.lower()
    if suffix == ".docx":
        return docx_text(data, allowance.spend)
    if suffix in _NOT_PROSE:
        raise AssistantError("Save it as plain text, Markdown or .docx")
    data = _COLOUR_CODE.sub(b"", data)
    text = data.decode(encoding_of(data), errors="replace")
    return without_markdown(text) if suffix in {".md", ".markdown"} else prose_of(text)
