"""Suggestions of more than a word: the writer's saved phrases, and words that are near certain."""

from assistant.engine.knowledge import Knowledge
from assistant.engine.mixture import Mixture
from assistant.language.arrays import Floats
from assistant.language.vocabulary import UNKNOWN_ID
from assistant.personal.habits import Habits, Trust
from assistant.personal.memory import Memory
from assistant.personal.writing import CONTEXT_LENGTHS
from assistant.text.tokens import WORD, is_word, key

NEAR_CERTAIN = 0.55  # for each word after the first
MOST_WORDS = 5
KEYS_LOST_WITH_A_SLOT = 1.5  # by a writer who wanted the word that a phrase displaced
_LETTERS_TO_RECALL = 2  # of a saved phrase's first word
_WORDS_TO_RESUME = 2  # of a saved phrase, after which the rest is offered with no letter typed


def expansions(memory: Memory, typed: str) -> list[str]:
    return [phrase.text for phrase in memory.abbreviations.get(key(typed), ())] if typed else []


def saved_phrases(memory: Memory, before: str, typed: str) -> list[str]:
    """The rest of each saved phrase that is being typed, from the word at the caret on."""
    if not memory.phrases:
        return []
    written, found = key(before), []
    for phrase in memory.phrases:
        for number, word in reversed(list(enumerate(WORD.finditer(phrase.text)))):
            done, rest = key(phrase.text[: word.start()]), phrase.text[word.start() :]
            enough = len(typed) >= _LETTERS_TO_RECALL or number + bool(typed) >= _WORDS_TO_RESUME
            if enough and key(rest).startswith(key(typed)) and written.endswith(done + key(typed)):
                found.append((number, rest))
                break
    return [rest for _, rest in sorted(found, key=lambda each: -each[0])]


def sure_to_follow(mixture: Mixture, first: str) -> list[tuple[str, float]]:
    """The words that almost always come after `first` here, each with its probability."""
    knowledge, page = mixture.knowledge, mixture.page
    statistics = knowledge.model.statistics
    vocabulary = statistics.vocabulary
    history, ids = (
        [*page.keys[-CONTEXT_LENGTHS[-1] :], first],
        [*mixture.prediction.forecast.history, vocabulary.id(first)],
    )
    following: list[tuple[str, float]] = []
    while len(following) + 1 < MOST_WORDS:
        general = statistics.ngrams.distribution(ids)
        habits = Habits(knowledge.memory, page, history)
        word, chance = likeliest_next(knowledge, general, habits, knowledge.trust)
        if mixture.documents:
            theirs, sure = mixture.documents.likeliest_after([first, *(w for w, _ in following)])
            word, chance = (theirs, sure) if sure > chance and is_word(theirs) else (word, chance)
        if chance < NEAR_CERTAIN or not knowledge.may_offer(word, page):
            break
        following.append((word, chance))
        history.append(word)
        ids.append(vocabulary.id(word))
    return following


def likeliest_next(
    knowledge: Knowledge, general: Floats, habits: Habits, trust: Trust
) -> tuple[str, float]:
    """Given a model's probability of every token. A mark is no part of a phrase, and gets 0."""
    vocabulary = knowledge.model.statistics.vocabulary
    options = [vocabulary.keys[general.argmax()], *habits.likeliest()]
    known = vocabulary.ids(options)
    chances = knowledge.with_habits(
        general[known] * (known != UNKNOWN_ID), general, known, habits.uses(options), trust
    )
    word = options[chances.argmax()]
    return word, min(float(chances.max()), 1) * is_word(word)
