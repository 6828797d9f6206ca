"""A word's neighbours in a model's semantic space, laid out for drawing."""

from contextlib import closing

from assistant.engine import Engine
from assistant.errors import AssistantError
from assistant.language.related import Place, word_map
from assistant.personal.profile import profile_path
from assistant.progress import SILENT, Progress
from assistant.text.tokens import key

NEIGHBOURS = 20


def map_word(
    model: str, word: str, offer_obscenities: bool = False, progress: Progress = SILENT
) -> list[Place]:
    """The word comes first. Whatever the bar would not offer is left off."""
    progress.step("Opening the model")
    engine = Engine.load(
        model, offer_obscenities=offer_obscenities, profile=profile_path(), warn=progress.warn
    )
    with closing(engine):
        places = word_map(engine.model.statistics, key(word), NEIGHBOURS, engine.knowledge.banned())
    if not places:
        raise AssistantError(f"This model has no meaning for “{word}”. Try another word.")
    return places
