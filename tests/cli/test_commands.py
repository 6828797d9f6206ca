import json
from pathlib import Path

import pytest

from assistant.__main__ import main
from assistant.cli.arguments import parse
from assistant.language.storage import load_model


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("page.txt").write_text("The sky is blue. The blue is a color.")


def test_no_command_means_the_window():
    assert (parse([]).command, parse([]).file) == (None, None)
    assert (parse(["letter.txt"]).command, parse(["letter.txt"]).file) == (None, Path("letter.txt"))


def test_train_then_evaluate(capsys):
    assert main(["train", "page.txt=2", "absent.txt", "--output", "m"]) == 0
    assert "Skipped absent.txt" in capsys.readouterr().err
    assert load_model(Path("m")).record["sources"][0] == {"name": "page.txt", "weight": 2}

    Path("test.txt").write_text("The sky is blue, Zed")
    assert main(["evaluate", "typing", "test.txt", "--model", "m", "--slots", "9", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    # A key each for four words, two for the comma and its space, and three for the unknown word.
    assert (result["keys"], result["characters"], result["saved_percent"]) == (9, 20, 55)
    assert result["corpus"] == "page.txt"


def test_a_model_is_not_tuned_or_questioned_on_what_it_has_read(capsys):
    main(["train", "page.txt", "--history", "2", "--output", "m"])
    for command in ["evaluate gaps page.txt", "tune typing page.txt --output tuned"]:
        assert main([*command.split(), "--model", "m"]) == 1
        assert "was trained on page.txt" in capsys.readouterr().err
    Path("other.txt").write_text("A color is the sky.")
    assert main(["tune", "typing", "other.txt", "--model", "m", "--output", "tuned"]) == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("train absent --output m.model", "no usable text"),
        ("train page.txt=lots --output m.model", "must be a number"),
        ("train page.txt=0 --output m.model", "weight"),
        ("train page.txt --output absent/m.model", "no such folder"),
        ("train page.txt --output page.txt", "will not be overwritten"),
        ("train page.txt --add-to-bundled --history 9 --output m.model", "only from nothing"),
        ("evaluate gaps page.txt --csv page.txt", "will not be overwritten"),
        ("evaluate typing absent", "no usable text"),
        ("serve --model page.txt", "not a Typing Assistant model"),
    ],
)
def test_a_failure_names_its_cause_and_changes_no_file(arguments, cause, capsys):
    Path("m.model").write_text("old")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert main(arguments.split()) == 1
    assert cause in capsys.readouterr().err
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_a_mistyped_command_is_not_taken_for_a_new_file(capsys):
    with pytest.raises(SystemExit):
        parse(["trian"])
    assert "Did you mean train?" in capsys.readouterr().err
    assert parse(["train.txt"]).file == Path("train.txt")
