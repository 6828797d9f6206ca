"""The user's own models. Each is a file that never changes, and a card beside it with its name."""

import json
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

from assistant import atomic
from assistant.errors import AssistantError, failing_as
from assistant.jobs.process import Job
from assistant.jobs.training import NewModel
from assistant.language.storage import SUFFIX, summary_of
from assistant.paths import home
from assistant.progress import Progress
from assistant.stored import parse_json

CARD_VERSION = 1
LONGEST_NAME = 100


@dataclass(frozen=True)
class Entry:
    path: Path
    name: str
    corpus: str = ""  # this and the rest are empty if the file cannot be read
    history: int = 0
    size: int = 0  # bytes
    made: float = 0  # seconds since the epoch

    @property
    def is_shelved(self) -> bool:
        return self.path.parent == folder()


def folder() -> Path:
    return home().absolute() / "models"


def entries() -> list[Entry]:
    """Newest first."""
    return sorted(map(describe, folder().glob(f"*{SUFFIX}")), key=lambda entry: -entry.made)


def describe(path: Path) -> Entry:
    """Any model file, from its manifest alone."""
    name = _name_on_card(path) or path.stem
    try:
        file = path.stat()
        corpus, history = _summary(path, file.st_mtime_ns)
    except (OSError, AssistantError):
        return Entry(path, name)
    return Entry(path, name, corpus, history, file.st_size, file.st_mtime)


def rename(path: Path, name: str) -> None:
    name = " ".join(name.split())[:LONGEST_NAME]
    if not name:
        raise AssistantError("A model needs a name.")
    with failing_as("Cannot save the model's name"), atomic.replacing(_card(path)) as file:
        file.write(json.dumps({"version": CARD_VERSION, "name": name}).encode())


def delete(path: Path) -> None:
    with failing_as(f"Cannot delete {path}"):
        path.unlink(missing_ok=True)
        _card(path).unlink(missing_ok=True)


def shelving(make: Callable[..., NewModel], name: str) -> Job[NewModel]:
    """A job that calls `make` with `output=`, and shelves the model once it is whole."""
    workshop = atomic.unfinished_in(folder())
    return Job(partial(_make_and_shelve, make, name, workshop), litter=(workshop,))


def sweep() -> None:
    atomic.sweep(folder())


def _make_and_shelve(
    make: Callable[..., NewModel], name: str, workshop: Path, progress: Progress
) -> NewModel:
    workshop.parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # models quote their sources
    workshop.mkdir()
    made = make(output=workshop / f"{secrets.token_hex(4)}{SUFFIX}", progress=progress)
    rename(made.path, _unused(name))
    for file in (_card(made.path), made.path):
        file.rename(workshop.parent / file.name)
    workshop.rmdir()
    return replace(made, path=workshop.parent / made.path.name)


def _unused(name: str) -> str:
    taken = set(map(_name_on_card, folder().glob(f"*{SUFFIX}")))
    numbered = (f"{name} ({number})" for number in range(2, len(taken) + 2))
    return next(each for each in (name, *numbered) if each not in taken)


def _card(path: Path) -> Path:
    return path.with_name(f"{path.name}.json")


def _name_on_card(path: Path) -> str:
    with suppress(OSError):
        match parse_json(_card(path).read_bytes()):
            case {"version": int(), "name": str(name)}:
                return name
    return ""


@cache
def _summary(path: Path, _modified: int) -> tuple[str, int]:
    return summary_of(path)
