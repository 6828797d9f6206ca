"""Text around the caret in, ranked suggestions out. Only here do the parts meet."""

from assistant.engine.engine import Engine, open_model

__all__ = ["Engine", "open_model"]
