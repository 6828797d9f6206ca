"""Unsaved text, kept on disk so that it outlives a crash.

Each window has a folder under `drafts/` and holds a lock on it. The system releases the lock when
the process ends, however it ends, so a draft whose lock can be taken has been abandoned.
"""

import json
import secrets
import shutil
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from assistant.atomic import replacing
from assistant.paths import home
from assistant.stored import is_path, parse_json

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
        header = {"version": VERSION, "caret": draft.caret, "origin": vars(draft.origin)}
        with replacing(self._file, private=True) as file:
            file.write(json.dumps(header).encode() + b"\n")
            file.write(draft.text.encode(errors="replace"))

    def read(self) -> Draft | None:
        """None if there is no draft, or one from a newer version."""
        try:
            whole = self._file.read_bytes()
        except OSError:
            return None
        header, _, text = whole.partition(b"\n")
        match parse_json(header):
            case {"version": int(version)} if version > VERSION:
                return None
            case {
                "caret": int(caret),
                "origin": {"path": path, "fingerprint": str(seen), "imported": bool(imported)},
            } if is_path(path):
                return Draft(text.decode(errors="replace"), caret, Origin(path, seen, imported))
        return Draft(whole.decode(errors="replace")) if whole else None  # whatever is left of it

    def written_at(self) -> float:
        """0 if there is no draft."""
        with suppress(OSError):
            return self._file.stat().st_mtime
        return 0

    def discard(self) -> None:
        # The draft goes while it is still ours, but Windows cannot remove a lock that is held.
        self._file.unlink(missing_ok=True)
        self.release()
        shutil.rmtree(self._path, ignore_errors=True)


def draft_folders() -> list[DraftFolder]:
    """Of every window, running or not, newest first."""
    with suppress(OSError):
        folders = map(DraftFolder, (home() / "drafts").glob("*/"))
        return sorted(folders, key=DraftFolder.written_at, reverse=True)
    return []


def abandoned_drafts() -> Iterator[tuple[DraftFolder, Draft]]:
    """The drafts of no running window, newest first. Each is claimed: keep it, or release it."""
    for folder in filter(DraftFolder.claim, draft_folders()):
        if draft := folder.read():
            yield folder, draft
        elif folder.written_at():
            folder.release()
        else:  # its window was killed in the middle of the first write
            with suppress(OSError):
                folder.discard()
