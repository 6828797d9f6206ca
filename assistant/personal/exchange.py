"""A whole profile, with the writer's settings, as one JSON file."""

import json
import math
from dataclasses import asdict
from pathlib import Path
from typing import Any

from assistant.atomic import replacing
from assistant.errors import AssistantError, reason
from assistant.personal.database import TABLES
from assistant.personal.profile import LONGEST_PHRASE, Profile, Status, worth
from assistant.settings import Settings, is_valid
from assistant.text.decoding import read_text

FORMAT = "typing-assistant profile"
VERSION = 1
LARGEST_FILE = 500 << 20  # bytes: the sequences of some five million words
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
    try:
        with replacing(path, private=True) as file:
            file.write(json.dumps(whole, separators=(",", ":")).encode())
    except OSError as error:
        raise AssistantError(f"Cannot write {path}: {reason(error)}") from error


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
    text = read_text(path, LARGEST_FILE)
    try:
        whole = json.loads(text)
    except (ValueError, RecursionError):
        whole = None
    match whole:
        case {"format": name, "version": int(version)} if name == FORMAT and version > VERSION:
            raise AssistantError(f"{path} is from a newer Typing Assistant. Update this one first.")
        case {
            "version": int(),
            "settings": dict(settings),
            "clock": int(clock),
            "sequences": list(sequences),
            "words": list(words),
            "phrases": list(phrases),
        } if (
            0 <= clock < 1 << 50
            and all(map(is_valid, settings, settings.values()))
            and all(map(_is_sequence, sequences))
            and all(map(_is_word, words))
            and all(map(_is_phrase, phrases))
        ):
            return dict(whole)
    if FORMAT in text[:200]:
        raise AssistantError(f"The profile {path} is damaged or cut short.")
    raise AssistantError(f"{path} is not a Typing Assistant profile.")


def _is_sequence(row: object) -> bool:
    match row:
        case [str(), str(word), int(uses), float(weight) | int(weight)]:
            return bool(word) and 0 < uses < 1 << 50 and 0 < weight < math.inf
    return False


def _is_word(row: object) -> bool:
    match row:
        case [str(word), str(form), int(lead), str(status)]:
            return bool(word and form.strip()) and 0 <= lead < 100 and status in list(Status)
    return False


def _is_phrase(row: object) -> bool:
    match row:
        case [str(text), str()]:
            return 0 < len(text.strip()) <= LONGEST_PHRASE
    return False
