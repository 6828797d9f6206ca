"""The token with which each word of the hybrid's vocabulary begins."""

import numpy as np

from assistant.language.arrays import Floats, Ids
from assistant.language.vocabulary import FIRST_WORD_ID, Vocabulary
from assistant.neural.pieces import Pieces

# A word's claim on the first token of each of its `casings`. Few words are written in capitals.
CLAIMS = np.array([1, 1, 0.02], np.float32)
_BATCH = 2000  # words, between which other threads get their turn


def casings(form: str) -> tuple[str, str, str]:
    small = form.lower()
    return small, form[0].upper() + form[1:] if form == small else form, form.upper()


class Openings:
    """For words that follow `lead`, which is a space or nothing."""

    def __init__(self, pieces: Pieces, vocabulary: Vocabulary, lead: str) -> None:
        from scipy.sparse import csr_array

        self.pieces, self.lead = pieces, lead
        forms = vocabulary.forms
        self.first = np.zeros((len(forms), len(CLAIMS)), np.int32)
        for start in range(FIRST_WORD_ID, len(forms), _BATCH):
            written = [casing for form in forms[start : start + _BATCH] for casing in casings(form)]
            self.first[start : start + _BATCH] = self._first_tokens(written).reshape(-1, 3)
        claims = np.tile(CLAIMS, (len(forms), 1))
        claims[:FIRST_WORD_ID] = 0
        rows = np.arange(0, claims.size + 1, len(CLAIMS), dtype=np.int32)
        self._claims = csr_array(
            (claims.ravel(), self.first.ravel(), rows), shape=(len(forms), len(pieces.texts))
        )
        self._claimants = self._claims.T

    def by_token(self, of_words: Floats) -> Floats:
        """For each token, the total over the words that it begins."""
        return self._claimants @ of_words

    def by_word(self, of_tokens: Floats) -> Floats:
        """For each word, the total over the tokens that begin it."""
        return self._claims @ of_tokens

    def _first_tokens(self, words: list[str]) -> Ids:
        # One call for them all is many times quicker. A digit is a token that joins with nothing.
        (separator,) = self.pieces.encode("0")
        tokens = np.array(self.pieces.encode("".join(f"0{self.lead}{word}" for word in words)))
        return tokens[np.flatnonzero(tokens == separator) + 1]
