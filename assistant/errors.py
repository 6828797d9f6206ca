"""Failures that the user can understand and act on."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

NOT_A_FILE = "It is a folder or a device, not a file"

# Control characters, which a terminal obeys, and the stand-ins for a name's undecodable bytes.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


class AssistantError(Exception):
    """Its message names the cause in plain words, and is shown as it is."""

    def __init__(self, message: str) -> None:
        super().__init__(printable(message))


def printable(line: str) -> str:
    """Safe to show, whatever names or parts of files it quotes."""
    return line if line.isprintable() else _UNPRINTABLE.sub("\ufffd", line)


def reason(error: Exception) -> str:
    """The cause alone, without the number and path that Python adds to a system error."""
    if isinstance(error, MemoryError):
        return "There is not enough memory"
    return getattr(error, "strerror", None) or str(error) or type(error).__name__


@contextmanager
def failing_as(failure: str) -> Iterator[None]:
    """Gives whatever the system or the input refuses as the cause of this `failure`."""
    try:
        yield
    except (AssistantError, OSError, MemoryError) as error:
        raise AssistantError(f"{failure}: {reason(error)}") from error
