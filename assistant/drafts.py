"""Unsaved text, kept on disk so that it outlives a crash.

Each window has a folder under `drafts/` and holds a lock on it. The system releases the lock when
the process ends, however it ends, so a draft whose lock can be taken has been abandoned.
"""

import json
import secrets
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from assistant.atomic import replacing
from assistant.paths import home

VERSION = 1


@dataclass(frozen=True)
class Origin:
    """Where a draft's text came from. All is empty for a new page."""

    path: str = ""
    fingerprint: str = ""  # of the file as the writer last saw it
    imported: bool = False


@dataclass(frozen=True)
class Draft:
    text: str
    caret: int = 0
    origin: Origin = Origin()


class DraftFolder:
    """One window's place for its draft. Nothing is created before the first write."""

    def __init__(self, path: Path | None = None) -> None:
        self._path = path or home() / "drafts" / secrets.token_hex(8)
        self._file = self._path / "draft"
        self._lock = FileLock(self._path / "lock", blocking=False, thread_local=False)

    def claim(self) -> bool:
        """Takes the folder for this window, unless another has it."""
        try:
            self._lock.acquire()
        except OSError:  # a lock that is held raises a kind of TimeoutError
            return False
        return True

    def release(self) -> None:
        self._lock.release(force=True)

    def write(self, draft: Draft) -> None:
        """A line of JSON and then the text, which is thus easy to rescue by hand."""
        if not self._lock.is_locked:
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._path.mkdir(mode=0o700, exist_ok=True)
            self._lock.acquire()
        self._file.touch(mode=0o600)  # the replacement takes over these permissions
        header = {"version": VERSION, "caret": draft.caret, "origin": vars(draft.origin)}
        with replacing(self._file) as file:
            file.write(json.dumps(header).encode() + b"\n")
            file.write(draft.text.encode())

    def read(self) -> Draft | None:
        """None if there is no draft, or one that is damaged or from a newer version."""
        try:
            header, _, text = self._file.read_bytes().partition(b"\n")
            stored = json.loads(header)
        except (OSError, ValueError):
            return None
        match stored:
            case {
                "version": version,
                "caret": int(caret),
                "origin": {"path": str(path), "fingerprint": str(seen), "imported": bool(imported)},
            } if version == VERSION:
                return Draft(text.decode(errors="replace"), caret, Origin(path, seen, imported))
        return None

    def discard(self) -> None:
        # The draft goes while it is still ours, but Windows cannot remove a lock that is held.
        self._file.unlink(missing_ok=True)
        self.release()
        shutil.rmtree(self._path, ignore_errors=True)


def abandoned_drafts() -> Iterator[tuple[DraftFolder, Draft]]:
    """The drafts of no running window, newest first. Each is claimed: keep it, or release it."""
    for file in sorted((home() / "drafts").glob("*/draft"), key=_written_at, reverse=True):
        folder = DraftFolder(file.parent)
        if not folder.claim():
            continue
        if draft := folder.read():
            yield folder, draft
        else:
            folder.release()


def _written_at(file: Path) -> float:
    try:
        return file.stat().st_mtime
    except FileNotFoundError:  # its window has just saved
        return 0
