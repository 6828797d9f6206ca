"""A whole profile, with the writer's settings, as one JSON file."""

import json
import re
from dataclasses import asdict
from pathlib import Path
from typing import Any

from assistant import limits
from assistant.atomic import writing
from assistant.errors import AssistantError, failing_as, printable
from assistant.personal.database import TABLES
from assistant.personal.profile import LONGEST_PHRASE, Profile, Status, worth
from assistant.settings import Settings, is_valid
from assistant.stored import parse_json

FORMAT = "typing-assistant profile"
VERSION = 1
_MOST_USES = 1 << 50
_HEAVIEST = 1e50  # far more than that many uses are worth, and far from overflowing
_SURROGATE = re.compile("[\ud800-\udfff]")  # JSON can spell one, but no text has one
_OF_THIS_COMPUTER = {
    "model",
    "recent_files",
    "window_geometry",
    "welcomed",
    "voice",
    "neural",
    "neural_offered",
}

_MERGE = {  # the larger count wins, so importing a file twice changes nothing
    "sequences": "INSERT INTO sequences VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE"
    " SET uses = max(uses, excluded.uses), weight = max(weight, excluded.weight)",
    "words": "INSERT INTO words VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET form = excluded.form,"
    " lead = excluded.lead, status = excluded.status WHERE status = 'learned'",
    "phrases": "INSERT OR IGNORE INTO phrases VALUES (?, ?)",
}


def export_profile(profile: Profile, settings: Settings, path: Path) -> None:
    with profile.database.changing():  # no other window can write between the tables
        tables = {table: profile.database.read(f"SELECT * FROM {table}") for table in TABLES}
        clock = profile.clock()
    chosen = {k: v for k, v in asdict(settings).items() if k not in _OF_THIS_COMPUTER}
    whole = {"format": FORMAT, "version": VERSION, "settings": chosen, "clock": clock, **tables}
    with writing(path, private=True) as file:
        file.write(json.dumps(whole, separators=(",", ":")).encode())


def import_profile(profile: Profile, path: Path) -> dict[str, Any]:
    """Merge a file into the profile, wholly or not at all, and return its settings."""
    whole = _checked(path)
    with profile.changing() as database:
        ours, theirs = profile.clock(), whole["clock"]
        # Each side's latest use must count the same, whichever has been written with for longer.
        now = worth(max(ours, theirs))
        database.execute("UPDATE sequences SET weight = weight * ?", [now / worth(ours)])
        database.execute("UPDATE clock SET tokens = ?", [max(ours, theirs)])
        scale = now / worth(theirs)
        whole["sequences"] = ((*row[:3], row[3] * scale) for row in whole["sequences"])
        for table, merge in _MERGE.items():
            database.executemany(merge, whole[table])
    known = asdict(Settings()).keys() - _OF_THIS_COMPUTER
    return {name: value for name, value in whole["settings"].items() if name in known}


def _checked(path: Path) -> dict[str, Any]:
    with failing_as(f"Cannot read {path}"):
        data = limits.read_within(path, limits.PROFILE)
        whole = parse_json(data)
    match whole:
        case {"format": name, "version": int(version)} if name == FORMAT and version > VERSION:
            raise AssistantError(f"{path} is from a newer Typing Assistant. Update this one first.")
        case {
            "format": name,
            "version": int(),
            "settings": dict(settings),
            "clock": int(clock),
            "sequences": list(sequences),
            "words": list(words),
            "phrases": list(phrases),
        } if (
            name == FORMAT
            and 0 <= clock < _MOST_USES
            and all(map(is_valid, settings, settings.values()))
            and all(map(_is_sequence, sequences))
            and all(map(_is_word, words))
            and all(map(_is_phrase, phrases))
        ):
            return dict(whole)
    if FORMAT.encode() in data[:200]:
        raise AssistantError(f"The profile {path} is damaged or cut short.")
    raise AssistantError(f"{path} is not a Typing Assistant profile.")


def _is_sequence(row: object) -> bool:
    match row:
        case [str(context), str(word), int(uses), float(weight) | int(weight)]:
            is_counted = 0 < uses < _MOST_USES and 0 < weight < _HEAVIEST
            return bool(word) and is_counted and _is_text(context + word)
    return False


def _is_word(row: object) -> bool:
    match row:
        case [str(word), str(form), int(lead), str(status)]:
            is_legible = bool(word and form.strip()) and printable(word + form) == word + form
            return is_legible and 0 <= lead < 100 and status in list(Status)
    return False


def _is_phrase(row: object) -> bool:
    match row:
        case [str(text), str(abbreviation)]:
            return 0 < len(text.strip()) <= LONGEST_PHRASE and _is_text(text + abbreviation)
    return False


def _is_text(text: str) -> bool:
    return text.isascii() or not _SURROGATE.search(text)
