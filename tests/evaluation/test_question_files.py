import pytest

from assistant.errors import AssistantError
from assistant.evaluation.question_files import read_questions

HUMAN = """1) I went to the _____ , at last.
\ta) café
\tb) sky
\tc) owl
\td) well-known
\te) run

2) She _____ it.
\ta) cat
\tb) took
\tc) blue
\td) if
\te) ten
"""
SENTENCES = [
    (1, "I went to the {} , at last", "café sky owl well-known run", "a"),
    (2, "She {} it", "cat took blue if ten", "b"),
]
TABLE = """id,question,a),b),c),d),e)
1,"I went to the _____ , at last.",café,sky,owl,well-known,run
2,She _____ it.,cat,took,blue,if,ten
"""


def expanded(layout, only_right):
    return "\n".join(
        layout.format(f"{number}{letter}", sentence.format(word), sentence.format(f"[{word}]"))
        for number, sentence, words, right in SENTENCES
        for letter, word in zip("abcde", words.split(), strict=True)
        if letter == right or not only_right
    )


def write(folder, questions, answers, encoding="utf-8"):
    (folder / "my.Questions.txt").write_bytes(questions.encode(encoding))
    if answers is not None:
        (folder / "my.Answers.txt").write_bytes(answers.encode(encoding))
    return folder


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    ("questions", "answers"),
    [
        (HUMAN, "1) [a] café\n2) [b] took"),
        (
            f"My quiz\n\n{HUMAN}".replace("\n", "\r\n").replace("\tb)", "B."),
            "2024 spring quiz\n2. TOOK\n\n1. A",
        ),
        (expanded("{0}) {2} .", False), expanded("{0}) {2} .", True)),
        (expanded("<s> {1} </s>", False), expanded("<s> {1} </s>", True)),
        (TABLE, "id,answer\n1,a\n2,b"),
        (
            "My quiz;;\n;;\nID;Question;A;B;C;D;E;Answer\n"
            "1;I went to the ___ , at last.;café;sky;owl;well-known;run;café\n;;;;\n"
            "2;She ___ it.;cat;took;blue;if;ten;B\n",
            None,
        ),
    ],
    ids=["human", "typed", "machine", "lm", "csv", "spreadsheet"],
)
def test_every_format_gives_the_same_questions(tmp_path, questions, answers, encoding):
    asked = read_questions(write(tmp_path, questions, answers, encoding))
    assert [
        (q.gap.before, q.gap.after[0], " ".join(q.options), q.answer) for q in asked.questions
    ] == [
        (("I", "went", "to", "the"), ",", "café sky owl well-known run", 0),
        (("She",), "it", "cat took blue if ten", 1),
    ]
    assert not asked.is_msr
    assert "MSR" not in asked.title


@pytest.mark.parametrize(
    ("questions", "answers", "message"),
    [
        (HUMAN, "1) [a] café", "Question 2 has no answer"),
        (HUMAN, "1) [a] café\n2) [b] cat", 'Question 2 has the answer "b\\) cat"'),
        (TABLE, "id,answer\n1,a\n2,z", "Question 2 has the answer"),
        (TABLE, "id,answer\n1,a\n2,b\n1,c", "Question 1 has two different"),
        (HUMAN.replace("She _____", "She"), "1) a\n2) b", "Question 2 needs exactly one gap"),
        (HUMAN.replace("2)", "1)"), "1) a", "Question 1 appears 2 times"),
        (expanded("<s> {1} </s>", False)[:-20], "", "Question 2 needs five"),
        (HUMAN, None, "answers file"),
        ("1a) A [cat] sat\n1b) A dog sat", "", "Question 1 has a line with no option"),
        ("Dear all", "", "No questions"),
        (TABLE, "id,answer\n1,a\n2,b\n3,c", "no question 3"),
        (expanded("<s> {1} </s>", False), "<s> He did </s>", "fits no question"),
    ],
    ids=range(12),
)
def test_a_fault_is_named(tmp_path, questions, answers, message):
    with pytest.raises(AssistantError, match=message):
        read_questions(write(tmp_path, questions, answers))


def test_another_sets_answers_are_not_borrowed(tmp_path):
    (tmp_path / "set2.txt").write_text(HUMAN, encoding="utf-8")
    (tmp_path / "set1_answers.txt").write_text("1) a\n2) b")
    with pytest.raises(AssistantError, match="answers file"):
        read_questions(tmp_path / "set2.txt")
    (tmp_path / "set1_answers.txt").rename(tmp_path / "answers.txt")
    assert len(read_questions(tmp_path / "set2.txt").questions) == 2


def test_a_title_that_opens_with_a_number_is_no_answer(tmp_path):
    assert len(read_questions(write(tmp_path, HUMAN, "2024 Quiz\n1) a\n2) b")).questions) == 2
