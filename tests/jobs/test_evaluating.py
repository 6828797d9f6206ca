import csv
import json

import pytest

from assistant.errors import AssistantError
from assistant.evaluation.report import wilson_interval
from assistant.jobs.evaluating import Material, evaluate_questions
from assistant.paths import sample
from assistant.training.options import RECIPES, TuningOptions


def evaluate(model, path, recipe="full", **options):
    return evaluate_questions(model, Material(path, True), TuningOptions(recipe, **options))


@pytest.mark.parametrize("recipe", RECIPES)
def test_a_model_answers_what_its_corpus_teaches(story_model, quiz, recipe):
    report = evaluate(story_model, quiz(), recipe)
    assert report.accuracy_percent > 90
    assert (report.corpus, report.recipe) == ("a test", recipe)
    assert len(report.folds_percent) == 5


def test_each_component_is_scored_alone(story_model, quiz):
    alone = {part.name: part.alone_percent for part in evaluate(story_model, quiz()).components}
    assert alone["same sentence"] == 100
    assert alone["word frequency"] < 60


def test_a_question_is_never_scored_by_weights_that_saw_it(story_model, quiz):
    """The first fold's answers go against all the others', so only a leak would get them right."""
    asked = "The cook saw the oven and the soup in the _____.,kitchen,garden,,"
    rows = [asked + "garden"] * 2 + [asked + "kitchen"] * 8
    flipped = [asked + "kitchen"] * 10
    first, second = (evaluate(story_model, quiz(each)).questions for each in (rows, flipped))
    assert first[0].scores == second[0].scores
    assert first[-1].scores != second[-1].scores


@pytest.mark.parametrize("recipe", RECIPES)
@pytest.mark.parametrize("options", ["zebra,yak,emu,a", "zebra,oven,emu,a", "oven,OVEN,emu,a"])
def test_an_unknown_word_or_a_tie_is_never_right(story_model, quiz, recipe, options):
    assert (
        evaluate(story_model, quiz([f"The cook saw the _____.,{options}"]), recipe).accuracy_percent
        == 0
    )


def test_a_longer_history_needs_a_model_trained_for_it(story_model, quiz):
    with pytest.raises(AssistantError, match="history of 3"):
        evaluate(story_model, quiz(), history=4)


def test_generated_questions_work_offline_and_are_not_called_msr():
    report = evaluate_questions("", Material(sample("check"), False), TuningOptions("paper"))
    assert report.accuracy_percent > 40
    assert not report.is_msr
    assert "MSR" not in report.title
    assert {len(set(question.options)) for question in report.questions} == {5}


def test_exports_keep_text_as_text(story_model, quiz, tmp_path):
    report = evaluate(story_model, quiz(["=cook saw the _____.,oven,=1+1,@x,a"]))
    report.export(tmp_path / "out.csv")
    report.export(tmp_path / "out.json")
    (row,) = csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines())
    assert (row["question"][:2], row["b"], row["c"], row["chosen"]) == ("'=", "'=1+1", "'@x", "a")
    assert json.loads((tmp_path / "out.json").read_text())["accuracy_percent"] == 100


def test_the_interval_matches_a_worked_case():
    assert wilson_interval(50, 100) == (40.38, 59.62)
