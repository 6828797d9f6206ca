import os

import pytest

from assistant.errors import AssistantError
from assistant.jobs import shelf
from assistant.jobs.training import NewModel
from assistant.language.storage import load_model, save_model
from assistant.progress import SILENT


@pytest.fixture
def shelve(sky):
    def make(output, progress):
        save_model(sky, output)
        return NewModel(output, sky.name, 9, [])

    return lambda name: shelf.shelving(make, name).work(progress=SILENT).path


def names():
    return sorted(entry.name for entry in shelf.entries())


def test_a_shelved_model_is_listed_with_its_corpus(shelve):
    assert shelf.entries() == []
    path = shelve("Letters")
    [entry] = shelf.entries()
    assert (entry.path, entry.name, entry.corpus, entry.history) == (path, "Letters", "a test", 3)
    assert load_model(path).name == "a test"


def test_a_name_that_is_taken_gets_a_number(shelve):
    for _ in range(3):
        shelve("Letters")
    assert names() == ["Letters", "Letters (2)", "Letters (3)"]


@pytest.mark.parametrize("name", ["../../up", "CON", "<b>Zoë & 😀</b>", 'a:*?"|\\'])
def test_any_text_is_a_name_and_the_model_file_is_untouched(shelve, name):
    path = shelve("Letters")
    before = path.read_bytes()
    shelf.rename(path, name)
    assert names() == [name]
    assert path.read_bytes() == before


def test_a_blank_name_is_refused(shelve):
    with pytest.raises(AssistantError, match="needs a name"):
        shelf.rename(shelve("Letters"), " \n")
    assert names() == ["Letters"]


def test_deleting_leaves_nothing(shelve):
    shelf.delete(shelve("Letters"))
    assert not list(shelf.folder().iterdir())


def test_a_damaged_model_with_a_damaged_card_is_still_listed():
    shelf.folder().mkdir()
    (shelf.folder() / "old.model").write_bytes(b"PK\x03\x04 cut short")
    (shelf.folder() / "old.model.json").write_bytes(b"\xff")
    assert [(entry.name, entry.history) for entry in shelf.entries()] == [("old", 0)]


def test_sweeping_spares_the_work_of_a_living_window():
    living, dead = (shelf.folder() / f".{pid}.0123abcd.unfinished" for pid in (os.getpid(), 2**29))
    for workshop in (living, dead):
        workshop.mkdir(parents=True)
    shelf.sweep()
    assert list(shelf.folder().iterdir()) == [living]
