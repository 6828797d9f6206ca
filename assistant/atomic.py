"""Replacing a file so that a crash at any moment leaves the old one or the new one, whole."""

import errno
import os
import re
import secrets
import shutil
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import BinaryIO

from assistant.errors import NOT_A_FILE, failing_as

_UNFINISHED = re.compile(r"\.([0-9]{1,9})\.[0-9a-f]{8}\.unfinished")
_OWNER_ONLY, _ANYONE = 0o600, 0o666


@contextmanager
def replacing(path: Path, *, private: bool = False) -> Iterator[BinaryIO]:
    """A file that takes the place and permissions of `path` if the block ends well."""
    target = destination(path)
    old = _replaceable(target)
    sweep(target.parent)
    unfinished = unfinished_in(target.parent)
    create = partial(os.open, mode=_OWNER_ONLY if private or old else _ANYONE)
    try:
        with open(unfinished, "xb", opener=create) as file:
            if old and not private:
                _inherit(unfinished, old)
            yield file
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(target)
    finally:
        with suppress(OSError):  # it would hide the first error
            unfinished.unlink()
    _flush_names(target.parent)


@contextmanager
def writing(path: Path, *, private: bool = False) -> Iterator[BinaryIO]:
    """`replacing`, with a failure put in words."""
    with failing_as(f"Cannot write {path}"), replacing(path, private=private) as file:
        yield file


def destination(path: Path) -> Path:
    """A link is written through, and kept."""
    return Path(os.path.realpath(path))  # Path.resolve raises no OSError for a loop


def unfinished_in(folder: Path) -> Path:
    """A new name for a file or folder, which `sweep` removes once this process has gone."""
    return folder / f".{os.getpid()}.{secrets.token_hex(4)}.unfinished"


def sweep(folder: Path) -> None:
    """Removes what a kill or a power cut left half-made. Another window's work is left alone."""
    with suppress(OSError):
        for found in filter(None, map(_UNFINISHED.fullmatch, os.listdir(folder))):  # noqa: PTH208
            import psutil  # slow to import, and seldom needed

            if not psutil.pid_exists(int(found[1])):
                remove(folder / found[0])


def remove(path: Path) -> None:
    """A file or a whole folder, if that can be done."""
    with suppress(OSError):
        shutil.rmtree(path) if path.is_dir() else path.unlink()


def _replaceable(target: Path) -> os.stat_result | None:
    try:
        old = target.stat()
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(old.st_mode):
        raise OSError(errno.EINVAL, NOT_A_FILE, str(target))
    if not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, "The file is read-only", str(target))
    return old


def _inherit(path: Path, old: os.stat_result) -> None:
    """As far as it is allowed: memory sticks and shared drives have no owners or modes."""
    if sys.platform != "win32":
        for owner, group in ((-1, old.st_gid), (old.st_uid, -1)):
            with suppress(OSError):
                os.chown(path, owner, group)
    with suppress(OSError):
        path.chmod(stat.S_IMODE(old.st_mode))


def _flush_names(folder: Path) -> None:
    """Or a power cut could undo a save whose draft has gone. Windows cannot open a folder."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
