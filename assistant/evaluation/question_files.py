"""Reading questions, and their answers, in the formats in which the MSR challenge circulates."""

import hashlib
import re
from pathlib import Path

from assistant import limits
from assistant.errors import AssistantError, failing_as
from assistant.evaluation.question_formats import (
    Answer,
    Draft,
    parse_answers,
    parse_questions,
)
from assistant.evaluation.questions import Question, QuestionSet
from assistant.text.decoding import read_text
from assistant.text.tokens import key

MSR_TITLE = "MSR Sentence Completion Challenge"
_MSR_DIGEST = "179b07c80660739b"  # of its questions' sorted fingerprints
_BUT_THE_SET = re.compile(r"[\W_]*answers?(?:[\W_]*key)?[\W_]*")
_SUFFIXES = {".txt", ".csv", ".tsv", ".docx", ""}


def read_questions(path: Path) -> QuestionSet:
    """`path` is the questions' file, or a folder that holds it. The answers lie beside it."""
    file = _questions_file(path) if path.is_dir() else path
    text = read_text(file, limits.QUESTIONS)
    with failing_as(str(file)):
        drafts = parse_questions(text)
        answers = {draft.number: draft.answer for draft in drafts if draft.answer}
        if not answers:
            answers = parse_answers(read_text(_answers_file(file), limits.QUESTIONS), drafts)
        questions = tuple(_answered(draft, answers.get(draft.number)) for draft in drafts)
    fingerprints = "".join(sorted(question.fingerprint for question in questions))
    is_msr = hashlib.sha256(fingerprints.encode()).hexdigest()[:16] == _MSR_DIGEST
    return QuestionSet(MSR_TITLE if is_msr else f"Questions in {file.name}", questions, is_msr)


def _is_answers(file: Path) -> bool:
    return "answer" in file.name.lower() and "question" not in file.name.lower()


def _questions_file(folder: Path) -> Path:
    files = sorted(
        file
        for file in folder.rglob("[!.~]*")
        if file.is_file() and file.suffix.lower() in _SUFFIXES and not _is_answers(file)
    )
    # The challenge's own folder has the same questions three times over.
    for hint in ("human_format", "question", r"\.[ct]sv$", "^(?!readme)"):
        found = [file for file in files if re.search(hint, file.name, re.IGNORECASE)]
        if len(found) == 1:
            return found[0]
        if found:
            names = ", ".join(str(file.relative_to(folder)) for file in found[:5])
            raise AssistantError(f"Name the questions' file: {folder} has several ({names}).")
    raise AssistantError(f"There is no file of questions in {folder}.")


def _answers_file(questions: Path) -> Path:
    beside = [file for file in questions.parent.glob("[!.~]*") if _is_answers(file)]
    stem = questions.stem.lower()
    twin = re.compile(re.sub("questions?", "answers?", re.escape(stem)) + r"([\W_]*answers?)?")
    found = [file for file in beside if twin.fullmatch(file.stem.lower())]
    # Failing that: answers.csv, or test_answer.csv for testing_data.csv, but not another set's.
    found = found or [f for f in beside if stem.startswith(_BUT_THE_SET.sub("", f.stem.lower()))]
    if len(found) > 1:
        found = [file for file in found if file.suffix.lower() == questions.suffix.lower()]
    if len(found) != 1 or found[0] == questions:
        raise AssistantError(
            'It needs one answers file beside it, named like it but with "answers" in the name.'
        )
    return found[0]


def _answered(draft: Draft, answer: Answer | None) -> Question:
    name = f"Question {draft.number}"
    if answer is None:
        raise AssistantError(f"{name} has no answer.")
    fitting = [
        place
        for place, (letter, option) in enumerate(draft.options.items())
        if answer.letter in ("", letter) and key(answer.word) in ("", key(option))
    ]
    if not fitting:
        given = " ".join(filter(None, [answer.letter and f"{answer.letter})", answer.word]))
        raise AssistantError(f'{name} has the answer "{given}", which is not one of its options.')
    return Question(draft.number, draft.before, draft.after, (*draft.options.values(),), fitting[0])
