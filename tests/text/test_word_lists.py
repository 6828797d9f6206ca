import pytest

from assistant.text.word_files import docx_bytes
from assistant.text.word_lists import read_word_list


@pytest.mark.parametrize(
    "text",
    [
        "Mary Smith\nAlice",
        "Zyrtec tablets\nAddison's disease\naspirin",
        "cat\nword\ndog",
        "otter vole " * 20_000,
    ],
    ids=["names", "medicines", "no heading", "one long line"],
)
def test_no_entry_is_taken_for_a_title(tmp_path, text):
    (tmp_path / "list.txt").write_text(text)
    assert set(read_word_list(tmp_path / "list.txt")) == set(text.split())


def test_a_list_typed_in_word(tmp_path):
    (tmp_path / "list.docx").write_bytes(docx_bytes("otter\nZoë"))
    assert read_word_list(tmp_path / "list.docx") == ["otter", "Zoë"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "otter\nZoë\ncafé\n",
        "My word list\r\n\r\n otter \r\nZoë\r\ncafé",
        "otter, Zoë, café",
        "otter,an animal\nZoë,a friend\ncafé,a place",
        "Spellings for March;\n;\nNote;Word\nanimal;otter\nfriend;Zoë\nplace;café",
        "1\totter\n2\tZoë\n3\tcafé",
    ],
    ids=range(6),
)
def test_word_lists_as_people_save_them(tmp_path, text, encoding):
    (tmp_path / "list.csv").write_bytes(text.encode(encoding))
    assert read_word_list(tmp_path / "list.csv") == ["otter", "Zoë", "café"]
