"""The last messages that were written, so that one can be used again."""

import json
from pathlib import Path

from assistant.atomic import replacing
from assistant.errors import AssistantError, failing_as, reason
from assistant.paths import home
from assistant.stored import parse_json

VERSION = 1
KEPT = 12  # as many as fit in a menu of large rows on a small screen


def messages_path() -> Path:
    return home() / "messages.json"


def recent_messages() -> list[str]:
    """Newest first."""
    try:
        stored = parse_json(messages_path().read_bytes())
    except FileNotFoundError:
        return []
    except OSError as error:
        raise AssistantError(f"The recent messages cannot be read: {reason(error)}.") from error
    match stored:
        case {"version": int(version)} if version > VERSION:
            raise AssistantError("The recent messages are from a newer Typing Assistant.")
        case {"version": int(), "messages": list(texts)} if all(isinstance(t, str) for t in texts):
            return texts
    raise AssistantError(f"The recent messages are damaged. Delete {messages_path()} to go on.")


def keep_message(text: str) -> None:
    """A store that cannot be read is an error, and is left as it is."""
    texts = [*dict.fromkeys([text, *recent_messages()])][:KEPT]
    with failing_as("The message cannot be kept"):
        home().mkdir(parents=True, exist_ok=True)
        with replacing(messages_path(), private=True) as file:
            file.write(json.dumps({"version": VERSION, "messages": texts}).encode())
