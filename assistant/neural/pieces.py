"""The network's tokens, which are words, pieces of words and marks."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
import regex

from assistant.language.arrays import Ids
from assistant.text.tokens import LINE_BREAKS

Tokens = tuple[int, ...]

# The network has read mostly straight apostrophes and plain line ends.
_PLAIN = str.maketrans({"’": "'", "\xa0": " "} | dict.fromkeys(LINE_BREAKS, "\n"))
_HALF_A_CHARACTER = regex.compile("[\ud800-\udfff]")
_GOES_ON = regex.compile(r"'?[\p{L}\ufffd]")  # U+FFFD is some bytes of a letter


class Pieces:
    def __init__(self, path: Path) -> None:
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_str(path.read_text(encoding="utf-8")).compile()
        self.texts = [self.decode([token]) for token in range(self._tokenizer.get_vocab_size())]
        self.continues_a_word = np.array([bool(_GOES_ON.match(t)) for t in self.texts], np.float32)
        self.is_capitalised = np.array([text.lstrip()[:1].isupper() for text in self.texts])
        folded = [text.lower() for text in self.texts]
        self._order = np.array(sorted(range(len(folded)), key=folded.__getitem__))
        self._sorted = sorted(folded)
        self.of_word = lru_cache(4096)(self.encode)

    def encode(self, text: str) -> Tokens:
        """Text that looks like one of the model's control tokens is still only text."""
        plain = _HALF_A_CHARACTER.sub("\ufffd", text.replace("\r\n", "\n").translate(_PLAIN))
        encoded = self._tokenizer.encode(
            plain, add_special_tokens=False, encode_special_tokens=True
        )
        return tuple(encoded.ids)

    def decode(self, tokens: Sequence[int]) -> str:
        return str(self._tokenizer.decode(tokens))

    def ahead_of_word(self, before: str) -> tuple[Tokens, str]:
        """The tokens up to a word, and the space, if any, that will be part of its first token."""
        lead = " " if before[-1:].translate(_PLAIN) == " " else ""
        # How white space is cut depends on what follows it, so a word is stood in.
        tokens, stand_in = self.encode(before + "x"), self.of_word(lead + "x")
        if tokens[-len(stand_in) :] == stand_in:
            return tokens[: -len(stand_in)], lead
        return self.encode(before.removesuffix(lead)), lead

    def starting_with(self, letters: str) -> Ids:
        """The tokens that begin with these small letters, in either case."""
        first = bisect_left(self._sorted, letters)
        return self._order[first : bisect_left(self._sorted, letters + "\U0010ffff", first)]
