"""A sentence with a word missing, and some words that might fill it."""

import hashlib
from dataclasses import dataclass

from assistant.text.context import Gap
from assistant.text.tokens import BOUNDARY, is_word, key, tokenize


@dataclass(frozen=True)
class Question:
    number: str
    before: str
    after: str
    options: tuple[str, ...]
    answer: int

    @property
    def gap(self) -> Gap:
        return Gap(tuple(tokenize(self.before)), (*tokenize(self.after), BOUNDARY))

    @property
    def fingerprint(self) -> str:
        """The same in every file format, so that a model can tell what it was tuned on."""
        tokens = tokenize(f"{self.before} {self.options[self.answer]} {self.after}")
        return hashlib.sha256(key(" ".join(filter(is_word, tokens))).encode()).hexdigest()[:10]


@dataclass(frozen=True)
class QuestionSet:
    title: str  # names MSR only when these are its questions
    questions: tuple[Question, ...]
    is_msr: bool = False
