"""Finding the documents in files, folders and archives."""

import bz2
import gzip
import hashlib
import io
import lzma
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path, PurePath
from typing import IO, Any

from assistant.errors import AssistantError, reason
from assistant.progress import SILENT, Progress
from assistant.text.decoding import encoding_of
from assistant.text.tokens import is_word, key, tokenize
from assistant.text.word_files import docx_text
from assistant.training.prose import prose_of, without_markdown

LARGEST_FILE = 1 << 30  # bytes, once unpacked
DEEPEST_NESTING = 6
LIGHTEST, HEAVIEST = 0.01, 100

_DECOMPRESSORS: dict[str, Callable[[IO[bytes]], Any]] = {
    ".gz": gzip.open,
    ".bz2": bz2.open,
    ".xz": lzma.open,
}
_NOT_PROSE = {".htm", ".html", ".json", ".rtf", ".svg", ".xml"}  # their markup would become words
_UNREADABLE = (
    AssistantError,
    OSError,
    EOFError,
    RuntimeError,  # a zip with a password, or an unusual method
    lzma.LZMAError,
    tarfile.TarError,
    zipfile.BadZipFile,
    zlib.error,
)

Opener = Callable[[], Any]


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
    files = [(file, source) for source in sources for file in _files(source.path)]
    for file, source in progress.over("Reading", files, len(files)):
        for text in _documents(file, partial(file.open, "rb"), progress.warn, depth=0):
            yield text, source


def fingerprint(text: str) -> str:
    """Of a document's opening words, by which a model can tell that it has read it."""
    opening = map(key, islice(filter(is_word, tokenize(text[:2000])), 40))
    return hashlib.sha256(" ".join(opening).encode()).hexdigest()[:10]


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    inside = (file for file in path.rglob("*") if not _hidden(file.relative_to(path)))
    return sorted(file for file in inside if file.is_file() or not file.exists())


def _hidden(name: PurePath) -> bool:
    """What systems and editors leave among people's files."""
    return any(part != ".." and part.startswith((".", "__MACOSX", "~$")) for part in name.parts)


def _documents(
    name: PurePath, opener: Opener, warn: Callable[[str], None], depth: int
) -> Iterator[str]:
    try:
        if depth > DEEPEST_NESTING:
            raise AssistantError("It lies inside too many archives")
        with opener() as file:
            data = file.read(LARGEST_FILE + 1)
        if len(data) > LARGEST_FILE:
            raise AssistantError(f"It is larger than {LARGEST_FILE >> 20:,} MiB")
        members = _members(name, data)
        if members is None:
            yield _prose(name, data)
        for member, open_member in members or ():
            yield from _documents(member, open_member, warn, depth + 1)
    except _UNREADABLE as error:
        warn(f"Skipped {name}: {reason(error)}")


def _members(name: PurePath, data: bytes) -> Iterator[tuple[PurePath, Opener]] | None:
    """What an archive or a compressed file holds. Nothing is unpacked to the disk."""
    suffix, file = name.suffix.lower(), io.BytesIO(data)
    entries: Iterator[tuple[str, Opener]]
    if suffix in {".tar", ".tgz", ".tbz2", ".txz"}:
        tar = tarfile.open(fileobj=file)  # noqa: SIM115 (in memory)
        entries = ((each.name, partial(tar.extractfile, each)) for each in tar if each.isfile())
    elif suffix == ".zip":
        archive = zipfile.ZipFile(file)
        names = (each for each in sorted(archive.namelist()) if not each.endswith("/"))
        entries = ((each, partial(archive.open, each)) for each in names)
    elif suffix in _DECOMPRESSORS:
        return iter([(name / name.stem, partial(_DECOMPRESSORS[suffix], file))])
    else:
        return None
    return ((name / inner, opener) for inner, opener in entries if not _hidden(PurePath(inner)))


def _prose(name: PurePath, data: bytes) -> str:
    suffix = name.suffix.lower()
    if suffix == ".docx":
        return docx_text(data)
    if suffix in _NOT_PROSE:
        raise AssistantError("Save it as plain text, Markdown or .docx")
    text = data.decode(encoding_of(data), errors="replace")
    return without_markdown(text) if suffix in {".md", ".markdown"} else prose_of(text)
