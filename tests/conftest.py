import os
import random

import pytest
from hypothesis import settings

from assistant.engine import Engine
from assistant.training.options import Options
from assistant.training.train import train

os.environ["QT_QPA_PLATFORM"] = "offscreen"

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test can reach the real user's settings, drafts, models or menu."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("TYPING_ASSISTANT_HOME", str(folder))
    account = str(tmp_path_factory.mktemp("account"))
    for name in ("HOME", "USERPROFILE", "APPDATA", "XDG_DATA_HOME"):  # where a launcher would go
        monkeypatch.setenv(name, account)
    return folder


@pytest.fixture(scope="session")
def engine():
    """With the bundled model."""
    return Engine.load()


@pytest.fixture(scope="session")
def trained_on():
    """A model of exactly this text."""

    def model(text, **options):
        return train([(text, 1)], Options("a test", **options))

    return model


@pytest.fixture(scope="session")
def sky(trained_on):
    """The paper's two example sentences."""
    return trained_on("The sky is blue. The blue is a color.")


@pytest.fixture(scope="session")
def stories():
    """Seeded text in which a sentence's first noun decides its last, too far off for the n-gram."""
    rng = random.Random(1)
    subjects = {
        "kitchen": "cook baker oven bread soup flour spoon",
        "harbour": "sailor pilot boat anchor rope tide mast",
        "garden": "farmer grower rose seed spade hedge lawn",
    }
    verbs = ["saw", "found", "liked", "moved", "wanted", "lost", "kept", "showed"]
    lines = []
    for _ in range(2500):
        place, nouns = rng.choice(list(subjects.items()))
        first, *others = rng.sample(nouns.split(), 4)
        verb = rng.choice(verbs)
        lines.append(
            f"The {first} {verb} the {others[0]}, the {others[1]} and the {others[2]}"
            f" that was in the {place}."
        )
    return "\n".join(lines)


@pytest.fixture(scope="session")
def storyteller(trained_on, stories):
    return trained_on(stories, dimensions=4)
