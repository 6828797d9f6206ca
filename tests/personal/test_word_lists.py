import pytest

from assistant.personal.word_lists import read_word_list
from assistant.text.word_files import docx_bytes


@pytest.mark.parametrize(
    "text",
    ["Mary Smith\nAlice", "folic acid\naspirin", "cat\nword\ndog", "otter vole " * 20_000],
    ids=["names", "medicines", "no heading", "one long line"],
)
def test_no_entry_is_taken_for_a_title(tmp_path, text):
    (tmp_path / "list.txt").write_text(text)
    assert set(read_word_list(tmp_path / "list.txt")) == set(text.split())


def test_a_list_typed_in_word(tmp_path):
    (tmp_path / "list.docx").write_bytes(docx_bytes("otter\nZoë"))
    assert read_word_list(tmp_path / "list.docx") == ["otter", "Zoë"]
