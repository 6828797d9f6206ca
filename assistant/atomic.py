"""Replacing a file so that a crash at any moment leaves the old one or the new one, whole."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO


@contextmanager
def replacing(path: Path, *, private: bool = False) -> Iterator[BinaryIO]:
    """A file that takes the place and permissions of `path` if the block ends well."""
    target = path.resolve()  # write through a link, and keep the link
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, "The file is read-only", str(path))
    unfinished = target.with_name(f".{secrets.token_hex(6)}.unfinished")
    try:
        with unfinished.open("xb") as file:
            if private:
                unfinished.chmod(0o600)
            elif target.exists():
                shutil.copymode(target, unfinished)
            yield file
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(target)
    finally:
        unfinished.unlink(missing_ok=True)
