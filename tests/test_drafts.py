import os
import subprocess
import sys

import pytest

from assistant.drafts import Draft, DraftFolder, Origin, abandoned_drafts

WRITE_AND_WAIT = """
from assistant.drafts import Draft, DraftFolder
folder = DraftFolder()
folder.write(Draft("unsaved"))
print(flush=True)
input()
"""


def abandon(draft):
    folder = DraftFolder()
    folder.write(draft)
    folder.release()


def abandoned_texts():
    found = list(abandoned_drafts())
    for folder, _ in found:
        folder.release()
    return [draft.text for _, draft in found]


def test_a_draft_comes_back_whole():
    draft = Draft("\n😀\u00a0two\nlines\n", 3, Origin("/letters/é.txt", "abc"))
    abandon(draft)
    [(_, found)] = abandoned_drafts()
    assert found == draft


def test_a_draft_is_abandoned_only_once_its_process_is_killed():
    command = [sys.executable, "-c", WRITE_AND_WAIT]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        assert abandoned_texts() == []
        process.kill()
    assert abandoned_texts() == ["unsaved"]


def test_only_one_window_can_take_an_abandoned_draft():
    abandon(Draft("mine"))
    [(folder, _)] = abandoned_drafts()
    assert abandoned_texts() == []
    folder.release()


def test_the_newest_comes_first(home):
    abandon(Draft("old"))
    os.utime(next(home.glob("drafts/*/draft")), (1, 1))
    abandon(Draft("new"))
    assert abandoned_texts() == ["new", "old"]


def test_a_newer_draft_is_left_where_it_is(home):
    abandon(Draft("text"))
    [file] = home.glob("drafts/*/draft")
    file.write_bytes(content := file.read_bytes().replace(b'"version": 1', b'"version": 2'))
    assert abandoned_texts() == []
    assert file.read_bytes() == content


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such permissions")
def test_only_the_owner_can_read_a_draft(home):
    abandon(Draft("private"))
    [file] = home.glob("drafts/*/draft")
    assert [path.stat().st_mode & 0o077 for path in (file, *file.parents[:2])] == [0, 0, 0]


def test_discarding_leaves_nothing_and_the_folder_can_be_used_again(home):
    folder = DraftFolder()
    folder.write(Draft("first"))
    folder.discard()
    assert list(home.glob("drafts/*")) == []
    folder.write(Draft("second"))
    assert abandoned_texts() == []
    assert folder.read() == Draft("second")
