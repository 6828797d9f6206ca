"""A file's running text, a paragraph a line, without the layout and boilerplate around it."""

import re
from itertools import islice, pairwise

import regex
from markdown_it import MarkdownIt

SOFT_HYPHEN = "\xad"  # shows only if the line is broken there

_GUTENBERG_START = re.compile(
    r"(?:\*{3} ?START OF TH(?:E|IS) PROJECT GUTENBERG(?:[^*]{0,300}\*{3})?"
    r"|END\*THE SMALL PRINT|\*END THE SMALL PRINT).*"
)
_GUTENBERG_END = re.compile(r"(?i)\n[* ]*end of (?:th(?:e|is) )?project gutenberg")
_HEADER_CHARS = 40_000

_WIDEST_WRAP = 140
_LONGEST_PHRASE = 50  # lines as short as this may be a list of things to say
_FRONT_MATTER = re.compile(r"\A---\r?\n\w+:.*?\n---\r?\n", re.DOTALL)
_TAG = re.compile(r"<(script|style)\b.*?(?:</\1>|\Z)|<[^<>]*>", re.DOTALL)
# Searched for from its hyphen, so that a long word is not tried at each of its letters.
_BREAK = regex.compile(r"-\n(?<=(\p{L}{2,40})-\n)(?=(\p{Ll}{1,40}))")
_NEARBY = 50_000  # characters on each side of a broken word, in which to look for it whole
_SAMPLED_LINES, _SAMPLED_BREAKS = 3000, 100
_SENTENCE_ENDS = tuple('.?!"”')


def prose_of(text: str) -> str:
    lines = [line.strip() for line in _without_gutenberg(text).splitlines()]
    width = _wrap_width(lines[:_SAMPLED_LINES])
    if width is None:
        return "\n".join(lines)
    lines = _unhyphenated("\n".join(lines).replace(SOFT_HYPHEN + "\n", "")).split("\n")
    return "".join(
        line + (" " if after and (len(line) > 0.6 * width or after[0].islower()) else "\n")
        for line, after in pairwise([*lines, ""])
    )


def _unhyphenated(text: str) -> str:
    """Rejoins the words that the margin broke. The text's own words tell which keep a hyphen."""

    def is_near(found: regex.Match[str], sought: str) -> bool:
        return text.find(sought, max(0, found.start() - _NEARBY), found.end() + _NEARBY) >= 0

    def is_found_whole(found: regex.Match[str]) -> bool:
        return is_near(found, found[1] + found[2])

    def mended(found: regex.Match[str]) -> str:
        is_compound = not is_habit or all(is_near(found, f" {half} ") for half in found.groups())
        return "-" if is_compound and not is_found_whole(found) else ""

    # A typist breaks only compounds. Of a typesetter's broken words, many are found whole.
    sample = list(islice(_BREAK.finditer(text), _SAMPLED_BREAKS))
    is_habit = 3 * sum(map(is_found_whole, sample)) > len(sample) + 1
    return _BREAK.sub(mended, text)


def _without_gutenberg(text: str) -> str:
    start = max(
        (found.end() for found in _GUTENBERG_START.finditer(text, 0, _HEADER_CHARS)), default=0
    )
    footer = _GUTENBERG_END.search(text, max(start, len(text) - _HEADER_CHARS))
    return text[start : footer.start() if footer else None]


def _wrap_width(lines: list[str]) -> int | None:
    """The margin, if most lines stop only because the next word would have crossed it."""
    continued = [(line, after) for line, after in pairwise(lines) if line and after]
    if not continued:
        return None
    width = sorted(len(line) for line, _ in continued)[len(continued) * 9 // 10]
    cut = sum(
        len(line) + 1 + len(after.split()[0]) > 0.9 * width and not line.endswith(_SENTENCE_ENDS)
        for line, after in continued
    )
    if width < _LONGEST_PHRASE and not any(". " in line for line, _ in continued):
        return None
    return width if width <= _WIDEST_WRAP and 2 * cut > len(continued) else None


def without_markdown(text: str) -> str:
    """The words that a reader of the rendered page sees, less code and link targets."""
    blocks = MarkdownIt().enable(["table", "strikethrough"]).parse(_FRONT_MATTER.sub("", text))
    breaks = {"softbreak": " ", "hardbreak": "\n"}
    return "\n".join(
        "".join(
            part.content if part.type == "text" else breaks.get(part.type, "")
            for part in block.children
        )
        if block.children
        else " ".join(_TAG.sub("", block.content).split())
        for block in blocks
        if block.children or block.type == "html_block"
    )
