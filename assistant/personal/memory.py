"""A profile as the engine reads it: quickly, and following what any window changes."""

from collections import OrderedDict
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path

from assistant.personal.profile import Lesson, Phrase, Profile, Status, Word, worth
from assistant.personal.tally import Tally
from assistant.text.tokens import key

_MOST_CONTEXTS = 3000  # that are held in memory, the most lately used
_MOST_FOLLOWERS = 200  # of a context, so that even "the" is read within a key
_ADDED_USES = 0.3  # what vouching for a word is worth, until it is used


class Memory:
    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.fresh: set[str] = set()  # words learned since the program started
        self._load()

    @classmethod
    def open(cls, path: Path | None) -> "Memory":
        with ExitStack() as on_failure:  # Windows cannot set aside a file that is open
            memory = cls(on_failure.enter_context(closing(Profile(path))))
            on_failure.pop_all()
        return memory

    def _load(self) -> None:
        self._edition = self.profile.edition()
        self.worth = worth(self.profile.clock())
        self.words = {word.key: word for word in self.profile.words()}
        self.fresh &= self.words.keys()
        self._load_phrases()
        added = (k for k, word in self.words.items() if word.status is Status.ADDED)
        vouched = dict.fromkeys(added, _ADDED_USES * self.worth)
        self.overall = Tally((vouched | self.profile.followers("").weights).items())
        self._tallies: OrderedDict[str, Tally] = OrderedDict()

    def _load_phrases(self) -> None:
        self.abbreviations: dict[str, list[Phrase]] = {}
        self.phrases = self.profile.phrases()
        for phrase in self.phrases:
            self.abbreviations.setdefault(key(phrase.abbreviation), []).append(phrase)

    def refresh(self) -> bool:
        """Whether anything had changed."""
        edits = self.profile.take_edits()
        if self.profile.edition() != self._edition:
            self._load()
            return True
        if edits is None:
            return False
        self._load_phrases()
        for word in edits:
            self.words[word.key] = word
            if not word.uses:
                self.overall.scale(word.key, 0)
                if word.status is Status.ADDED:
                    self.overall.add(word.key, _ADDED_USES * self.worth)
        return True

    def after(self, context: str) -> Tally:
        if context not in self._tallies:
            if len(self._tallies) > _MOST_CONTEXTS:
                self._tallies.popitem(last=False)
            self._tallies[context] = self.profile.followers(context, _MOST_FOLLOWERS)
        self._tallies.move_to_end(context)
        return self._tallies[context]

    def status(self, word: str) -> Status:
        return self.words[word].status if word in self.words else Status.LEARNED

    def learn(self, text: str, before: str) -> None:
        self._follow(self.profile.learn(text, before))

    def unlearn(self, text: str, before: str) -> None:
        for (context, token), uses in self.profile.unlearn(text, before).items():
            if context:
                self._tallies.pop(context, None)
            elif word := self.words.get(token):
                left = max(word.uses - uses, 0)
                self.words[token] = replace(word, uses=left)
                if word.status is not Status.ADDED:
                    self.overall.scale(token, left / max(word.uses, 1))
                if not left and word.status is Status.LEARNED:
                    del self.words[token]
                    self.fresh.discard(token)

    def _follow(self, lesson: Lesson) -> None:
        self.worth = worth(lesson.clock)
        for (context, token), uses in lesson.sequences.items():
            if tally := self._tallies.get(context) if context else self.overall:
                tally.add(token, uses * self.worth)
        for word, spelling in lesson.spellings.items():
            uses = lesson.sequences["", word] + (self.words[word].uses if word in self.words else 0)
            self.words[word] = Word(word, spelling, self.status(word), uses)
        self.fresh |= lesson.spellings.keys()
