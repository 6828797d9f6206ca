"""All that the engine draws on, and which words it may therefore offer, and how written."""

from dataclasses import dataclass
from functools import cached_property
from heapq import nlargest
from operator import attrgetter

from assistant.language.arrays import Floats, Ids
from assistant.language.model import Model
from assistant.language.ngrams import ORDER
from assistant.language.vocabulary import FIRST_WORD_ID, UNKNOWN_ID
from assistant.personal.habits import Trust, Uses, blend
from assistant.personal.memory import Memory
from assistant.personal.page import Page
from assistant.personal.profile import Status, Word
from assistant.personal.writing import Spelling
from assistant.spelling.speller import Speller
from assistant.text.context import Gap
from assistant.text.offensive import Offensive
from assistant.text.tokens import is_word, key

_OFTEN_CAPITALISED = 0.15  # one capital from the writer is enough for such a word, as for "Rose"
_NAME_SHARE = 0.5
_REVIEWED = 2000  # unknown words at a time, the most used first: about a second's work
_COMMON = 2e-5  # of all words
# Odds of a misspelling that outweigh a capital at the start of a sentence, and inside one.
_LIKELY_TYPO, _PLAIN_TYPO = 3e-6, 5e-6


@dataclass
class Knowledge:
    model: Model
    memory: Memory
    speller: Speller
    offensive: Offensive
    offer_obscenities: bool
    trust: Trust

    @cached_property
    def _total_count(self) -> float:
        return float(self.model.statistics.counts.sum())

    def anywhere(self, ids: Ids | int) -> Floats:
        """The model's probabilities out of context."""
        return self.model.statistics.counts[ids] / self._total_count

    def with_habits(
        self, general: Floats, forecast: Floats, ids: Ids, uses: Uses, trust: Trust | None = None
    ) -> Floats:
        """`general` is the model's for these words, and `forecast` its n-gram's for all."""
        if not any(uses.totals):
            return general
        unknown = (ids == UNKNOWN_ID) * forecast[UNKNOWN_ID]
        return blend(general, self.anywhere(ids), unknown, uses, trust or self.trust)

    def knows(self, word: str) -> bool:
        return self.model.statistics.vocabulary.id(word) != UNKNOWN_ID

    def is_banned(self, word: str) -> bool:
        status = self.memory.status(word)
        if status is Status.FORGOTTEN or word in self.offensive.slurs:
            return True
        allowed = self.offer_obscenities or status is Status.ADDED
        return word in self.offensive.obscenities and not allowed

    def banned(self) -> set[str]:
        suspects = {*self.memory.words, *self.offensive.slurs, *self.offensive.obscenities}
        return set(filter(self.is_banned, suspects))

    def holds_banned(self, word: str) -> bool:
        """No list has every compound and ending. Short words are parts of too many others."""
        listed = self.offensive.slurs | self.offensive.obscenities
        return any(len(each) > 3 and each in word and self.is_banned(each) for each in listed)

    def may_offer(self, word: str, page: Page) -> bool:
        if self.is_banned(word):
            return False
        if self.knows(word) or self.memory.status(word) is Status.ADDED:
            return True
        current = word in page.overall.weights or word in self.memory.fresh
        if not (current or self.is_established(word)):
            return False
        return not (self.is_doubtful(word, page) or self._is_lewd(word, page))

    def _is_lewd(self, word: str, page: Page) -> bool:
        """A name such as Hancock is not."""
        return self.holds_banned(word) and not any(s.is_name for s in self._spellings(word, page))

    def is_established(self, word: str) -> bool:
        """Whether an unknown word has been used again, or comes from the added documents."""
        used_again = word in self.memory.words and self.memory.words[word].uses > 1
        return used_again or self._in_documents(word) is not None

    def is_doubtful(self, word: str, page: Page) -> bool:
        """Whether it looks like a misspelling that the writer has not vouched for."""
        if self.knows(word) or self.memory.status(word) is Status.ADDED:
            return False
        spellings = self._spellings(word, page)
        stem = word.removesuffix("'s")
        if stem != word and len(stem) > 3 and not self.is_doubtful(stem, page):  # not "do's"
            return False
        if not (meant := self.speller.word_meant(word)):
            return False
        if any(spelling.is_name for spelling in spellings):
            return meant.is_one_slip and meant.odds > _PLAIN_TYPO
        # A capital that opens a sentence may be a name's too.
        may_be_name = bool(spellings) and not any(each.form.islower() for each in spellings)
        return not may_be_name or meant.is_one_slip or meant.odds > _LIKELY_TYPO

    def as_meant(self, gap: Gap, page: Page) -> Gap:
        """The gap with its nearest misspellings put right, so that they mislead no prediction."""

        def meant(token: str) -> str:
            doubtful = is_word(token) and self.is_doubtful(key(token), page)
            return (
                found.word if doubtful and (found := self.speller.word_meant(key(token))) else token
            )

        return Gap((*gap.before[:-ORDER], *map(meant, gap.before[-ORDER:])), gap.after)

    def held_for_review(self) -> list[Word]:
        documents = (
            self.model.addition.vocabulary.keys[FIRST_WORD_ID:] if self.model.addition else []
        )
        unknown = (
            self.memory.words.get(word) or Word(word, Spelling(word, 0), Status.LEARNED, uses=0)
            for word in sorted({*self.memory.words, *documents})
            if self.memory.status(word) is Status.LEARNED and not self.knows(word)
        )
        most_used, blank = nlargest(_REVIEWED, unknown, attrgetter("uses")), Page("")
        return [word for word in most_used if self.is_doubtful(word.key, blank)]

    def form(self, word: str, page: Page) -> str:
        """The word with the capitals that it has inside a sentence."""
        vocabulary = self.model.statistics.vocabulary
        known, learned = vocabulary.id(word), self.memory.words.get(word)
        if known == UNKNOWN_ID:
            own = self._spellings(word, page)
            return max(own, key=lambda each: each.lead > 0).form if own else word
        if learned and learned.status is Status.ADDED and learned.spelling.is_name:
            return learned.spelling.form
        usual = vocabulary.forms[known]
        # A word has one slot, so a friend called Will must not take "will" away.
        if usual == word and self.anywhere(known) > _COMMON:
            return usual
        is_plain = usual == word == (learned.spelling.form if learned else word)
        if is_plain and word.capitalize() not in page.text and word.upper() not in page.text:
            return usual  # and the page's spellings need not be worked out
        share = vocabulary.capital_share[known]
        either_way = _OFTEN_CAPITALISED < share < 1 - _OFTEN_CAPITALISED
        # Many leave capitals for the program to add, so a name in small letters teaches nothing.
        is_name = share >= 1 - _OFTEN_CAPITALISED
        for each in self._spellings(word, page):
            if each.lead > (0 if either_way else 1) and not (is_name and each.form.islower()):
                return each.form
        return usual

    def _spellings(self, word: str, page: Page) -> list[Spelling]:
        """The most recent first."""
        learned = self.memory.words[word].spelling if word in self.memory.words else None
        return list(filter(None, (page.spelling(word), learned, self._in_documents(word))))

    def _in_documents(self, word: str) -> Spelling | None:
        addition = self.model.addition
        if not addition or (known := addition.vocabulary.id(word)) == UNKNOWN_ID:
            return None
        is_name = addition.vocabulary.capital_share[known] > _NAME_SHARE
        return Spelling(addition.vocabulary.forms[known], int(is_name))
