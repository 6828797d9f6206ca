import csv
import io
import sys
from dataclasses import replace

import pytest

from assistant.__main__ import main
from assistant.evaluation.typing_report import export_keys_saved
from assistant.evaluation.typist import KeysSaved
from assistant.language.storage import save_model

FORMULAS = ["=1+1", "+x", "-x", "@x"]
TITLE_SETTER = "\x1b]0;owned\x07\x9b2J"


def cells_in(path):
    return {cell for row in csv.reader(path.read_text("utf-8-sig").splitlines()) for cell in row}


@pytest.mark.parametrize("formula", FORMULAS)
def test_no_exported_cell_is_a_formula(sky, tmp_path, monkeypatch, formula):
    monkeypatch.chdir(tmp_path)
    save_model(replace(sky, name=formula), tmp_path / "m")
    rows = [f"{formula}{n},{formula} is _____ .,blue,{formula},a\n" for n in range(5)]
    (tmp_path / "quiz.csv").write_text("".join(["id,question,a,b,answer\n", *rows]))
    assert main(["evaluate", "msr", "quiz.csv", "--model=m", "--stored", "--csv=one.csv"]) == 0
    export_keys_saved(KeysSaved(formula, 1, 1, 1, 1), f" {formula}", 5, tmp_path / "two.csv")
    for name in ("one.csv", "two.csv"):
        cells = cells_in(tmp_path / name)
        assert f"'{formula}" in cells
        assert not any(cell.lstrip().startswith(formula) for cell in cells)


def test_names_cannot_work_the_terminal(sky, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    save_model(replace(sky, name=TITLE_SETTER), tmp_path / "m")
    (tmp_path / "page.txt").write_text("A color is the sky.")
    main(["evaluate", "typing", "page.txt", "--model=m"])
    main(["evaluate", "typing", TITLE_SETTER, "--model=m"])
    said = "".join(capsys.readouterr())
    assert said.count("owned") == 3
    assert not set(said) & set("\x1b\x07\x9b")


def test_a_terminal_that_lacks_a_letter_still_gets_the_result(sky, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(output := io.BytesIO(), "cp1252"))
    save_model(replace(sky, name="λόγος \udcff"), tmp_path / "m")
    (page := tmp_path / "page.txt").write_text("A color is the sky.")
    assert main(["evaluate", "typing", str(page), "--model", str(tmp_path / "m")]) == 0
    assert rb"trained on: \u03bb" in output.getvalue()
