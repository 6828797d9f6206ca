"""The one tokenizer, for training, typing and evaluation.

Text is cut at white space into chunks, and a chunk's tokens depend on that chunk alone. So training
reads each distinct chunk once, and typing needs only the chunks near the caret.
"""

import unicodedata
from functools import lru_cache
from itertools import chain

import regex

BOUNDARY = "<s>"  # between sentences
NUMBER = "<n>"
UNKNOWN = "<?>"  # an address, a code, or a word that a model lacks
PUNCTUATION = (",", ";", ":", "-", "—", "…", "(", ")", '"', "/")
MARKS = (BOUNDARY, NUMBER, UNKNOWN, *PUNCTUATION)  # every token that is not a word

APOSTROPHES = "'’"
LINE_BREAKS = "\n\r\v\f\x85\u2028\u2029"

# Marks and joiners are parts of words in Hindi, Persian and decomposed accents.
_LETTERS = r"\p{L}[\p{L}\p{M}\u200c\u200d]*"
WORD = regex.compile(rf"{_LETTERS}(?:[{APOSTROPHES}]{_LETTERS})*")

_TOKEN = regex.compile(
    rf"(?P<word>{WORD.pattern})|(?P<number>\d+(?:[.,:]\d+)*)|\.{{2,}}|--+|[,;:\-–—…()\"“”/]"
)
_SAME_MARK = {"--": "—", "–": "—", "..": "…", "“": '"', "”": '"'}
# No model may pick words out of an address or a password, nor letters out of "p.m.".
_NOT_WORDS = regex.compile(
    r"://|\bwww\.|\w\.\p{L}{2,}/"
    r"|\p{L}\d|\d\p{L}+\d|[\p{L}\d][!?#$%^&*+=@~|\\]+[\p{L}\d]|[#$%^]\p{L}|\p{L}[!?]*[#$%^]"
    r"|(?<!\p{L})\p{L}\.\p{L}\."
)
_FULL_STOP = regex.compile(r"(?:[?!؟।۔。]|(?<!\.)\.)[\"'”’»)\]*_]*$")
_ABBREVIATION = regex.compile(
    r"(?<![\p{L}\d'’])(?:(?i:mrs?|ms|mx|dr|prof|st|mt|jr|sr|capt|sgt|lt|messrs"
    r"|vs|cf|etc|approx|dept|inc|ltd|tel|vol|feb|aug|sept|oct|nov|dec)|Fig|Jan"
    r"|(?:\p{L}\.)+\p{L}|(?!I)\p{Lu})\.$"
)
_LONGEST_RUN = 1000  # normalising a run of accents takes time by the square of its length
_OFTEN_SKIPPED = regex.compile(r"['\u0300-\u036f]")


def chunks(text: str) -> list[str]:
    """The runs between white space, and each line break."""
    found: list[str] = []
    for line in text.splitlines(keepends=True):
        found += line.split()
        if line[-1] in LINE_BREAKS:
            found.append("\n")
    return found


def chunk_tokens(chunk: str) -> list[str]:
    """A chunk's words, as they are written, and marks."""
    if chunk.isalpha():
        return [chunk]
    if chunk == "\n":
        return [BOUNDARY]
    found = [UNKNOWN] if _NOT_WORDS.search(chunk) else list(map(_token, _TOKEN.finditer(chunk)))
    if _FULL_STOP.search(chunk) and not _ABBREVIATION.search(chunk):
        found.append(BOUNDARY)
    return found


def _token(match: regex.Match[str]) -> str:
    if match["word"]:
        return match["word"] if len(match["word"]) <= _LONGEST_RUN else UNKNOWN
    return NUMBER if match["number"] else _SAME_MARK.get(match[0][:2], match[0])


# The text near the caret is read again at every word.
recent_chunk_tokens = lru_cache(maxsize=4096)(chunk_tokens)


def tokenize(text: str) -> list[str]:
    return list(chain.from_iterable(map(recent_chunk_tokens, chunks(text))))


def is_word(token: str) -> bool:
    return token[0].isalpha()


def count_words(text: str) -> int:
    """Words as a writer counts them: "well-known" and "3.14" are one each, a lone dash none."""
    return sum(chunk.isalnum() or any(map(str.isalnum, chunk)) for chunk in text.split())


def key(word: str) -> str:
    """What all ways of writing one word share, whatever its capitals and kind of apostrophe."""
    return unicodedata.normalize("NFKC", word).lower().replace("’", "'")


def bare(word_key: str) -> str:
    """A key without its apostrophes and accents, which cost extra keys and are often left out."""
    if word_key.isascii():
        return word_key.replace("'", "")
    return _OFTEN_SKIPPED.sub("", unicodedata.normalize("NFD", word_key.casefold()))
