"""Handing the user's own words to Qt, which would read "&" and "<" as marks."""

import html


def as_label(text: str) -> str:
    """For a button or a menu, where "&" marks a key and a tab starts the column of shortcuts."""
    return " ".join(text.split()).replace("&", "&&")


def as_tooltip(text: str) -> str:
    return f'<p style="white-space: pre-wrap">{html.escape(text)}</p>'
