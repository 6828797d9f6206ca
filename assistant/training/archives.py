"""What archives and compressed files hold. Nothing is unpacked to the disk."""

import bz2
import gzip
import io
import lzma
import tarfile
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from operator import attrgetter
from pathlib import PurePath
from typing import IO, Any

from assistant import limits, zips
from assistant.errors import AssistantError
from assistant.text.word_files import markup_size

DEEPEST_NESTING = 6
UNREADABLE = (AssistantError, OSError, lzma.LZMAError, tarfile.TarError, *zips.DAMAGE)

# By a file's first bytes, since a browser may unpack a download and leave its name.
_DECOMPRESSORS: dict[bytes, Callable[[IO[bytes]], Any]] = {
    b"\x1f\x8b": gzip.open,
    b"BZh": bz2.open,
    b"\xfd7zXZ": lzma.open,
}
_USUAL_PACKING = 6  # so much is kept while it is measured, and need not be unpacked twice
_MEMBER_COST = 500  # bytes, so that empty members cannot be endless

Reader = Callable[[], bytes]
Member = tuple[PurePath, Reader]
Skip = Callable[[PurePath, Exception], None]


def is_hidden(name: PurePath) -> bool:
    """What systems and editors leave among people's files."""
    return any(part != ".." and part.startswith((".", "__MACOSX", "~$")) for part in name.parts)


def files_in(name: PurePath, data: bytes, skip: Skip) -> list[Member]:
    """At any depth; a plain file holds itself. Their total is checked before any is returned."""
    unpacking = _Unpacking(limits.unpacked(len(data), limits.SOURCE), skip)
    return unpacking.files_in(name, lambda: data, depth=0)


@dataclass
class _Unpacking:
    limit: int
    skip: Skip
    total: int = 0

    def files_in(self, name: PurePath, read: Reader, depth: int) -> list[Member]:
        try:
            if depth > DEEPEST_NESTING:
                raise AssistantError("It lies inside too many archives")
            members = self._members(name, read)
        except UNREADABLE as error:
            if self.total > self.limit:
                raise
            self.skip(name, error)
            return []
        if members is None:
            return [(name, read)]
        return [
            file
            for inner, read_inner in members
            if not is_hidden(inner)
            for file in self.files_in(name / inner, read_inner, depth + 1)
        ]

    def _members(self, name: PurePath, read: Reader) -> list[Member] | None:
        match name.suffix.lower():
            case ".zip":
                return self._zipped(read())
            case ".tar" | ".tgz" | ".tbz2" | ".txz":
                return _tarred(self._decompressed(read()))
            case ".docx":
                self._count(markup_size(read()))
            case ".gz" | ".bz2" | ".xz":
                data = self._decompressed(read())
                return [(PurePath(name.stem), lambda: data)]
        return None

    def _decompressed(self, data: bytes) -> bytes:
        if not (signature := next(filter(data.startswith, _DECOMPRESSORS), None)):
            return data
        left = self.limit - self.total
        with _DECOMPRESSORS[signature](io.BytesIO(data)) as stream:
            start = stream.read(min(left, _USUAL_PACKING * len(data)))
            self._count(stream.seek(left + 1))  # seeking unpacks the rest, but keeps none of it
            if stream.tell() == len(start):
                return start
            stream.seek(0)
            return stream.read()

    def _zipped(self, data: bytes) -> list[Member]:
        archive = zipfile.ZipFile(io.BytesIO(data))
        files = sorted(archive.infolist(), key=attrgetter("filename"))
        self._count(sum(each.file_size + _MEMBER_COST for each in files))
        return [
            (PurePath(each.filename), partial(zips.read_member, archive, each))
            for each in files
            if not each.is_dir()
        ]

    def _count(self, size: int) -> None:
        self.total += size
        limits.check_unpacked(self.total, self.limit)


def _tarred(data: bytes) -> list[Member]:
    """They add nothing to the total: a tar packs only sparse files, which are not text."""
    with tarfile.open(fileobj=io.BytesIO(data), mode="r:") as tar:
        files = [each for each in tar if each.isfile() and not each.issparse()]
    return [
        (PurePath(each.name), partial(_part, data, each.offset_data, each.size)) for each in files
    ]


def _part(data: bytes, start: int, size: int) -> bytes:
    return data[start : start + size]
