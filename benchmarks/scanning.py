"""How many scan steps and presses a character costs, with and without suggestions.

    python benchmarks/scanning.py TEXT [--max-words N]

A step is an item that is marked, the chosen one included. The writer never misses, takes the
longest fitting suggestion as soon as it is shown, and ignores capitals. Each line starts on an
empty page, and nothing is learned.
"""

import argparse
from collections import Counter
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from assistant.access import layouts
from assistant.access.options import AccessOptions
from assistant.access.scan import Item, Scan, leaves
from assistant.engine import Engine
from assistant.evaluation.typist import read_lines
from assistant.gui.arrangement import arrange
from assistant.settings import Settings
from assistant.text import edits
from assistant.text.context import rest_of_word, typed_word


@dataclass(frozen=True)
class Setup:
    name: str
    layout: str
    slots: int = 0
    words_as_row: bool = False


SETUPS = (
    Setup("alphabetical, no suggestions", "alphabetical"),
    Setup("commonest first, no suggestions", "frequency"),
    Setup("alphabetical", "alphabetical", Settings.slots),
    Setup("commonest first", "frequency", Settings.slots),
    Setup("commonest first, suggestions as a row", "frequency", Settings.slots, True),
)


class Writer:
    def __init__(self, setup: Setup) -> None:
        self.cost: Counter[str] = Counter()
        self._setup = setup

    def write(self, line: str) -> None:
        self._page, self._is_automatic, self._symbols = "", False, False
        self._bar: list[str] = []
        while self._page.removesuffix(" " if self._is_automatic else "") != line:
            self._look()
            if word := max(filter(lambda w: self._fits(w, line), self._bar), key=len, default=""):
                self._scan_to(f"[{word}]")
                self._apply(edits.accept(self._page, "", word))
            else:
                self._type_next(line)

    def _look(self) -> None:
        shown = self._bar if typed_word(self._page) else ()
        ranked = suggestions(self._page) if self._setup.slots else []
        self._bar = arrange(ranked, self._setup.slots, shown)

    def _fits(self, word: str, line: str) -> bool:
        page = changed(self._page, edits.accept(self._page, "", word))[:-1]
        is_progress = bool(word) and len(page) > len(self._page) - (line[len(page) :][:1] == " ")
        return is_progress and line.startswith(page) and not rest_of_word(page, line[len(page) :])

    def _type_next(self, line: str) -> None:
        if line.startswith(self._page):
            character, edit = line[len(self._page)], None
        else:  # a suggestion's space is in the way
            character = line[len(self._page) - 1]
            edit = edits.after_automatic_space(self._page, "", character)
            if not edit:
                self._scan_to("backspace")
                self._apply(edits.Edit(erase_before=1))
                return
        name = "space" if character == " " else character
        if not any(name in row for row in layouts.rows(self._setup.layout, self._symbols)):
            self._scan_to("symbols")
            self._symbols = not self._symbols
        self._scan_to(name)
        self._apply(edit or edits.Edit(insert=character))
        self._is_automatic &= edit is not None

    def _apply(self, edit: edits.Edit) -> None:
        self._page, self._is_automatic = changed(self._page, edit), edit.leaves_automatic_space

    def _scan_to(self, wanted: str) -> None:
        words: list[Item[str]] = [f"[{word}]" for word in self._bar if word]
        first = [words] if words and self._setup.words_as_row else words
        items = [*first, *layouts.rows(self._setup.layout, self._symbols)]
        scan, chosen = Scan(lambda: items, AccessOptions(method="two_switches"), 0), None
        while chosen is None:
            self.cost["steps"] += 1
            if wanted in leaves(scan.current):
                self.cost["presses"] += 1
                chosen = scan.press(0)
            else:
                scan.step(0)


def changed(page: str, edit: edits.Edit) -> str:
    return page[: len(page) - edit.erase_before] + edit.insert


engine = cache(Engine.load)


@cache
def suggestions(page: str) -> list[str]:
    return [word.lower() for word in engine().suggest(page, count=Settings.slots)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("text", type=Path)
    parser.add_argument("--max-words", type=int)
    options = parser.parse_args()
    keys = {" ", *(k for on in (False, True) for row in layouts.rows("qwerty", on) for k in row)}
    every_line = [line.lower() for line in read_lines(options.text, options.max_words, print)]
    lines = [line for line in every_line if set(line) <= keys]
    characters, baseline = sum(map(len, lines)), 0
    print(f"{len(lines)} of {len(every_line)} lines can be typed: {characters} characters")
    for setup in SETUPS:
        writer = Writer(setup)
        for line in lines:
            writer.write(line)
        steps, presses = writer.cost["steps"], writer.cost["presses"]
        baseline = baseline or steps
        print(
            f"{setup.name:38} {steps / characters:.2f} steps ({steps / baseline:.0%})"
            f" and {presses / characters:.2f} presses a character"
        )


if __name__ == "__main__":
    main()
