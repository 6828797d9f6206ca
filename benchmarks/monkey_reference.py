"""What the guide says that each key does to the text, with no Qt and none of the product's code.

It knows nothing of lines on a screen, so it is told where a move or an Undo leaves the caret. It
has no rule for typed quotes, and the monkey types none.
"""

import unicodedata

import regex

SPACES = (" ", "\u00a0")
CLOSERS = tuple(",.?!;:)")
PART = r"\p{L}[\p{L}\p{M}\u200d]*"
WORD_BEFORE = regex.compile(rf"(?r)(?:{PART}(?:['’]{PART})*['’]?)?\Z")
WORD_AFTER = regex.compile(rf"\p{{M}}*(?:['’]?{PART}(?:['’]{PART})*)?")
NEEDS_NO_SPACE_AFTER = regex.compile(r"(?r)(?:\A|[\s({/-])'*\Z")
NEEDS_NO_SPACE_BEFORE = regex.compile(r"[,.?!;:)}/-]|['’](?![\p{L}\p{N}])")


class Reference:
    def __init__(self) -> None:
        self.before = self.selected = self.after = ""
        self.space_is_automatic = False
        # From the word after the caret, which a suggestion then leaves. None: the guide is silent.
        self.began_apart: bool | None = True

    @property
    def text(self) -> str:
        return self.before + self.selected + self.after

    def select(self, start: int, end: int) -> None:
        if (start, end) != (len(self.before), len(self.before + self.selected)):
            text = self.text
            self.before, self.selected, self.after = text[:start], text[start:end], text[end:]
            self.began_apart = False
            self._settle()

    def restore(self, text: str) -> None:
        self.before, self.selected, self.after = "", "", text
        self._settle()

    def insert(self, text: str) -> None:
        if text or self.selected:
            self.before += regex.sub("\r\n?|\u2029", "\n", text)
            self.selected = ""
            self._settle()

    def type(self, character: str) -> None:
        if not self.space_is_automatic or character not in (" ", "\n", *CLOSERS):
            self.insert(character)
        elif character == " ":
            self.space_is_automatic = False
        else:
            self.before, space = self.before[:-1], self.before[-1]
            self.insert(character if character == "\n" else character + space)
            self.space_is_automatic = character != "\n"

    def backspace(self) -> None:
        """An emoji goes whole, and a letter's accent on its own."""
        if not self.selected and self.before:
            last = regex.findall(r"\X", self.before)[-1]
            self.selected = last if unicodedata.category(last[0]) == "So" else last[-1]
            self.before = self.before.removesuffix(self.selected)
        self.insert("")

    def delete(self) -> None:
        if not self.selected and self.after:
            letters = regex.finditer(r"\X", self.text)
            end = next(each.end() for each in letters if each.end() > len(self.before))
            self.selected, self.after = self.text[len(self.before) : end], self.text[end:]
        self.insert("")

    def accept(self, word: str, seems_apart: bool) -> None:
        """`seems_apart` is the window's view, for where the guide is silent."""
        is_apart = seems_apart if self.began_apart is None else self.began_apart
        self.began_apart = None
        typed = WORD_BEFORE.match(self.before)[0]
        rest = WORD_AFTER.match(self.after)[0] if typed else ""
        if is_apart and not _plain(word).startswith(_plain(typed + rest)):
            rest = ""
        self.before, self.after = self.before.removesuffix(typed), self.after.removeprefix(rest)
        ends_number = self.before[-1:].isdigit() and word in ("st", "nd", "rd", "th", "s")
        if not (typed or ends_number or NEEDS_NO_SPACE_AFTER.match(self.before)):
            word = f" {word}"
        if self.after.startswith(SPACES):
            word, self.after = word + self.after[0], self.after[1:]
        elif not NEEDS_NO_SPACE_BEFORE.match(self.after):
            word += " "
        self.insert(word)
        self.space_is_automatic = word.endswith(SPACES)

    def _settle(self) -> None:
        self.space_is_automatic = False
        if not (self.selected or WORD_BEFORE.match(self.before)[0]):
            self.began_apart = True


def _plain(word: str) -> str:
    return unicodedata.normalize("NFKC", word).lower().replace("’", "'")
