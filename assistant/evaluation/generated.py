"""Five-option gap questions made from any text, for when the MSR challenge is not at hand."""

import numpy as np

from assistant.errors import AssistantError
from assistant.evaluation.questions import Question, QuestionSet
from assistant.language.model import Statistics
from assistant.text.context import NEAR
from assistant.text.tokens import WORD

MOST_QUESTIONS = 1000
WRONG_OPTIONS = 4
_PEERS = 30  # words of about the answer's frequency, from which the wrong options are drawn


def generate_questions(
    lines: list[str], statistics: Statistics, name: str, seed: int
) -> QuestionSet:
    """Gaps are content words that the model knows. The model must not have read `lines`."""
    vocabulary, rng = statistics.vocabulary, np.random.default_rng(seed)
    content = np.flatnonzero(statistics.is_content)
    by_frequency = content[np.argsort(statistics.counts[content], kind="stable")]
    rank = dict(zip(by_frequency.tolist(), range(len(content)), strict=True))
    gaps = [
        word for line in lines for word in WORD.finditer(line) if vocabulary.id(word[0]) in rank
    ]
    if not gaps or len(content) <= WRONG_OPTIONS:
        raise AssistantError(f"The model knows too few of the words in {name} to make questions.")

    questions = []
    for number, drawn in enumerate(np.sort(rng.permutation(len(gaps))[:MOST_QUESTIONS]), 1):
        word = gaps[drawn]
        right = vocabulary.id(word[0])
        peers = by_frequency[max(0, rank[right] - _PEERS) : rank[right] + _PEERS]
        wrong = rng.choice(peers[peers != right], WRONG_OPTIONS, replace=False)
        options = rng.permutation([right, *wrong]).tolist()
        questions.append(
            Question(
                str(number),
                before=word.string[max(0, word.start() - NEAR) : word.start()],
                after=word.string[word.end() : word.end() + NEAR],
                options=tuple(vocabulary.forms[option] for option in options),
                answer=options.index(right),
            )
        )
    return QuestionSet(f"Gap questions generated from {name}", tuple(questions))
