"""Failures that the user can understand and act on."""


class AssistantError(Exception):
    """Its message names the cause in plain words, and is shown as it is."""


def reason(error: Exception) -> str:
    """The cause alone, without the number and path that Python adds to a system error."""
    return getattr(error, "strerror", None) or str(error) or type(error).__name__
