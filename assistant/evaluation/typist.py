"""A simulated writer who takes the wanted word as soon as it is offered."""

import time
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from assistant.engine import Engine
from assistant.errors import AssistantError
from assistant.progress import SILENT, Progress
from assistant.text.context import REACH
from assistant.text.tokens import WORD
from assistant.training.sources import Source, read_sources

_REPLACES_THE_SPACE = ".,?!;:)]'\"”"


@dataclass(frozen=True)
class TypistOptions:
    slots: int = 5
    exact_case: bool = False
    document: bool = False  # otherwise each line starts on an empty page
    max_words: int | None = None


@dataclass(frozen=True)
class KeysSaved:
    corpus: str
    saved_percent: float
    keys: int
    characters: int
    ms_a_key: float


def clean_lines(text: str) -> list[str]:
    """Those that have a word, as they would be typed."""
    lines = unicodedata.normalize("NFC", text).replace("’", "'").splitlines()
    return [" ".join(line.split()) for line in lines if WORD.search(line)]


def read_lines(path: Path, max_words: int | None, warn: Callable[[str], None]) -> list[str]:
    """The paragraphs of a file or folder, up to the one that reaches `max_words`."""
    lines: list[str] = []
    words = 0
    for text, _ in read_sources([Source(path)], Progress(warn=warn)):
        for line in clean_lines(text):
            lines.append(line)
            words += len(WORD.findall(line))
            if max_words and words >= max_words:
                return lines
    if not lines:
        raise AssistantError(f"There is no usable text in {path}.")
    return lines


@dataclass
class Typist:
    engine: Engine
    options: TypistOptions
    _looks: int = 0

    def type(self, lines: list[str], progress: Progress = SILENT) -> KeysSaved:
        self._looks, keys, page = 0, 0, ""
        started = time.perf_counter()
        for line in progress.over("Typing", lines, len(lines)):
            keys += self._keys_for(line, page)
            if self.options.document:
                page = f"{page}{line}\n"[-REACH:]
        seconds = time.perf_counter() - started
        characters = sum(map(len, lines))
        return KeysSaved(
            corpus=self.engine.model.name,
            saved_percent=round(100 * (1 - keys / characters), 2),
            keys=keys,
            characters=characters,
            ms_a_key=round(1000 * seconds / self._looks, 3),
        )

    def _keys_for(self, line: str, page: str) -> int:
        """A character costs a key, and so does a suggestion, which brings a space with it."""
        keys = len(line)
        for word in WORD.finditer(line):
            so_far = (page + line[max(0, word.start() - REACH) : word.start()])[-REACH:]
            next_character = line[word.end() : word.end() + 1]
            # The space is a key saved, or one more to delete it, or gives way to punctuation.
            space = 1 if next_character == " " else -(next_character not in _REPLACES_THE_SPACE)
            keys -= max(0, self._letters_spared(so_far, word[0]) + space - 1)
        return keys

    def _letters_spared(self, before: str, word: str) -> int:
        alike = str if self.options.exact_case else str.lower
        for typed in range(len(word)):
            self._looks += 1
            offered = self.engine.suggest(before + word[:typed], count=self.options.slots)
            if alike(word) in map(alike, offered):
                return len(word) - typed
        return 0
