import pytest

from assistant.evaluation.typist import read_lines


@pytest.mark.parametrize(
    ("most", "lines"),
    [(2, ["One two"]), (3, ["One two three."]), (4, ["One two three.", "Four five."])],
)
def test_a_limit_takes_whole_paragraphs_unless_one_alone_exceeds_it(tmp_path, most, lines):
    (tmp_path / "text.txt").write_text("One two three.\n\nFour five.\n\nSix.\n")
    assert read_lines(tmp_path / "text.txt", most, print) == lines
