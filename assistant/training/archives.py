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

DAMAGE = (*zips.DAMAGE, lzma.LZMAError, tarfile.TarError)

_SHORT_FOR_TAR = {".tgz": ".tar.gz", ".tbz2": ".tar.bz2", ".txz": ".tar.xz"}
_DECOMPRESSORS: dict[str, Callable[[IO[bytes]], Any]] = {
    ".gz": gzip.open,
    ".bz2": bz2.open,
    ".xz": lzma.open,
}
_MEMBER_COST = 500  # bytes, so that empty members cannot be endless

Member = tuple[PurePath, Callable[[], bytes]]


@dataclass
class Allowance:
    """One for a file on the disk, shared by all that is packed in it at any depth."""

    limit: int
    spent: int = 0

    @property
    def left(self) -> int:
        return self.limit - self.spent

    def spend(self, size: int) -> None:
        self.spent += size
        limits.check_unpacked(self.spent, self.limit)


def members_of(name: PurePath, data: bytes, allowance: Allowance) -> list[Member] | None:
    """None if it is no archive. All of them are paid for before any is held in memory."""
    suffix = name.suffix.lower()
    if suffix in _SHORT_FOR_TAR:
        return members_of(name.with_suffix(_SHORT_FOR_TAR[suffix]), data, allowance)
    if suffix == ".zip":
        return _zipped(data, allowance)
    if suffix == ".tar":
        return _tarred(data)
    if suffix not in _DECOMPRESSORS:
        return None
    with _DECOMPRESSORS[suffix](io.BytesIO(data)) as stream:
        allowance.spend(stream.seek(allowance.left + 1))  # seeking unpacks it, but keeps nothing
    return [(PurePath(name.stem), lambda: _DECOMPRESSORS[suffix](io.BytesIO(data)).read())]


def _zipped(data: bytes, allowance: Allowance) -> list[Member]:
    archive = zipfile.ZipFile(io.BytesIO(data))
    files = sorted(archive.infolist(), key=attrgetter("filename"))
    allowance.spend(sum(each.file_size + _MEMBER_COST for each in files))
    return [
        (PurePath(each.filename), partial(zips.read_member, archive, each))
        for each in files
        if not each.is_dir()
    ]


def _tarred(data: bytes) -> list[Member]:
    """They cost nothing more: but for sparse files, which are not text, a tar packs nothing."""
    with tarfile.open(fileobj=io.BytesIO(data), mode="r:") as tar:
        files = [each for each in tar if each.isfile() and not each.issparse()]
    return [
        (PurePath(each.name), partial(_part, data, each.offset_data, each.size)) for each in files
    ]


def _part(data: bytes, start: int, size: int) -> bytes:
    return data[start : start + size]
