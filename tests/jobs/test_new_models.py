import json
from dataclasses import replace

import pytest

from assistant.engine import Engine, open_model
from assistant.errors import AssistantError
from assistant.jobs.evaluating import Material, evaluate_questions
from assistant.jobs.reproducing import reproduce_paper
from assistant.jobs.training import train_model
from assistant.jobs.tuning import set_by_hand, tune_model
from assistant.language.addition import share_on_page
from assistant.language.weights import PaperWeights
from assistant.paths import sample
from assistant.progress import Progress
from assistant.text.tokens import tokenize
from assistant.training.options import Options, TuningOptions
from assistant.training.sources import Source


@pytest.fixture(scope="module")
def added(tmp_path_factory):
    output = tmp_path_factory.mktemp("added") / "mine.model"
    return train_model([Source(sample("train"))], output, Options(), True, compare_with="")


def test_added_documents_are_learned_and_english_is_not_forgotten(added, engine):
    mine = Engine.load(str(added.path))
    assert "allotment" in mine.suggest("We went down to the al")
    assert "allotment" not in engine.suggest("We went down to the al")
    everyday = added.comparisons[-1]
    assert everyday.after_percent > everyday.before_percent - 1
    assert added.corpus == "modern English + train.txt"


def test_text_withheld_for_the_comparison_is_in_the_final_model(added):
    assert len(added.comparisons) == 2
    assert added.words == sum(
        map(str.isalpha, "".join(t[0] for t in tokenize(sample("train").read_text())))
    )


def test_the_weight_of_added_documents_follows_the_page(added):
    model = open_model(str(added.path))
    alike, unlike = (
        share_on_page(model.addition, model.statistics, tokenize(page))
        for page in [
            "I planted runner beans in the raised beds at the allotment",
            "Our quarterly figures show strong growth across European markets despite rising"
            " interest rates, according to analysts who follow these companies closely",
        ]
    )
    assert alike > 3 * unlike


def test_progress_only_moves_forward(tmp_path, stories, story_model):
    (tmp_path / "page").write_text(stories[:8_000])
    steps = []
    progress = Progress(lambda _, done: steps.append(round(done, 6)))
    train_model(
        [Source(tmp_path / "page")], tmp_path / "m", Options(), False, story_model, progress
    )
    assert steps == sorted(steps)
    assert (steps[0], steps[-1]) == (0, 0.95)


def test_tuning_on_questions_leaves_the_typing_weights(story_model, storyteller, quiz, tmp_path):
    epochs, questions = [], Material(quiz(), True)
    output, options = tmp_path / "tuned.model", TuningOptions(epochs=7)
    tune_model(story_model, questions, output, options, None, Progress(plot=epochs.append))
    tuned = open_model(str(output))
    assert len(epochs) == 7
    assert epochs[-1]["error"] < epochs[0]["error"]
    assert tuned.bar_weights == storyteller.typing_weights
    assert tuned.completion_weights.strength["same sentence"] == epochs[-1]["same sentence"]
    with pytest.raises(AssistantError, match="tuned on these questions"):
        evaluate_questions(str(output), questions, options, stored_weights=True)


def test_tuning_on_text_with_a_shorter_history(story_model, stories, tmp_path):
    (tmp_path / "text").write_text(stories[:3000])
    options = TuningOptions(history=1)
    tune_model(story_model, Material(tmp_path / "text", False), tmp_path / "m", options)
    strength = open_model(str(tmp_path / "m")).bar_weights.strength
    assert strength["word 2 before"] == 0 != strength["word 1 before"]


def test_weights_set_by_hand_drive_the_bar_and_can_be_scored(story_model, quiz, tmp_path):
    weights, output = PaperWeights(0.0, (1.5,), (0.5,)), tmp_path / "m"
    set_by_hand(story_model, weights, output)
    assert open_model(str(output)).bar_weights == weights
    report = evaluate_questions(str(output), Material(quiz(), True), TuningOptions("paper"), True)
    assert not report.cross_validated
    with pytest.raises(AssistantError, match="α"):
        set_by_hand(story_model, replace(weights, alpha=2), output)


def test_the_papers_experiments_run_on_any_books(stories, quiz, tmp_path):
    (tmp_path / "books.txt").write_text(stories[:20_000])
    questions = quiz(["The cook saw the oven in the _____.,kitchen,garden,boat,a"] * 5)
    result = reproduce_paper(tmp_path / "out", tmp_path / "books.txt", questions)
    assert "trained on books.txt" in result.summary
    numbers = json.loads(result.numbers.read_text())
    assert [each["history"] for each in numbers["histories"]] == list(range(2, 16))
    assert numbers["histories"][-1]["latent_percent"] == 100
    assert len({run[0]["α"] for run in numbers["epochs"]}) == 5
    assert [path.read_bytes()[1:4] for path in result.figures.values()] == [b"PNG"] * 4
