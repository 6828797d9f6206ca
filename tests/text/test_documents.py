import codecs
import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant import limits
from assistant.errors import AssistantError
from assistant.text.documents import TextFile, changed_on_disk, moved, open_text, save_text

FRENCH = "Chère Zoé, le café était très bon à côté de l’hôtel. À bientôt, j’espère !"
RUSSIAN = "Дорогая Анна, спасибо за письмо. Мы приедем в субботу вечером."

lines = st.text(st.sampled_from("abé 😀\u00a0\t\u2028"), max_size=4)
ends = st.sampled_from(["\n", "\r\n", "\r", "\u2029"])
contents = st.builds(
    lambda ended, last: "".join(map("".join, ended)) + last,
    st.lists(st.tuples(lines, ends), max_size=6),
    lines,
)
encodings = st.sampled_from(["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])


@pytest.fixture(scope="module")
def opened(tmp_path_factory):
    def open_with(data):
        path = tmp_path_factory.getbasetemp() / "letter.txt"
        path.write_bytes(data)
        return open_text(path)

    return open_with


@given(content=contents, encoding=encodings)
def test_an_edit_that_is_taken_back_changes_no_byte(opened, content, encoding):
    data = f"\ufeff{content}".encode(encoding)
    file = opened(data)
    assert "\r" not in file.text
    assert "\ufeff" not in file.text
    save_text(save_text(file, file.text + "!"), file.text)
    assert file.path.read_bytes() == data


@given(content=contents, edited=st.lists(lines, min_size=1, max_size=6).map("\n".join))
def test_whatever_is_saved_opens_as_it_was_written(opened, content, edited):
    file = opened(codecs.BOM_UTF8 + content.encode())
    save_text(file, edited)
    assert open_text(file.path).text == edited


@pytest.mark.parametrize(
    ("text", "encoding"),
    [(FRENCH, "cp1252"), (FRENCH, "utf-8"), (FRENCH, "utf-16-le"), (RUSSIAN, "koi8-r")],
)
def test_an_edited_file_keeps_its_encoding_and_line_ends(opened, text, encoding):
    file = opened(f"{text}\r\n".encode(encoding))
    assert file.text == f"{text}\n"
    save_text(file, f"{text}\n{text}\n")
    assert file.path.read_bytes() == f"{text}\r\n{text}\r\n".encode(encoding)


def test_with_mixed_line_ends_each_line_keeps_its_own(opened):
    file = opened(b"one\r\ntwo\nthree\r\nfour\rfive\r\nend")
    save_text(file, "new\none\ntwo, edited\nthree\nfour\nend")
    assert file.path.read_bytes() == b"new\r\none\r\ntwo, edited\nthree\r\nfour\rend"


def test_deleting_between_a_return_and_a_line_feed_does_not_join_them(opened):
    file = opened(b"one\rtwo\nthree\n")
    save_text(file, "one\n\nthree\n")
    assert open_text(file.path).text == "one\n\nthree\n"


def test_a_character_that_the_encoding_lacks_turns_the_file_to_utf8(opened):
    saved = save_text(opened(FRENCH.encode("cp1252")), FRENCH + "😀")
    assert saved.encoding == "utf-8"
    assert saved.path.read_bytes() == f"{FRENCH}😀".encode()


def test_saving_under_another_name_keeps_the_format_and_the_original(opened, tmp_path):
    file = opened(codecs.BOM_UTF8 + b"one\r\n")
    save_text(moved(file, tmp_path / "copy.txt"), "one\ntwo\n")
    assert (tmp_path / "copy.txt").read_bytes() == codecs.BOM_UTF8 + b"one\r\ntwo\r\n"
    assert file.path.read_bytes() == codecs.BOM_UTF8 + b"one\r\n"


def test_a_change_on_disk_is_told_by_content_and_not_by_time(opened):
    file = opened(b"some text")
    os.utime(file.path, (0, 0))
    assert not changed_on_disk(file)
    file.path.write_bytes(b"same size")
    assert changed_on_disk(file)
    file.path.unlink()
    assert not changed_on_disk(file)


def test_a_file_that_appears_under_a_new_name_counts_as_changed(tmp_path):
    file = TextFile(tmp_path / "new.txt")
    file.path.write_text("someone was quicker")
    assert changed_on_disk(file)


def test_what_is_not_a_text_file_within_the_limit_is_refused(tmp_path):
    (tmp_path / "picture").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 4)
    with (tmp_path / "huge").open("wb") as huge:
        huge.truncate(limits.DOCUMENT + 1)
    for name, cause in [("picture", "not a text file"), ("huge", "5 MB"), (".", "folder")]:
        with pytest.raises(AssistantError, match=cause):
            open_text(tmp_path / name)


@pytest.mark.parametrize("kinds", [150, 20_000])
def test_a_long_file_with_mixed_line_ends_keeps_them(opened, kinds):
    data = b"".join(b"%d%s" % (n % kinds, b"\n" if n % 7 else b"\r\n") for n in range(30_000))
    file = opened(data)
    save_text(file, f"x{file.text[:-1]}y\n")
    assert file.path.read_bytes() == b"x" + data[:-1] + b"y\n"
