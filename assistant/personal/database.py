"""The SQLite file that holds a profile: opening it, transactions, and what to do when it fails."""

import math
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from assistant.errors import AssistantError, reason

VERSION = 1
_WAIT_FOR_OTHERS = 10  # seconds

_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS clock (id INTEGER PRIMARY KEY CHECK (id = 1), tokens INTEGER NOT NULL);
INSERT OR IGNORE INTO clock VALUES (1, 0);
-- `context` is up to six keys, with spaces between. The empty one counts the word itself.
CREATE TABLE IF NOT EXISTS sequences (
    context TEXT, word TEXT, uses INTEGER NOT NULL, weight REAL NOT NULL,
    PRIMARY KEY (context, word)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS words (
    word TEXT PRIMARY KEY, form TEXT NOT NULL, lead INTEGER NOT NULL,
    status TEXT NOT NULL DEFAULT 'learned' CHECK (status IN ('learned', 'added', 'forgotten'))
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS phrases (
    text TEXT PRIMARY KEY, abbreviation TEXT NOT NULL
) WITHOUT ROWID;
PRAGMA user_version = {VERSION};
COMMIT;
"""
TABLES = ("sequences", "words", "phrases")

# SQLite keeps no checksums. These are the rows that every start reads, so looking costs little.
_IS_UNSOUND = """
SELECT NOT EXISTS (SELECT 1 FROM clock)
OR EXISTS (SELECT 1 FROM clock WHERE typeof(tokens) != 'integer' OR tokens < 0)
OR EXISTS (SELECT 1 FROM words WHERE typeof(word) != 'text' OR typeof(form) != 'text' OR form = ''
    OR typeof(lead) != 'integer' OR ifnull(status, '') NOT IN ('learned', 'added', 'forgotten'))
OR EXISTS (SELECT 1 FROM phrases WHERE typeof(text) != 'text' OR typeof(abbreviation) != 'text')
OR EXISTS (SELECT 1 FROM sequences WHERE context = '' AND typeof(uses) != 'integer')
"""


class DamagedError(AssistantError):
    """The file is no longer a sound database."""


class Database:
    """A connection for one thread. With no path, it is kept in memory."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        if path:
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                if not path.exists():  # closing a file would drop this process's locks on it
                    path.touch(0o600)  # SQLite gives its side files the same mode
            except OSError as error:
                raise AssistantError(f"Cannot open your words, {path}: {reason(error)}.") from error
        with self._explained():
            self._connection = sqlite3.connect(
                path or ":memory:", timeout=_WAIT_FOR_OTHERS, isolation_level=None
            )
        try:
            self._prepare()
        except AssistantError:
            self.close()
            raise

    def _prepare(self) -> None:
        ((version,),) = self.read("PRAGMA user_version")
        tables = {name for (name,) in self.read("SELECT name FROM sqlite_schema")}
        if version > VERSION:
            raise AssistantError(f"Your words, {self.path}, are from a newer Typing Assistant.")
        if tables and not tables.issuperset(("clock", *TABLES)):
            raise DamagedError(f"{self.path} is some other program's database.")
        if tables and self.read(_IS_UNSOUND)[0][0]:
            raise self._damage()
        self.read("PRAGMA secure_delete = ON")
        self.read("PRAGMA synchronous = NORMAL")  # with a log ahead, a crash cannot corrupt it
        if not tables:
            with self._explained():
                self._connection.executescript(_SCHEMA)
        with suppress(AssistantError):  # another window is setting it at this moment
            self.read("PRAGMA journal_mode = WAL")

    def read(self, query: str, *values: object) -> list[Any]:
        with self._explained():
            return self._connection.execute(query, values).fetchall()

    def read_weights(self, query: str, *values: object) -> list[tuple[str, float]]:
        """Words and their weights. They are too many to look at in a start, so it is done now."""
        rows = self.read(query, *values)
        if not all(map(_is_follower, rows)):
            raise self._damage()
        return rows

    @contextmanager
    def changing(self) -> Iterator[sqlite3.Connection]:
        """All of the block's changes are made, or none."""
        with self._explained(), self._connection:
            self._connection.execute("BEGIN IMMEDIATE")
            yield self._connection

    def scrub(self) -> None:
        """Leave no trace of deleted rows, in the file or in its log."""
        self.read("VACUUM")
        ((busy, _, _),) = self.read("PRAGMA wal_checkpoint(TRUNCATE)")
        if busy:
            raise AssistantError("Another window is reading your words. Close it and erase again.")

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except UnicodeDecodeError as error:  # in the schema
            raise self._damage() from error
        except sqlite3.DatabaseError as error:
            code = getattr(error, "sqlite_errorcode", None)
            if code is None and isinstance(error, sqlite3.OperationalError):  # text is not UTF-8
                raise self._damage() from error
            if (code or 0) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise self._damage() from error
            raise AssistantError(f"Cannot use your words, {self.path}: {error}.") from error

    def _damage(self) -> DamagedError:
        return DamagedError(f"Your words, {self.path}, are damaged.")


def _is_follower(row: tuple[Any, Any]) -> bool:
    word, weight = row
    return type(word) is str and word != "" and type(weight) is float and 0 < weight < math.inf


def set_aside(path: Path) -> Path:
    """Rename a damaged database, with its side files, to a name that nothing has."""
    aside = path.with_name(f"{path.stem}-damaged-{time.time_ns()}{path.suffix}")
    try:
        for side in ("-wal", "-shm", ""):
            with suppress(FileNotFoundError):
                Path(f"{path}{side}").rename(f"{aside}{side}")
    except OSError as error:
        raise AssistantError(f"Your words, {path}, are damaged: {reason(error)}") from error
    return aside


def remove_set_aside(path: Path) -> None:
    for copy in path.parent.glob(f"{path.stem}-damaged-*"):
        copy.unlink()
