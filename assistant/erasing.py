"""Removing the traces of writing that lie outside the store of learned words."""

from collections.abc import Sequence
from pathlib import Path

from assistant.atomic import sweep
from assistant.drafts import draft_folders
from assistant.errors import AssistantError, reason
from assistant.messages import messages_path
from assistant.paths import home

_LISTS_OF_FILES = ("settings-damaged-*.json", "QtProject.conf")  # these name what was opened


def own_models() -> list[Path]:
    """The shelved models, and the cards that name them."""
    return sorted((home().absolute() / "models").glob("*.model*"))


def erase_traces(models: Sequence[Path] = ()) -> None:
    """Those models, recent messages, old lists of files and each draft that no window is using."""
    lists = [file for pattern in _LISTS_OF_FILES for file in home().glob(pattern)]
    for place in (home(), home() / "models"):
        sweep(place)
    try:
        for folder in draft_folders():
            if folder.claim():
                folder.discard()
        for file in (*lists, messages_path(), *models):
            file.unlink(missing_ok=True)
    except OSError as error:
        raise AssistantError(f"Cannot erase {error.filename}: {reason(error)}") from error
