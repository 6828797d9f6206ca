"""Values from a JSON file that anything may have happened to."""

import json
import os
from typing import Any


def parse_json(data: bytes) -> Any:
    """None if it is not JSON."""
    try:
        return json.loads(data)
    except (ValueError, RecursionError):
        return None


def is_path(value: object) -> bool:
    """Whether the system can so much as look for a file of this name."""
    try:
        return isinstance(value, str) and b"\0" not in os.fsencode(value)
    except UnicodeError:
        return False
