import random

import pytest

from assistant.language.storage import save_model

PLACES = {"kitchen": "cook oven soup", "harbour": "pilot boat rope", "garden": "farmer rose seed"}


@pytest.fixture(scope="session")
def story_model(storyteller, tmp_path_factory):
    path = tmp_path_factory.mktemp("models") / "stories.model"
    save_model(storyteller, path)
    return str(path)


@pytest.fixture
def quiz(tmp_path):
    """Writes 30 questions on the stories, or the rows given."""

    def write(rows=None):
        rng = random.Random(0)
        if rows is None:
            rows = [
                f"The {nouns[0]} saw the {nouns[1]} and the {nouns[2]} in the _____.,"
                f"{','.join(rng.sample(list(PLACES), 3))},{place}"
                for place in rng.choices(list(PLACES), k=30)
                for nouns in [rng.sample(PLACES[place].split(), 3)]
            ]
        (tmp_path / "quiz.csv").write_text("\n".join(["question,a,b,c,answer", *rows]))
        return tmp_path / "quiz.csv"

    return write
