"""Writing a suggested word the way that this writer would, here."""


def fitted(word: str, typed: str, starts_sentence: bool, apostrophe: str) -> str:
    """A word or phrase, given with its usual capitals, as a completion of `typed`."""
    word = word.replace("'", apostrophe)
    if typed.isupper() and sum(map(str.isupper, typed)) > 1 and not word.startswith(typed):
        return word.upper()
    has_own_capitals = not word.split()[0].islower()  # "iPhone" stays as it is
    if (starts_sentence or typed[:1].isupper()) and not has_own_capitals:
        return word[0].title() + word[1:]
    return word


def writers_apostrophe(before: str) -> str:
    """The kind that was used last."""
    return "’" if before.rfind("’") > before.rfind("'") else "'"
