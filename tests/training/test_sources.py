import bz2
import gzip
import lzma
import shutil
import textwrap

import docx
import pytest

from assistant import limits
from assistant.progress import Progress
from assistant.training.sources import Source, read_sources

PARAGRAPHS = [
    "The café on the corner wasn’t open when we got there, so we walked along the river to the old"
    " bridge and back again, talking about Zoë and her plans for the summer. It was nearly noon.",
    "By then a queue had formed outside the door, and we joined the end of it without a word,"
    " because neither of us could face the thought of going home with no coffee at all.",
]
TEXT = "\n".join(PARAGRAPHS)
WRAPPED = "\n\n".join(textwrap.fill(paragraph, 60) for paragraph in PARAGRAPHS)


def read(path):
    warnings = []
    texts = [text for text, _ in read_sources([Source(path)], Progress(warn=warnings.append))]
    return [line for text in texts for line in text.splitlines() if line], warnings


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.txt", TEXT.encode("utf-8-sig")),
        ("a.txt", TEXT.replace("\n", "\r\n").encode("cp1252")),
        ("a.txt", TEXT.replace("\n", "\r").encode("utf-16")),
        ("wrapped", WRAPPED.encode()),
        ("A.TXT.GZ", gzip.compress(TEXT.encode(), mtime=0)),
        ("a.bz2", bz2.compress(TEXT.encode())),
        ("a.txt.xz", lzma.compress(TEXT.encode())),
        ("a.md", WRAPPED.replace("river", "[*river*](http://x.org)").encode() + b"\n\n    code()"),
        (
            "book.txt",
            "Licence\n*** START OF THE PROJECT GUTENBERG EBOOK A ***\n"
            f"{WRAPPED}\n\n*** END OF THE PROJECT GUTENBERG EBOOK A ***\nLicence".encode(),
        ),
        ("unpacked.txt.gz", TEXT.encode()),
        ("soft.txt", WRAPPED.replace("we\nwalked", "we wal\xad\nked").encode()),
        ("guitar.tar.txt", TEXT.encode()),
        ("b.md", f"---\ntitle: A\n---\n<p>{PARAGRAPHS[0]}</p>\n\n{PARAGRAPHS[1]}".encode()),
        ("old.txt", f"Licence\n*END*THE SMALL PRINT! FOR ETEXTS*END*\n\n{WRAPPED}".encode()),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_however_it_was_saved_the_prose_is_the_same(tmp_path, name, data):
    (tmp_path / name).write_bytes(data)
    assert read(tmp_path / name) == (PARAGRAPHS, [])


@pytest.mark.parametrize("kind", ["zip", "tar", "gztar", "xztar"])
def test_archives_of_folders(tmp_path, kind):
    folder = tmp_path / "writing"
    (folder / "inner").mkdir(parents=True)
    (folder / ".notes").write_text("Hidden")
    (folder / "a.txt").write_text(PARAGRAPHS[0], encoding="utf-8")
    document = docx.Document()
    document.add_paragraph(PARAGRAPHS[1])
    document.save(folder / "inner" / "b.docx")
    archive = tmp_path / shutil.make_archive(tmp_path / "all", kind, folder)
    assert read(archive) == read(folder) == (PARAGRAPHS, [])


def test_a_list_of_short_phrases_is_not_run_together(tmp_path):
    phrases = ["i want a drink", "call the nurse", "open the window", "turn me over", "call mum"]
    (tmp_path / "phrases.txt").write_text("\n".join(phrases))
    assert read(tmp_path) == (phrases, [])


def test_what_cannot_be_read_is_named_and_the_rest_is_kept(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "SOURCE", 5000)
    bad = {
        "bomb.gz": gzip.compress(b"a " * 5000),
        "cut.xz": lzma.compress(TEXT.encode())[:50],
        "fake.docx": b"text",
        "fake.zip": b"text",
        "photo.png": b"\x89PNG\r\n\x1a\n" + bytes(range(256)),
    }
    for name, data in {**bad, "good.txt": TEXT.encode()}.items():
        (tmp_path / name).write_bytes(data)
    lines, warnings = read(tmp_path)
    assert lines == PARAGRAPHS
    for name, warning in zip(bad, warnings, strict=True):
        assert name in warning


def test_words_broken_at_the_margin_are_rejoined_and_compounds_keep_their_hyphen(tmp_path):
    (tmp_path / "a.txt").write_text(
        "It was the first example that we saw. Then came another exam-\n"
        "ple of the same kind, and it was better than the very well-\n"
        "known one that they had shown to us in the days before that."
    )
    [paragraph], _ = read(tmp_path)
    assert "another example of" in paragraph
    assert "very well-known one" in paragraph


def test_colour_codes_and_soft_hyphens_are_not_parts_of_words(tmp_path):
    (tmp_path / "a.txt").write_bytes("\x1b[1;32mGood\x1b[0m morn\xading".encode())
    assert read(tmp_path) == (["Good morning"], [])


@pytest.mark.parametrize(("packing", "name"), [("gztar", "a.tar"), ("tar", "a.tgz")])
def test_a_tar_is_read_however_a_browser_has_named_it(tmp_path, packing, name):
    (tmp_path / "inside").mkdir()
    (tmp_path / "inside" / "a.txt").write_bytes(TEXT.encode())
    shutil.move(shutil.make_archive(tmp_path / "b", packing, tmp_path / "inside"), tmp_path / name)
    assert read(tmp_path / name) == (PARAGRAPHS, [])
