"""What is past a limit is refused before it is held in memory."""

import bz2
import gzip
import io
import json
import struct
import tracemalloc
import zipfile
from contextlib import contextmanager

import pytest

from assistant import limits
from assistant.cli.serve import serve
from assistant.engine import Engine
from assistant.errors import AssistantError
from assistant.evaluation.question_files import read_questions
from assistant.language.storage import load_model
from assistant.personal.exchange import import_profile
from assistant.personal.profile import Profile
from assistant.text.documents import import_text, open_text
from assistant.text.word_files import docx_bytes
from assistant.text.word_lists import read_word_list

FILLER = b"a " * (10 * limits.MEGABYTE)


@contextmanager
def little_memory():
    tracemalloc.start()
    try:
        yield
        assert tracemalloc.get_traced_memory()[1] < 10 * limits.MEGABYTE
    finally:
        tracemalloc.stop()


@pytest.fixture(scope="module")
def bombs(zipped):
    one = zipped({"a.txt": FILLER})
    with zipfile.ZipFile(io.BytesIO(docx_bytes(""))) as empty:
        links = {"_rels/.rels": empty.read("_rels/.rels")}
    word_file = zipped(links | {"word/document.xml": FILLER})
    return {
        "a.gz": gzip.compress(FILLER) * 3,
        "a.tbz2": bz2.compress(bytes(len(FILLER))) * 3,
        "many.zip": zipped(dict.fromkeys(["model.json", "b.txt", "c.txt"], FILLER)),
        "nested.zip": zipped(dict.fromkeys(["a.zip", "b.zip", "c.zip"], one)),
        "letters.zip": zipped(dict.fromkeys(["a.docx", "b.docx", "c.docx"], word_file)),
        "a.docx": zipped(links | {"word/document.xml": FILLER * 3}),
    }


@pytest.mark.parametrize("name", ["a.gz", "a.tbz2", "many.zip", "nested.zip", "letters.zip"])
def test_an_archive_is_limited_in_total(bombs, texts_in, tmp_path, name):
    (tmp_path / name).write_bytes(bombs[name])
    with little_memory():
        assert texts_in(tmp_path / name, warnings := []) == []
    assert ["limit of 50 MB" in warning for warning in warnings] == [True]


@pytest.mark.parametrize(("name", "read"), [("many.zip", load_model), ("a.docx", import_text)])
def test_so_are_models_and_word_files(bombs, tmp_path, name, read):
    (tmp_path / name).write_bytes(bombs[name])
    with little_memory(), pytest.raises(AssistantError, match="Unpacked, it is larger"):
        read(tmp_path / name)


@pytest.mark.parametrize("method", [zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2])
def test_a_zip_that_understates_a_size_is_not_unpacked(texts_in, tmp_path, method):
    with zipfile.ZipFile(path := tmp_path / "a.zip", "w", method) as archive:
        archive.writestr("a.txt", bytes(len(FILLER)))
    path.write_bytes(path.read_bytes().replace(*(struct.pack("<I", n) for n in (len(FILLER), 9))))
    with little_memory():
        assert texts_in(path, warnings := []) == []
    assert warnings


def test_a_small_source_takes_little_memory_however_tightly_it_packs(texts_in, tmp_path):
    (tmp_path / "a.gz").write_bytes(gzip.compress(b"Again. " * 1000))
    with little_memory():
        assert texts_in(tmp_path, []) == [" ".join(["Again."] * 1000)]


@pytest.mark.parametrize(
    ("limit", "read"),
    [
        ("DOCUMENT", open_text),
        ("WORD_FILE", import_text),
        ("WORD_LIST", read_word_list),
        ("QUESTIONS", read_questions),
        ("PROFILE", lambda path: import_profile(Profile(None), path)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_large_file_is_refused_unread(tmp_path, limit, read):
    with (tmp_path / "large").open("wb") as file:
        file.truncate(getattr(limits, limit) + 1)
    with little_memory(), pytest.raises(AssistantError, match="larger than the limit"):
        read(tmp_path / "large")


def test_no_more_than_a_document_is_learned_at_once(sky):
    request, reply = {"op": "learn", "text": "a" * (limits.DOCUMENT + 1)}, io.BytesIO()
    serve(Engine(sky), io.BytesIO(json.dumps(request).encode()), reply, slots=5)
    assert "limit of 5 MB" in json.loads(reply.getvalue())["error"]
