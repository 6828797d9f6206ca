"""Choosing a model's words, and the usual capitals of each."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from assistant.errors import AssistantError
from assistant.language.vocabulary import BOUNDARY_ID, FIRST_WORD_ID, Vocabulary, alphabetical
from assistant.text.context import OPENING_MARKS
from assistant.text.tokens import MARKS, bare, key
from assistant.training.corpus import Corpus

MOST_WORDS = 150_000
LONGEST_WORD = 40

# With a word list, a word that it lacks must earn its place.
UNLISTED_NAME_COUNT = 5
UNLISTED_WORD_COUNT = 15
TYPO_RATIO = 15  # a word this much commoner, one slip away, is what was meant
TOO_COMMON_FOR_A_TYPO = 2e-5  # of the text
LISTED_FORM_BONUS = 3  # chat often drops the capital from a name that the list has
_DRAWN_OUT = re.compile(r"(.)\1\1")  # "sooo"


@dataclass
class _Word:
    count: int = 0
    inside: dict[str, float] = field(default_factory=dict)  # its forms, away from sentence starts
    listed: list[str] = field(default_factory=list)

    @property
    def capital_share(self) -> float:
        capitals = sum(count for form, count in self.inside.items() if form[0].isupper())
        prior = 0.95 if self.listed and all(form[0].isupper() for form in self.listed) else 0.05
        return (capitals + prior) / (sum(self.inside.values()) + 1)

    def usual_form(self, word_key: str) -> str:
        votes = {form: self.inside.get(form, 0) for form in [*self.listed, *self.inside]}
        for form in self.listed:
            votes[form] = (votes[form] + 0.1 * form.islower() + 0.1) * LISTED_FORM_BONUS
        return max(votes, key=votes.__getitem__, default=word_key)


def choose_vocabulary(
    corpus: Corpus, forms: list[str], rarest: float, word_list: set[str], excluded: set[str]
) -> tuple[Vocabulary, Corpus]:
    """The vocabulary, and the corpus renumbered from `forms` to it."""
    words = _gather(corpus, forms, word_list)
    repairs = _missing_apostrophes(words) if word_list else {}
    if word_list:
        common = max(TOO_COMMON_FOR_A_TYPO * len(corpus.tokens), 3 * UNLISTED_WORD_COUNT)
        chosen = [k for k in words if k not in repairs and _is_real(k, words, common)]
    else:
        chosen = [k for k, word in words.items() if word.count >= rarest]
    chosen = sorted(set(chosen) - set(map(key, excluded)))
    chosen = sorted(sorted(chosen, key=lambda k: -words[k].count)[:MOST_WORDS], key=alphabetical)
    if not any(words[k].count for k in chosen):
        raise AssistantError("There is no usable text in these sources.")

    vocabulary = Vocabulary(
        forms=(*MARKS, *(words[k].usual_form(k) for k in chosen)),
        capital_share=np.array(
            [0] * len(MARKS) + [words[k].capital_share for k in chosen], np.float32
        ),
    )
    new_ids = vocabulary.ids(repairs.get(key(form), form) for form in forms).astype(np.int32)
    return vocabulary, Corpus(new_ids[corpus.tokens], corpus.weights, len(vocabulary))


def _gather(corpus: Corpus, forms: list[str], word_list: set[str]) -> dict[str, _Word]:
    unweighted = Corpus(corpus.tokens, np.broadcast_to(np.True_, len(corpus.tokens)), corpus.width)
    opening = np.zeros(corpus.width, bool)
    opening[[BOUNDARY_ID, *map(MARKS.index, OPENING_MARKS)]] = True
    inside = unweighted.tally(~np.roll(opening[corpus.tokens], 1))

    words: defaultdict[str, _Word] = defaultdict(_Word)
    seen = list(zip(forms, unweighted.tally().tolist(), inside.tolist(), strict=True))
    for form, count, inside_count in seen[FIRST_WORD_ID:]:
        if len(form) <= LONGEST_WORD:
            word = words[key(form)]
            word.count += int(count)
            if inside_count:
                straight = form.replace("’", "'")
                word.inside[straight] = word.inside.get(straight, 0) + inside_count
    for form in sorted(word_list):
        if not form.endswith("'s") or key(form) in words:  # lists give every noun's possessive
            words[key(form)].listed.append(form)
    return dict(words)


def _missing_apostrophes(words: dict[str, _Word]) -> dict[str, str]:
    """Unlisted words such as "dont", each with the commoner listed word that it stands for."""
    return {
        bare(k): k
        for k, word in words.items()
        if word.listed
        and (plain := words.get(bare(k)))
        and not any(map(str.islower, plain.listed))
        and word.count > 3 * plain.count
    }


def _is_real(word_key: str, words: dict[str, _Word], common: float) -> bool:
    word = words[word_key]
    if not word.listed and _DRAWN_OUT.search(word_key):
        return False
    if word.listed or word.count > common:
        return True
    is_name = word.capital_share > 0.7
    if word.count < (UNLISTED_NAME_COUNT if is_name else UNLISTED_WORD_COUNT):
        return False
    return not any(
        slip in words and words[slip].count > TYPO_RATIO * word.count for slip in _slips(word_key)
    )


def _slips(word: str) -> Iterator[str]:
    """Everything that is one dropped, added, changed or swapped letter away."""
    letters = {*"abcdefghijklmnopqrstuvwxyz'", *word}
    for place in range(len(word) + 1):
        head, tail = word[:place], word[place:]
        yield head + tail[1:]
        yield head + tail[1:2] + tail[:1] + tail[2:]
        for letter in letters:
            yield head + letter + tail
            yield head + letter + tail[1:]
