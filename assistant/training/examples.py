"""Turning unseen text into the choices that a typist would face in it."""

import numpy as np

from assistant.language.full import Evidence
from assistant.language.model import Statistics
from assistant.language.prediction import Prediction
from assistant.progress import Progress
from assistant.text.context import Gap
from assistant.text.tokens import is_word

MOST_EXAMPLES = 16_000
ENOUGH_EXAMPLES = 3_000  # for the model of a small corpus
EDITING_SHARE = 0.15  # of gaps keep the words after them, as when a sentence is corrected
LETTERS_TYPED = (0.55, 0.3, 0.15)  # roughly how often a typist looks with none, one or two typed
CANDIDATES = 40
_TOKENS_AROUND = 60


def examples_worth_trying(tokens: int) -> int:
    """Beyond this, tuning takes longer than counting a corpus did, and saves hardly a key."""
    return int(np.clip(tokens // 100, ENOUGH_EXAMPLES, MOST_EXAMPLES))


def typing_examples(
    statistics: Statistics,
    passages: list[list[str]],
    rng: np.random.Generator,
    progress: Progress,
    most: int = MOST_EXAMPLES,
) -> list[tuple[Evidence, int]]:
    """For each gap, the evidence on its shortlist and the place in it of the word written."""
    gaps = [
        (each, place) for each in passages for place, token in enumerate(each) if is_word(token)
    ]
    drawn = rng.permutation(len(gaps))[:most]
    examples = []
    for number in progress.over("Trying unseen text", drawn, len(drawn)):
        passage, place = gaps[number]
        after = passage[place + 1 : place + _TOKENS_AROUND] if rng.random() < EDITING_SHARE else []
        gap = Gap(tuple(passage[max(0, place - _TOKENS_AROUND) : place]), tuple(after))
        prediction = Prediction(statistics, gap)
        typed = passage[place][: rng.choice(len(LETTERS_TYPED), p=LETTERS_TYPED)]
        candidates, _ = prediction.forecast.shortlist(typed, CANDIDATES)
        written = statistics.vocabulary.id(passage[place])
        # No weight can bring back a word that the shortlist missed.
        if statistics.counts[written] and written in candidates:
            examples.append(
                (prediction.evidence(candidates), int(candidates.searchsorted(written)))
            )
    return examples
