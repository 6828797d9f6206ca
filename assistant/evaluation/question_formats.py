"""The four layouts of a questions file: human, machine, lm and table."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from assistant.errors import AssistantError
from assistant.text.tables import rows_under

LETTERS = "abcdefgh"
_LM_OPTIONS = 5
LONGEST_QUESTION = 10_000  # characters, with its options

_GAP = re.compile(r"_{2,}")
_NUMBERED = re.compile(r"(\d+)\s*(?:\)|[.:](?!\d))\s*(.*)")  # 1) I could _____ to it.
_LETTERED = re.compile(r"\(?([a-h])\s*[).:]\s*(.+)", re.IGNORECASE)  # d) swear
_MACHINE = re.compile(r"(?i)(\d+)([a-h])\) ?(.*)\[([^][]+)\](.*)")  # 1d) I [swear] it.
_LM = re.compile(r"<s>(.*)</s>", re.IGNORECASE)  # <s> I swear it </s>
_ANSWER = re.compile(r"(?:[\[(]?([a-h])(?:[\]).]\s*|\s+|$))?(.*)", re.IGNORECASE)  # [d] swear


@dataclass(frozen=True)
class Answer:
    letter: str
    word: str


@dataclass
class Draft:
    """A question as it is written, before its answer is checked."""

    number: str
    before: str
    after: str
    options: dict[str, str] = field(default_factory=dict)  # by letter
    answer: Answer | None = None

    def add(self, letter: str, option: str) -> None:
        if letter.lower() in self.options:
            raise AssistantError(f"Question {self.number} has two options {letter}).")
        self.options[letter.lower()] = option.strip()


def parse_questions(text: str) -> list[Draft]:
    lines = _lines(text)
    drafts = _table(text) or _machine(lines) or _lm(lines) or _human(lines)
    if not drafts:
        raise AssistantError("No questions were found. Each needs a gap, _____, and its options.")
    for number, times in Counter(draft.number for draft in drafts).items():
        if times > 1:
            raise AssistantError(f"Question {number} appears {times} times.")
    for draft in drafts:
        if len(draft.options) < 2:
            raise AssistantError(f"Question {draft.number} needs at least two options.")
        if sum(map(len, (draft.before, draft.after, *draft.options.values()))) > LONGEST_QUESTION:
            raise AssistantError(
                f"Question {draft.number} is longer than {LONGEST_QUESTION:,} characters."
            )
    return drafts


def parse_answers(text: str, drafts: list[Draft]) -> dict[str, Answer]:
    """By the number of their question."""
    lines = _lines(text)
    if sentences := {_words(found[1]): found[1].strip() for found in _matches(_LM, lines)}:
        return _by_sentence(sentences, drafts)
    given = (
        [(number, _answer(row.get("answer", ""))) for number, row in _numbered_rows(text, "answer")]
        or [(_number(m[1]), Answer(m[2].lower(), m[4])) for m in _matches(_MACHINE, lines)]
        or [(_number(m[1]), _answer(m[2])) for m in _matches(r"(\d+)[).:,;\s]+(.*)", lines)]
    )
    answers = _one_each(given)
    numbers = {draft.number for draft in drafts}
    for place, (number, answer) in enumerate(answers.items()):
        is_title = not answer.letter and (
            " " in answer.word or not place
        )  # such as "2024 spring quiz"
        if number not in numbers and not is_title:
            raise AssistantError(f"There is an answer {number}, but no question {number}.")
    return answers


def _by_sentence(sentences: dict[tuple[str, ...], str], drafts: list[Draft]) -> dict[str, Answer]:
    unused, given = dict(sentences), []
    for draft in drafts:
        for letter, option in draft.options.items():
            if (words := _words(f"{draft.before} {option} {draft.after}")) in sentences:
                given.append((draft.number, Answer(letter, "")))
                unused.pop(words, None)
    if unused:
        raise AssistantError(f'The answer "{min(unused.values())[:100]}" fits no question.')
    return _one_each(given)


def _one_each(given: Iterable[tuple[str, Answer | None]]) -> dict[str, Answer]:
    answers: dict[str, Answer] = {}
    for number, answer in given:
        if answer and answers.setdefault(number, answer) != answer:
            raise AssistantError(f"Question {number} has two different answers.")
    return answers


def _lines(text: str) -> list[str]:
    return [" ".join(line.split()) for line in text.splitlines()]


def _matches(pattern: re.Pattern[str] | str, lines: Iterable[str]) -> Iterator[re.Match[str]]:
    return filter(None, map(re.compile(pattern).fullmatch, lines))


def _words(sentence: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+", sentence.casefold()))


def _number(text: str) -> str:
    """Spreadsheets drop a leading zero, and may add ".0"."""
    return re.sub(r"^(?:0(?=\d))*+(\d++)(?:[.,]0++)?$", r"\1", text)


def _answer(text: str) -> Answer | None:
    found = _ANSWER.fullmatch(text)
    return Answer((found[1] or "").lower(), found[2]) if found and text else None


def _with_gap(number: str, sentence: str) -> Draft:
    parts = _GAP.split(sentence)
    if len(parts) != 2:
        raise AssistantError(f"Question {number} needs exactly one gap, written _____.")
    return Draft(number, parts[0], parts[1])


def _human(lines: list[str]) -> list[Draft]:
    written: list[tuple[str, list[str], list[re.Match[str]]]] = []
    for line in lines:
        if question := _NUMBERED.fullmatch(line):
            written.append((_number(question[1]), [question[2]], []))
        elif written and (option := _LETTERED.fullmatch(line)):
            written[-1][2].append(option)
        elif written and not written[-1][2]:
            written[-1][1].append(line)  # a sentence wrapped over lines
    drafts = []
    for number, sentence, options in written:
        drafts.append(_with_gap(number, " ".join(sentence).strip()))
        for option in options:
            drafts[-1].add(option[1], option[2])
    return drafts


def _machine(lines: list[str]) -> list[Draft]:
    drafts: dict[str, Draft] = {}
    for line in _matches(r"(?i)(\d+)[a-h]\).*", lines):
        number, found = _number(line[1]), _MACHINE.fullmatch(line[0])
        if not found:
            raise AssistantError(f"Question {number} has a line with no option in [brackets].")
        draft = drafts.setdefault(number, Draft(number, found[3], found[5]))
        if _words(f"{draft.before} {draft.after}") != _words(f"{found[3]} {found[5]}"):
            raise AssistantError(f"Question {number} has lines that differ outside the [brackets].")
        draft.add(found[2], found[4])
    return list(drafts.values())


def _lm(lines: list[str]) -> list[Draft]:
    sentences = [found[1].split() for found in _matches(_LM, lines)]
    drafts = []
    for number, first in enumerate(range(0, len(sentences), _LM_OPTIONS), 1):
        block = sentences[first : first + _LM_OPTIONS]
        columns = zip(*block, strict=False)
        start = next((n for n, words in enumerate(columns) if len(set(words)) > 1), 0)
        if len(block) < _LM_OPTIONS or len({tuple(words[start + 1 :]) for words in block}) > 1:
            raise AssistantError(f"Question {number} needs five sentences that differ in one word.")
        drafts.append(Draft(str(number), " ".join([*block[0][:start], ""]), ""))
        drafts[-1].after = " ".join(["", *block[0][start + 1 :]])
        for letter, words in zip(LETTERS, block, strict=False):
            drafts[-1].add(letter, "".join(words[start : start + 1]))
    return drafts


def _table(text: str) -> list[Draft]:
    drafts = []
    for number, row in _numbered_rows(text, "question"):
        drafts.append(_with_gap(number, row.get("question", "")))
        drafts[-1].answer = _answer(row.get("answer", ""))
        for letter in LETTERS:
            if option := row.get(letter) or row.get(f"option{letter}"):
                drafts[-1].add(letter, option)
    return drafts


def _numbered_rows(text: str, heading: str) -> list[tuple[str, dict[str, str]]]:
    rows = enumerate(rows_under(text, heading), 1)
    return [(_number(row.get("id") or str(place)), row) for place, row in rows]
