"""One writer's words, word sequences and phrases, and every change that can be made to them."""

import sqlite3
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any, Final

from assistant.errors import AssistantError, reason
from assistant.paths import home
from assistant.personal.database import TABLES, Database, remove_set_aside
from assistant.personal.tally import Tally
from assistant.personal.writing import CONTEXT_LENGTHS, Passage, Spelling, contexts, forget_chunks
from assistant.text.context import NEAR
from assistant.text.tokens import BOUNDARY, UNKNOWN, WORD, is_word, key

LONGEST_PHRASE = 500  # characters
_YOUTH = 20_000  # tokens, over which a use comes to count four times as much as the first did
_MOST_EDITS = 1000  # words, beyond which a reader does better to start again
_UNUSED = "NOT EXISTS (SELECT 1 FROM sequences WHERE context = '' AND word = ?1)"
_WITH_USES = "words LEFT JOIN sequences ON context = '' AND sequences.word = words.word"

# A key, its form, status and uses. 100,000 plain tuples are far quicker to make than `Word`s,
# and give the garbage collector, which stops every thread, nothing to do.
Row = tuple[str, str, str, int]
KEY: Final = 0  # the places in a row
FORM: Final = 1
STATUS: Final = 2
USES: Final = 3


class Status(StrEnum):
    LEARNED = "learned"
    ADDED = "added"  # or approved, by the writer
    FORGOTTEN = "forgotten"


@dataclass(frozen=True, slots=True)
class Word:
    key: str
    spelling: Spelling
    status: Status
    uses: int


@dataclass(frozen=True)
class Phrase:
    text: str
    abbreviation: str = ""


@dataclass(frozen=True)
class Lesson:
    """What one text changed, so that a reader's copy can follow without starting again."""

    sequences: Counter[tuple[str, str]]
    spellings: dict[str, Spelling]
    clock: int


def profile_path() -> Path:
    return home() / "words.sqlite"


def worth(clock: int) -> float:
    """The weight of a use now. It grows, so that old uses fade without being rewritten."""
    return (1 + clock / _YOUTH) ** 2


