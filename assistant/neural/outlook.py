"""From the probabilities of tokens to those of words."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from assistant.language.arrays import Floats, Ids, largest
from assistant.language.vocabulary import UNKNOWN_ID
from assistant.neural.openings import CLAIMS, Openings, casings
from assistant.neural.pieces import Tokens
from assistant.text.tokens import WORD

# Stand-ins, by judgment, until the network has tried a word.
_UNTRIED_STEP = 0.3  # the probability of a token
_UNTRIED_END = 0.8  # that a word ends after the last of several
_UNKNOWN_CLAIM = 1e-4  # what the n-gram might have given a word that it lacks
_LEADS = 2  # tokens that fit the letters typed


@dataclass(frozen=True)
class Outlook:
    """What the network expects at one gap. It never changes, so any thread may read it."""

    openings: Openings
    page: Tokens
    next: Mapping[Tokens, Floats]  # the next token's probabilities, after each path that was tried

    def tokens(self, written: str) -> Tokens:
        return self.openings.pieces.of_word(self.openings.lead + written)

    def after(self, path: Tokens, openings: Openings) -> "Outlook":
        """At the gap that follows a path that was tried."""
        onward = {p[len(path) :]: row for p, row in self.next.items() if p[: len(path)] == path}
        return Outlook(openings, self.page + path, onward)

    def ends(self, path: Tokens) -> float:
        """The probability that a word stops here: that "can" is not "can't" or "candle"."""
        if path not in self.next:
            return _UNTRIED_END
        return max(0, 1 - float(self.next[path] @ self.openings.pieces.continues_a_word))

    def goes_on(self, path: Tokens) -> float:
        """The probability of all the path's tokens but the first."""
        chance = 1.0
        for place, token in enumerate(path[1:], 1):
            row = self.next.get(path[:place])
            chance *= _UNTRIED_STEP if row is None else float(row[token])
        return chance

    def leads(self, start: str) -> Iterator[tuple[str, Tokens, float]]:
        """Words or their beginnings that the network would write, given the first letters."""
        pieces, lead = self.openings.pieces, self.openings.lead
        for path, row in self.next.items():
            text, wanted = pieces.decode(path), lead + start
            if not (wanted.startswith(text.lower()) or text.lower().startswith(wanted)):
                continue
            if path and not WORD.fullmatch(text.removeprefix(lead)):
                continue
            reached = float(self.next[()][path[0]]) * self.goes_on(path) if path else 1
            if rest := wanted[len(text) :]:
                tokens = pieces.starting_with(rest)
                best = tokens[largest(row[tokens], _LEADS)] if len(tokens) else tokens
            else:
                best = (row * pieces.continues_a_word).argmax(axis=0, keepdims=True)
            if path and not rest:
                yield text.removeprefix(lead), path, reached
            for token in best.tolist():
                written, longer = (text + pieces.texts[token]).removeprefix(lead), (*path, token)
                if longer not in self.next and WORD.fullmatch(written):
                    yield written, longer, reached * float(row[token])


class Shares:
    """Each first token's probability, shared among the words that it begins by an n-gram's odds.

    `small` and `capital` are the chances of the letters typed, for a word that begins so.
    """

    def __init__(self, outlook: Outlook, ngram: Floats, small: float = 1, capital: float = 1):
        openings, self._ngram = outlook.openings, ngram
        self._openings = openings
        fit = np.where(openings.pieces.is_capitalised, np.float32(capital), np.float32(small))
        self._first = outlook.next[()] * fit
        self._claimed = openings.by_token(ngram)
        self._lift = self._first / (self._claimed + np.float32(1e-20))

    def lifts(self) -> Floats:
        """For every word, how many times likelier the network finds it than the n-gram does."""
        return self._openings.by_word(self._lift)

    def probabilities(self, outlook: Outlook, ids: Ids, forms: Sequence[str]) -> Floats:
        """A row for each word and a column for each of its casings; exact where it was tried."""
        first = self._openings.first[ids]
        found = (self._ngram[ids, None] * CLAIMS * self._lift[first]).astype(float)
        tried = [path[0] for path in outlook.next if len(path) == 1]
        for word in np.flatnonzero(
            np.isin(first, tried).any(axis=1) | (ids == UNKNOWN_ID)
        ).tolist():
            ways = casings(forms[word])
            for column, written in enumerate(ways):
                path = outlook.tokens(written)
                if written in ways[:column]:
                    found[word, column] = 0
                elif path[:1] in outlook.next:
                    rest = outlook.goes_on(path) * outlook.ends(path)
                    found[word, column] = self._first[path[0]] * rest
                elif ids[word] == UNKNOWN_ID:
                    claim = _UNKNOWN_CLAIM * CLAIMS[column]
                    share = claim / (claim + self._claimed[path[0]])
                    found[word, column] = self._first[path[0]] * share * _UNTRIED_STEP
        return found
