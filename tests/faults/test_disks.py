"""Kills, full disks, links and modes."""

import os
import stat
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest

from assistant.atomic import replacing
from assistant.drafts import Draft, DraftFolder, abandoned_drafts
from assistant.engine import Engine
from assistant.errors import AssistantError
from assistant.language.storage import save_model
from assistant.messages import keep_message
from assistant.personal.exchange import export_profile
from assistant.personal.profile import profile_path
from assistant.settings import Settings, store_settings
from assistant.text.documents import open_text, save_text
from assistant.text.word_lists import read_word_list

resource = pytest.importorskip("resource", reason="Windows has no such limits, pipes or modes")

DIE_WHILE_WRITING = """
import os, pathlib, sys
from assistant.atomic import replacing
with replacing(pathlib.Path(sys.argv[1])) as file:
    file.write(b"half of my letter")
    file.flush()
    os._exit(0)
"""


@pytest.fixture
def letter(tmp_path):
    (path := tmp_path / "letter.txt").write_text("Dear Ann")
    return path


@contextmanager
def full_disk():
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (4, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def die_while_writing(path):
    subprocess.run([sys.executable, "-c", DIE_WHILE_WRITING, path], check=True)


def test_the_next_save_removes_what_a_kill_left_but_not_what_is_being_written(letter):
    die_while_writing(letter)
    assert letter.read_text() == "Dear Ann"
    assert len(list(letter.parent.iterdir())) == 2
    with replacing(other := letter.with_name("other.txt")):
        save_text(open_text(letter), "Dear Bo")
    assert set(letter.parent.iterdir()) == {letter, other}


def test_half_of_a_first_draft_is_removed(home):
    (folder := home / "drafts" / "one").mkdir(parents=True)
    die_while_writing(folder / "draft")
    assert list(abandoned_drafts()) == []
    assert not folder.exists()


def test_a_full_disk_changes_no_file(letter, home, sky):
    (drafts := DraftFolder()).write(Draft("old"))
    store_settings(slots=3)
    keep_message("old")
    before = {path: path.read_bytes() for path in [*home.rglob("*.json"), letter]}
    for write in [
        lambda: save_text(open_text(letter), "Dear Annabel"),
        lambda: drafts.write(Draft("newer")),
        lambda: store_settings(slots=4),
        lambda: keep_message("newer"),
        lambda: save_model(sky, letter),
        lambda: export_profile(Engine(sky).profile, Settings(), letter),
    ]:
        with pytest.raises((AssistantError, OSError), match="too large"), full_disk():
            write()
    assert {path: path.read_bytes() for path in before} == before
    assert drafts.read() == Draft("old")
    assert not [*home.rglob("*.unfinished"), *letter.parent.glob("*.unfinished")]


def test_learning_goes_on_once_there_is_room_again(sky):
    with closing(Engine(sky, profile=profile_path())) as engine:
        engine.learn("otters")
        with pytest.raises(AssistantError, match="Cannot use your words"), full_disk():
            engine.learn("badgers")
        engine.learn("voles")
        assert {word.key for word in engine.profile.words()} == {"otters", "voles"}


def test_saving_keeps_a_link_and_the_mode(letter):
    letter.chmod(0o640)
    (link := letter.with_name("link.txt")).symlink_to(letter.name)
    save_text(open_text(link), "Dear Bo")
    assert link.is_symlink()
    assert (letter.read_text(), stat.S_IMODE(letter.stat().st_mode)) == ("Dear Bo", 0o640)


def test_a_pipe_or_a_loop_of_links_is_neither_read_nor_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    (loop := tmp_path / "loop").symlink_to("loop")
    for path, cause in [(pipe, "not a file"), (loop, "symbolic links")]:
        with pytest.raises(OSError, match=cause), replacing(path):
            pass
        with pytest.raises(AssistantError, match=cause):
            read_word_list(path)
    assert pipe.is_fifo()
