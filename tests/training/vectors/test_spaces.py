"""Word vectors as a part of the hybrid."""

import random
import subprocess
import sys
import threading

import numpy as np
import pytest

from assistant.engine import Engine
from assistant.errors import AssistantError
from assistant.language import paper, related
from assistant.language.prediction import Prediction
from assistant.language.storage import load_model, save_model
from assistant.progress import Progress
from assistant.text.context import gap_between
from assistant.training.options import SEMANTICS, Options
from assistant.training.train import train

pytest.importorskip("numba")

HARBOUR = {"sailor", "pilot", "boat", "anchor", "rope", "tide", "mast", "harbour"}
QUICK = {"dimensions": 12, "threads": 1, "word_order": "none"}


@pytest.fixture(scope="module")
def orderly(trained_on):
    """Which of two names comes first decides the last word. Only their places tell."""
    rng = random.Random(0)
    fillers = [first + second for first in "bdfgklm" for second in "aeiou"]
    lines = [
        f"{names} {' '.join(rng.sample(fillers, 4))} {last} {sequel}."
        for names, last, sequel in rng.choices(
            [("ann bob", "north", "cold"), ("bob ann", "south", "warm")], k=3000
        )
    ]
    return trained_on("\n".join(lines), semantics="cbow", dimensions=12, threads=1, passes=20)


@pytest.mark.parametrize("negatives", [0, 5])
@pytest.mark.parametrize("semantics", SEMANTICS[1:])
def test_words_of_one_subject_lie_together(trained_on, stories, semantics, negatives):
    model = trained_on(stories, semantics=semantics, negatives=negatives, **QUICK)
    assert set(related.neighbours(model.statistics, "anchor", 5)) <= HARBOUR


def test_threads_share_the_work(trained_on, stories):
    model = trained_on(stories * 3, semantics="cbow", **QUICK | {"threads": 2})
    assert set(related.neighbours(model.statistics, "anchor", 5)) <= HARBOUR


@pytest.mark.parametrize("semantics", ["cbow", "skipgram-or"])
def test_with_one_thread_a_seed_decides_the_model(trained_on, stories, tmp_path, semantics):
    def saved(seed):
        options = QUICK | {"word_order": "typing", "passes": 1, "seed": seed}
        save_model(trained_on(stories[:20_000], semantics=semantics, **options), tmp_path / "m")
        return (tmp_path / "m").read_bytes()

    assert saved(1) == saved(1) != saved(2)


def test_the_vectors_predict_by_place(orderly):
    statistics = orderly.statistics
    north_and_south = statistics.vocabulary.ids(["north", "south"])

    def lead(before, after=""):
        evidence = Prediction(statistics, gap_between(before, after)).evidence(north_and_south)
        north, south = evidence["vectors around" if after else "vectors before"]
        return north - south

    assert lead("ann bob ba de fi go ") > 1 > -1 > lead("bob ann ba de fi go ")
    assert lead("ka ka ba de fi go ", " cold.") > lead("ka ka ba de fi go ", " warm.") + 1


def test_a_saved_model_suggests_by_place(orderly, tmp_path):
    save_model(orderly, tmp_path / "m")
    engine = Engine(load_model(tmp_path / "m"))
    assert engine.suggest("ann bob ba de fi go ")[0] == "north"
    assert engine.suggest("bob ann ba de fi go ")[0] == "south"


def test_stop_words_count_for_nothing_in_the_papers_recipe_yet_have_neighbours(trained_on, stories):
    statistics = trained_on(stories, semantics="skipgram", **QUICK).statistics
    the, boat = np.split(statistics.vocabulary.ids(["the", "boat"]), 2)
    assert paper.similarity(statistics.semantics, the, boat) == 0
    assert related.neighbours(statistics, "the")


def test_topic_words_that_cannot_be_used_are_named_once(stories):
    warnings = []
    words = ["Boat", "zeppelin", "otter"]
    options = Options(semantics="cbow-or", topic_words=words, **QUICK)
    train([(f"An otter swam.\n{stories}", 1)], options, Progress(warn=warnings.append))
    assert [[word for word in words if word in each] for each in warnings] == [
        ["zeppelin"],
        ["otter"],
    ]


def test_topic_words_change_the_space(trained_on, stories):
    one, other = (
        trained_on(stories[:20_000], semantics="cbow-or", topic_words=[word], **QUICK)
        for word in ("boat", "the")
    )
    assert (one.statistics.semantics.coordinates != other.statistics.semantics.coordinates).any()


@pytest.mark.parametrize("semantics", ["cbow", "skipgram-or"])
@pytest.mark.parametrize("text", ["Hello", "Yes. Yes. Yes.", "The sky is blue."])
def test_the_shortest_texts_train(trained_on, semantics, text):
    model = trained_on(text, semantics=semantics, dimensions=12)
    assert Engine(model).suggest(text[:2])[0] == text.split()[0].rstrip(".")


def test_progress_rises_on_the_callers_thread_and_can_stop_training(stories):
    steps, threads = [], threading.active_count()

    def report(stage, done):
        if stage == "Learning word vectors":
            steps.append((threading.current_thread(), done))
            if len(steps) == 10:
                raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        train([(stories, 1)], Options(semantics="cbow-or", **QUICK), Progress(report))
    reporters, shares = zip(*steps, strict=True)
    assert set(reporters) == {threading.current_thread()}
    assert (np.diff(shares) > 0).all()
    assert threading.active_count() <= threads


def test_without_numba_the_error_comes_before_any_reading(monkeypatch):
    monkeypatch.setitem(sys.modules, "numba", None)
    unread = map(pytest.fail, ["The text was read."])
    with pytest.raises(AssistantError, match=r"needs numba.*“vectors” extra"):
        train(unread, Options(semantics="skipgram"))


def test_without_numba_all_else_works(orderly, tmp_path):
    save_model(orderly, tmp_path / "m")
    script = """
import sys
sys.modules["numba"] = sys.modules["llvmlite"] = None
import assistant.cli.train, assistant.cli.vectors
from assistant.engine import Engine
from assistant.training.train import Options, train
train([("The sky is blue.", 1)], Options())
print(Engine.load(sys.argv[1]).suggest("ann bob ba de fi go ")[0])
"""
    command = [sys.executable, "-c", script, tmp_path / "m"]
    assert subprocess.check_output(command, text=True).strip() == "north"
