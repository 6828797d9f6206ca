"""Nothing but a result or an `AssistantError` comes out of the parsers, whatever goes in."""

import gzip
import io
import json
import lzma
import random
import tarfile
import zipfile
from contextlib import suppress

import pytest

from assistant.cli.serve import serve
from assistant.engine import Engine
from assistant.errors import AssistantError
from assistant.evaluation.question_files import read_questions
from assistant.text.documents import open_text, save_text
from assistant.text.word_files import docx_bytes, docx_text
from assistant.text.word_lists import read_word_list

PIECES = [
    *"\n\r\t ,;|\"'[]()<>-_#*`\0\x1b\x85\u2028\ufeffé²٣İ😀",
    *["_____", "1)", "2.", "a)", "1b)", "<s>", "</s>", "answer", "question", "word", "-\n", "0"],
]
QUIZZES = [
    ("1) I _____ it.\na) saw\nb) cat\n2) A _____ sat.\na) saw\nb) cat", "1) [a] saw\n2) b"),
    ("1a) I [saw] it.\n1b) I [cat] it.", "1a) I [saw] it."),
    ("".join(f"<s> I {word} it </s>\n" for word in "vwxyz"), "<s> I v it </s>"),
    ("id,question,a,b\n1,I _____ it.,saw,cat\n", "id,answer\n1,a"),
]
PROSE = (
    "# A title\n\n" + "The sky is blue. It was a *long* day, and <b>we</b> went to an exam-\n" * 5
)


def mangled(rng, whole, pieces):
    for _ in range(rng.randrange(4)):
        start = rng.randrange(len(whole) + 1)
        whole = whole[:start] + rng.choice(pieces) + whole[start + rng.choice([0, 0, 1, 5]) :]
    return whole


def with_changed_bytes(rng, data):
    changed = bytearray(data)
    for _ in range(rng.randint(1, 3)):
        changed[rng.randrange(len(data))] = rng.choice([0, 255, rng.randrange(256)])
    return bytes(changed)


def tarred(members):
    file = io.BytesIO()
    with tarfile.open(fileobj=file, mode="w") as archive:
        for name, data in members.items():
            member = tarfile.TarInfo(name)
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return file.getvalue().rstrip(b"\0") + bytes(512)


@pytest.fixture
def rng():
    return random.Random(0)


def test_questions(tmp_path, rng, rounds):
    for _ in range(5 * rounds):
        for name, text in zip(["questions.txt", "answers.txt"], rng.choice(QUIZZES), strict=True):
            (tmp_path / name).write_bytes(mangled(rng, text, PIECES).encode())
        with suppress(AssistantError):
            for question in read_questions(tmp_path).questions:
                assert question.answer < len(question.options)


def test_word_lists(tmp_path, rng, rounds):
    for _ in range(5 * rounds):
        text = mangled(rng, "Title\nnote,word\nfriend,Zoë\n", PIECES)
        (tmp_path / "list.csv").write_bytes(text.encode())
        with suppress(AssistantError):
            assert all(word[0].isalpha() for word in read_word_list(tmp_path / "list.csv"))


def test_prose(texts_in, tmp_path, rng, rounds):
    for _ in range(3 * rounds):
        path, warnings = tmp_path / rng.choice(["a.txt", "a.md"]), []
        path.write_bytes(mangled(rng, PROSE, PIECES).encode())
        assert warnings if not texts_in(path, warnings) else not warnings


def test_archives(zipped, texts_in, tmp_path, rng, rounds):
    members = {"é/a.txt": b"Some words.", "b.gz": gzip.compress(b"More words.", mtime=0)}
    archives = {
        "a.zip": zipped(members),
        "a.tar": tarred(members),
        "a.txz": lzma.compress(tarred(members)),
    }
    for _ in range(5 * rounds):
        name, warnings = rng.choice(list(archives)), []
        (tmp_path / name).write_bytes(with_changed_bytes(rng, archives[name]))
        texts_in(tmp_path / name, warnings)
        assert all(warning.startswith("Skipped") for warning in warnings)


def test_no_archive_writes_anything(zipped, texts_in, tmp_path):
    (inner := tmp_path / "inner").mkdir()
    members = {"../up.txt": b"Up.", str(tmp_path / "absolute.txt"): b"Out."}
    (inner / "a.zip").write_bytes(zipped(members))
    (inner / "a.tar").write_bytes(tarred(members))
    before = set(tmp_path.rglob("*"))
    assert sorted(texts_in(inner, [])) == ["Out.", "Out.", "Up.", "Up."]
    assert set(tmp_path.rglob("*")) == before


def test_word_files(zipped, rng, rounds):
    whole = zipfile.ZipFile(io.BytesIO(docx_bytes("One\ttwo\nthree")))
    parts = {name: whole.read(name) for name in ("_rels/.rels", "word/document.xml")}
    tags = [b"<w:p>", b"</w:p>", b"<w:p/>", b"<w:del/>", b"<w:t>x</w:t>", b"&amp;", b"\xff", b""]
    for _ in range(5 * rounds):
        name = rng.choice(list(parts))
        for data in [
            with_changed_bytes(rng, zipped(parts)),
            zipped(parts | {name: mangled(rng, parts[name], tags)}),
        ]:
            with suppress(AssistantError):
                assert isinstance(docx_text(data), str)


def test_requests(sky, rng, rounds):
    lines = []
    for _ in range(5 * rounds):
        before, after = (mangled(rng, "The sky is", [*PIECES, "\ud83d"]) for _ in range(2))
        request = {"op": rng.choice(["suggest", "learn"]), "before": before, "after": after}
        line = json.dumps(request | {"text": before}).encode()
        lines.append(line if rng.random() < 0.7 else with_changed_bytes(rng, line))
    requests, replies = b"\n".join([*lines, b"[" * 100_000, b"9" * 5000]), io.BytesIO()
    serve(Engine(sky), io.BytesIO(requests), replies, slots=5)
    assert len([json.loads(line) for line in replies.getvalue().splitlines()]) == len(
        requests.split(b"\n")
    )


def test_any_document_that_opens_is_saved_as_the_same_bytes(tmp_path, rng, rounds):
    path, opened = tmp_path / "letter.txt", 0
    for _ in range(3 * rounds):
        encoding = rng.choice(["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252", "shift_jis"])
        data = mangled(rng, PROSE + "Zoë’s 日本", PIECES).encode(encoding, "ignore")
        path.write_bytes(data := rng.choice([data, with_changed_bytes(rng, data)]))
        with suppress(AssistantError):
            file = open_text(path)
            opened += 1
            assert save_text(file, file.text + "!").text == file.text + "!"
            save_text(file, file.text)
        assert path.read_bytes() == data
    assert opened > rounds
