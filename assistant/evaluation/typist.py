"""A simulated writer who takes the wanted word as soon as it is offered."""

import sys
import time
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import regex

from assistant.engine import Engine
from assistant.errors import AssistantError
from assistant.progress import SILENT, Progress
from assistant.text.context import REACH, rest_of_word
from assistant.text.tokens import WORD
from assistant.training.sources import Source, read_sources

_REPLACES_THE_SPACE = ".,?!;:)]'\"”"


@dataclass(frozen=True)
class TypistOptions:
    slots: int = 5
    exact_case: bool = False
    document: bool = False  # lines follow on and are learned; otherwise each is alone on its page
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
    """The paragraphs of a file or folder, up to the one that reaches `max_words`.

    A paragraph that has more than that by itself is cut.
    """
    lines: list[str] = []
    words, most = 0, max_words or sys.maxsize - 1
    for text, _ in read_sources([Source(path)], Progress(warn=warn)):
        for line in clean_lines(text):
            ends = [word.end() for word in islice(WORD.finditer(line), most + 1)]
            lines.append(line[: ends[most - 1]] if len(ends) > most else line)
            words += len(ends)
            if words >= most:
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
                self.engine.learn(line)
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
        keys, entered = len(line), 0
        for word in WORD.finditer(line):
            if word.start() < entered or not (taken := self._take(page, line, word)):
                continue
            caret, entered = taken
            next_character = line[entered : entered + 1]
            # The space is a key saved, or one more to delete it, or gives way to punctuation.
            space = 1 if next_character == " " else -(next_character not in _REPLACES_THE_SPACE)
            keys -= max(0, entered - caret + space - 1)
        return keys

    def _take(self, page: str, line: str, word: regex.Match[str]) -> tuple[int, int] | None:
        """Where the caret stands when a suggestion first fits, and where the longest one ends."""
        alike, start = str if self.options.exact_case else str.lower, word.start()
        for caret in range(start, word.end()):
            self._looks += 1
            before = page + line[max(0, caret - REACH) : caret]
            ends = [
                end
                for offer in self.engine.suggest(before, count=self.options.slots)
                if alike(offer) == alike(line[start : (end := start + len(offer))])
                and not rest_of_word(offer, line[end : end + 2])
            ]
            if ends:
                return caret, max(ends)
        return None