class Profile:
    """Any number may be open on one file, each in its own thread or process."""

    def __init__(self, path: Path | None) -> None:
        self.database = Database(path)
        self._changes = 0
        self._edited: set[str] | None = None

    def close(self) -> None:
        self.database.close()

    def edition(self) -> tuple[int, int]:
        """Differs after any change, by anyone, other than this profile's own lessons and edits."""
        return self.database.read("PRAGMA data_version")[0][0], self._changes

    def clock(self) -> int:
        return self.database.read("SELECT tokens FROM clock")[0][0]

    def take_edits(self) -> list[Word] | None:
        """The words edited here since the last call. None if no word or phrase was."""
        edited, self._edited = self._edited, None
        if edited is None:
            return None
        return [word for each in edited for word in self._words("WHERE words.word = ?", each)]

    def words(self) -> list[Word]:
        return self._words("")

    def _words(self, condition: str, *values: str) -> list[Word]:
        rows = self.database.read(
            f"SELECT words.word, form, lead, status, ifnull(uses, 0) FROM {_WITH_USES} {condition}",
            *values,
        )
        statuses = {status.value: status for status in Status}
        return [Word(k, Spelling(form, lead), statuses[s], uses) for k, form, lead, s, uses in rows]

    def rows(self, *, forgotten: bool) -> list[Row]:
        """The forgotten words, or else the others, in the order of their keys."""
        return self.database.read(
            f"SELECT words.word, form, status, ifnull(uses, 0) FROM {_WITH_USES}"
            " WHERE (status = 'forgotten') = ? ORDER BY words.word",
            forgotten,
        )

    def followers(self, context: str, most: int | None = None) -> Tally:
        """The tokens that have followed it. Beyond the `most` heaviest, only the totals count."""
        rows = "FROM sequences WHERE context = ?"
        if most is None:
            return Tally(self.database.read_weights(f"SELECT word, weight {rows}", context))
        heaviest = f"SELECT word, weight {rows} ORDER BY weight DESC LIMIT ?"
        tally = Tally(self.database.read_weights(heaviest, context, most))
        if tally.kinds == most:
            totals = self.database.read(f"SELECT total(weight), count(*) {rows}", context)
            tally.total, tally.kinds = totals[0]
        return tally

    def phrases(self) -> list[Phrase]:
        return [
            Phrase(*row) for row in self.database.read("SELECT text, abbreviation FROM phrases")
        ]

    def learn(self, text: str, before: str = "") -> Lesson:
        """Count a settled text. What stands `before` it is context only, and must end a word."""
        sequences, sightings = _read(text, before)
        with self.database.changing() as database:
            spellings: dict[str, Spelling] = {}
            for word, spelling in sightings:
                known = spellings.get(word) or self._spelling(word)
                spellings[word] = known.then(spelling) if known else spelling
            database.execute("UPDATE clock SET tokens = tokens + ?", [len(sightings)])
            clock = self.clock()
            database.executemany(
                "INSERT INTO sequences VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE"
                " SET uses = uses + excluded.uses, weight = weight + excluded.weight",
                ((*pair, uses, uses * worth(clock)) for pair, uses in sorted(sequences.items())),
            )
            database.executemany(
                "INSERT INTO words (word, form, lead) VALUES (?, ?, ?) ON CONFLICT DO UPDATE"
                " SET form = excluded.form, lead = excluded.lead",
                ((word, each.form, each.lead) for word, each in spellings.items()),
            )
        return Lesson(sequences, spellings, clock)

    def _spelling(self, word: str) -> Spelling | None:
        rows = self.database.read("SELECT form, lead FROM words WHERE word = ?", word)
        return Spelling(*rows[0]) if rows else None

    def unlearn(self, text: str, before: str = "") -> Counter[tuple[str, str]]:
        """Take back a `learn` of the same text, and return its sequences."""
        sequences, sightings = _read(text, before)
        with self.database.changing() as database:
            rows = [(uses, *pair) for pair, uses in sequences.items()]
            where = " context = ?2 AND word = ?3"
            database.executemany("DELETE FROM sequences WHERE uses <= ?1 AND" + where, rows)
            database.executemany(
                "UPDATE sequences SET weight = weight * (uses - ?1) / uses, uses = uses - ?1"
                " WHERE" + where,
                rows,
            )
            database.executemany(
                f"DELETE FROM words WHERE word = ?1 AND status = 'learned' AND {_UNUSED}",
                ([word] for word, _ in sightings),
            )
        return sequences

    def add(self, forms: Iterable[str]) -> None:
        """Vouch for words, written as they should be offered."""
        rows = [(key(form), form, Spelling.LONGEST_LEAD) for form in map(_one_word, forms)]
        with self._editing(rows) as database:
            database.executemany("REPLACE INTO words VALUES (?, ?, ?, 'added')", rows)

    def forget(self, forms: Iterable[str]) -> None:
        """Never offer these, be they learned or built in. Their counts wait for `restore`."""
        rows = [(key(form), form) for form in map(_one_word, forms)]
        with self._editing(rows) as database:
            database.executemany(
                "INSERT INTO words VALUES (?, ?, 0, 'forgotten')"
                " ON CONFLICT DO UPDATE SET status = 'forgotten'",
                rows,
            )

    def restore(self, forms: Iterable[str]) -> None:
        """One that was never used, yet has a spelling of its own, had been added."""
        rows = [(key(form),) for form in forms]
        with self._editing(rows) as database:
            database.executemany(
                f"UPDATE words SET status = iif(lead AND {_UNUSED}, 'added', 'learned')"
                " WHERE word = ?1 AND status = 'forgotten'",
                rows,
            )

    def save_phrase(self, phrase: Phrase) -> None:
        text, abbreviation = phrase.text.strip(), phrase.abbreviation.strip()
        if not 0 < len(text) <= LONGEST_PHRASE:
            raise AssistantError(f"A phrase needs from 1 to {LONGEST_PHRASE} characters.")
        if abbreviation and not WORD.fullmatch(abbreviation):
            raise AssistantError("An abbreviation is made of letters only, with no spaces.")
        with self._editing() as database:
            database.execute("REPLACE INTO phrases VALUES (?, ?)", [text, key(abbreviation)])

    def remove_phrase(self, text: str) -> None:
        with self._editing() as database:
            database.execute("DELETE FROM phrases WHERE text = ?", [text])

    def erase(self) -> None:
        """Remove everything, from the disk too."""
        with self.changing() as database:
            for table in TABLES:
                database.execute(f"DELETE FROM {table}")
            database.execute("UPDATE clock SET tokens = 0")
        forget_chunks()
        if self.database.path:
            self.database.scrub()
            try:
                remove_set_aside(self.database.path)
            except OSError as error:
                raise AssistantError(f"Cannot erase {error.filename}: {reason(error)}") from error

    def changing(self) -> AbstractContextManager[sqlite3.Connection]:
        self._changes += 1
        return self.database.changing()

    def _editing(
        self, rows: Sequence[Sequence[Any]] = ()
    ) -> AbstractContextManager[sqlite3.Connection]:
        """For a change to phrases, or to the words whose keys begin these `rows`."""
        if len(rows) > _MOST_EDITS:
            return self.changing()
        self._edited = {*(self._edited or ()), *(row[0] for row in rows)}
        return self.database.changing()


def _one_word(form: str) -> str:
    if not WORD.fullmatch(form.strip()):
        raise AssistantError(f'"{form}" is not one word. Save it as a phrase instead.')
    return form.strip().replace("’", "'")


def _read(text: str, before: str) -> tuple[Counter[tuple[str, str]], list[tuple[str, Spelling]]]:
    """Each token of `text` under each of its contexts, and each word's spelling, in order."""
    before = before[-NEAR:]
    passage = Passage(before + text)
    keys = passage.keys
    sequences: Counter[tuple[str, str]] = Counter()
    sightings = []
    for place in range(len(Passage(before).keys), len(keys)):
        token = keys[place]
        if token == UNKNOWN or token == keys[place - 1] == BOUNDARY:
            continue
        sequences.update(
            (each, token) for each in contexts(keys[max(0, place - CONTEXT_LENGTHS[-1]) : place])
        )
        if is_word(token):
            sequences["", token] += 1
            sightings.append((token, passage.spelling_at(place)))
    return sequences, sightings
