import hashlib
import shutil
import threading
from dataclasses import replace
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from assistant.errors import AssistantError
from assistant.evaluation.question_files import read_questions
from assistant.jobs.downloads import HOLMES, MSR, Download, download


@pytest.fixture
def served(tmp_path, monkeypatch):
    """A stand-in for the challenge's archive, on loopback."""
    for member, text in zip(MSR.unpack, ["1) A _____.\na) cat\nb) if", "1) [a] cat"], strict=True):
        (tmp_path / "tree" / member).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "tree" / member).write_text(text)
    archive = tmp_path / shutil.make_archive(
        tmp_path / "msr", "gztar", tmp_path / "tree", MSR.unpack[0].split("/")[0]
    )
    checksums = {archive.name: hashlib.sha256(archive.read_bytes()).hexdigest()}
    monkeypatch.setattr(Download, "checksums", checksums)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield replace(MSR, address=f"http://127.0.0.1:{server.server_port}/"), archive, server
        server.shutdown()


def test_a_download_is_unpacked_and_then_needs_no_server(served):
    wanted, archive, _ = served
    assert not wanted.is_complete
    assert read_questions(download(wanted)).questions[0].options == ("cat", "if")
    archive.unlink()
    assert download(wanted) == wanted.folder
    assert wanted.is_complete


def test_a_changed_file_is_refused_and_not_kept(served):
    wanted, archive, _ = served
    archive.write_bytes(b"something else")
    with pytest.raises(AssistantError, match="checksum"):
        download(wanted)
    assert list(wanted.folder.iterdir()) == []


def test_a_missing_file_and_no_connection_have_their_own_messages(served):
    wanted, archive, server = served
    archive.unlink()
    with pytest.raises(AssistantError, match="would not send"):
        download(wanted)
    server.shutdown()
    server.server_close()
    with pytest.raises(AssistantError, match="online"):
        download(wanted)


def test_every_book_has_a_checksum():
    assert [len(checksum) for checksum in HOLMES.checksums.values()] == [64] * 521
