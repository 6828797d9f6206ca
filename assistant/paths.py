"""Where the files that ship with the program, and the user's own, are kept."""

import os
from pathlib import Path

import platformdirs

from assistant import IDENTIFIER


def bundled(name: str) -> Path:
    """A file under `resources/` or `models/`: inside the package in a wheel, else beside it."""
    package = Path(__file__).parent
    return (package if (package / "resources").is_dir() else package.parent) / name


def sample(purpose: str) -> Path:
    """A short text to "train" on, to "tune" on or to "check" with. None overlaps another."""
    return bundled(f"resources/sample/{purpose}.txt")


def home() -> Path:
    """The folder of everything that is stored for this user. It may not exist yet."""
    chosen = os.environ.get("TYPING_ASSISTANT_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path(IDENTIFIER, False)
