"""The user's choices, and the file that keeps them."""

import json
import logging
import re
import secrets
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from assistant.access import options
from assistant.atomic import replacing
from assistant.errors import AssistantError, reason
from assistant.paths import home
from assistant.stored import is_path, parse_json

VERSION = 1
LIMITS = {"slots": (1, 9), "text_size": (10, 48), "click_guard_ms": (0, 3000), **options.LIMITS}
_HEXADECIMAL = re.compile("[0-9a-f]*")


@dataclass(frozen=True)
class Settings(options.AccessOptions):
    slots: int = 5
    model: str = ""  # a path; empty for the bundled model
    neural: bool = True  # if it is installed
    neural_offered: bool = False
    offer_obscenities: bool = False
    learning: bool = True
    underline_doubtful: bool = True
    rank_order: bool = False  # otherwise a word keeps its slot while it is being typed
    choose_by_digits: bool = False
    click_guard_ms: int = 400  # the double-click time of most desktops
    text_size: int = 16  # points
    keys: dict[str, str] = field(default_factory=dict)  # remapped commands; "" leaves one no key
    recent_files: tuple[str, ...] = ()
    window_geometry: str = ""


class DamagedSettingsError(AssistantError):
    pass


def settings_path() -> Path:
    return home() / "settings.json"


def load_settings() -> Settings:
    """The stored settings, or the defaults, with a warning, if they cannot be read."""
    try:
        return read_settings()
    except AssistantError as error:
        logging.getLogger(__name__).warning("%s: %s", settings_path(), error)
        return Settings()


def read_settings() -> Settings:
    stored = _stored()
    if "recent_files" in stored:
        stored["recent_files"] = tuple(stored["recent_files"])
    return Settings(**{f.name: stored[f.name] for f in fields(Settings) if f.name in stored})


def store_settings(**changes: object) -> None:
    """Stores these choices and keeps the others, which another window may have made.

    A file that cannot be read is an error, and is left as it is.
    """
    stored = _stored() | changes
    home().mkdir(parents=True, exist_ok=True)
    with replacing(settings_path(), private=True) as file:
        file.write(json.dumps(stored, indent=2).encode())


def set_settings_aside() -> Path:
    """Makes way for new settings, and returns where the old ones now are."""
    return settings_path().rename(home() / f"settings-damaged-{secrets.token_hex(3)}.json")


def _stored() -> dict[str, Any]:
    try:
        stored = parse_json(settings_path().read_bytes())
    except FileNotFoundError:
        return {"version": VERSION}
    except OSError as error:
        raise AssistantError(f"The settings cannot be read: {reason(error)}") from error
    match stored:
        case {"version": int(version)} if version > VERSION:
            raise AssistantError("The settings were saved by a newer version of Typing Assistant")
        case {"version": int()} if all(map(is_valid, stored, stored.values())):
            return dict(stored)
    raise DamagedSettingsError("The settings file is damaged")


def is_valid(name: str, value: Any) -> bool:
    match vars(Settings()).get(name):
        case None:
            return True  # not one of ours: kept, and ignored
        case tuple():
            return isinstance(value, list) and all(map(is_path, value))
        case dict():
            return isinstance(value, dict) and all(isinstance(v, str) for v in value.values())
        case _ if name == "model":
            return is_path(value)
        case _ if name == "window_geometry":
            return isinstance(value, str) and bool(_HEXADECIMAL.fullmatch(value))
        case _ if name in LIMITS:
            return type(value) is int and LIMITS[name][0] <= value <= LIMITS[name][1]
        case _ if name in options.CHOICES:
            return value in options.CHOICES[name]
        case default:
            return type(value) is type(default)
