import pytest

from assistant.engine import Engine
from assistant.personal.profile import profile_path


@pytest.fixture
def start(engine):
    """Starts the engine on the test's profile, as often as a test likes."""
    started = []

    def start(path=None, **options):
        started.append(Engine(engine.model, profile=path or profile_path(), **options))
        return started[-1]

    yield start
    for each in started:
        each.close()
