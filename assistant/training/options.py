"""The choices that training offers."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Options:
    name: str = ""  # of the corpus; by default, of its sources
    history: int = 3  # words on each side that have a graph
    dimensions: int = 300
    prune: float = 0  # drop pairs of words whose weighted count is below this
    seed: int = 0
    word_lists: tuple[Path, ...] = ()
    exclude: tuple[Path, ...] = ()  # lists of words to leave out
