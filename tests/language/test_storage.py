import ast
import json
import random
import time
import zipfile
from dataclasses import replace

import numpy as np
import pytest

from assistant.errors import AssistantError
from assistant.language import storage
from assistant.language.storage import load_model, save_model


@pytest.fixture
def path(sky, tmp_path):
    save_model(sky, tmp_path / "sky.model")
    return tmp_path / "sky.model"


def test_a_loaded_model_saves_as_the_same_bytes(path, tmp_path):
    save_model(load_model(path), tmp_path / "again.model")
    assert (tmp_path / "again.model").read_bytes() == path.read_bytes()


def test_threads_take_turns_at_pythons_parser(path, monkeypatch):
    parse, inside, crowds = ast.literal_eval, [], []

    def parse_slowly(header):
        inside.append(header)
        time.sleep(0.002)
        crowds.append(len(inside))
        inside.pop()
        return parse(header)

    monkeypatch.setattr(ast, "literal_eval", parse_slowly)
    load_model(path)
    assert set(crowds) == {1}


def test_a_cut_file_is_called_damaged(path):
    path.write_bytes(path.read_bytes()[:-200])
    with pytest.raises(AssistantError, match="damaged or cut short"):
        load_model(path)


def test_a_changed_byte_is_noticed_or_harmless(path, tmp_path):
    whole, rng, noticed = path.read_bytes(), random.Random(0), 0
    for _ in range(150):
        damaged = bytearray(whole)
        damaged[rng.randrange(len(whole))] ^= 1 << rng.randrange(8)
        path.write_bytes(damaged)
        try:
            save_model(load_model(path), tmp_path / "again.model")
        except AssistantError:
            noticed += 1
        else:
            assert (tmp_path / "again.model").read_bytes() == whole
    assert noticed > 50


def test_a_newer_model_asks_for_an_update(tmp_path):
    with zipfile.ZipFile(tmp_path / "new.model", "w") as archive:
        archive.writestr("model.json", json.dumps({"format": storage.FORMAT, "version": 99}))
    with pytest.raises(AssistantError, match="newer"):
        load_model(tmp_path / "new.model")


def test_other_files_are_not_taken_for_models(tmp_path):
    (tmp_path / "letter").write_text("Dear all")
    np.savez(tmp_path / "arrays.npz", a=[1])
    for name in ["letter", "arrays.npz"]:
        with pytest.raises(AssistantError, match="not a Typing Assistant model"):
            load_model(tmp_path / name)
    with pytest.raises(AssistantError, match="Cannot open"):
        load_model(tmp_path / "absent")


def test_an_interrupted_save_leaves_the_old_model_whole(path, storyteller, monkeypatch):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    before = path.read_bytes()
    monkeypatch.setattr(np, "save", interrupt)
    with pytest.raises(KeyboardInterrupt):
        save_model(storyteller, path)
    assert path.read_bytes() == before
    assert list(path.parent.iterdir()) == [path]


def test_a_model_that_is_mostly_empty_vectors_is_not_taken_for_a_bomb(sky, tmp_path):
    empty = np.zeros((len(sky.statistics.vocabulary), 3_000_000), np.int8)
    topics = replace(sky.statistics.topics, coordinates=empty)
    save_model(replace(sky, statistics=replace(sky.statistics, topics=topics)), tmp_path / "m")
    assert load_model(tmp_path / "m").statistics.topics.coordinates.shape == empty.shape
