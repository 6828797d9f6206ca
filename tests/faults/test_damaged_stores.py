"""Whatever has become of a stored file, it is used or it is refused in words."""

import io
import json
import random
import sqlite3
import zipfile
from contextlib import closing, suppress
from dataclasses import asdict, replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.drafts import Draft, DraftFolder, abandoned_drafts
from assistant.engine import Engine
from assistant.errors import AssistantError
from assistant.jobs import shelf
from assistant.language.storage import load_model, save_model
from assistant.language.weights import PaperWeights
from assistant.messages import messages_path, recent_messages
from assistant.neural import installation
from assistant.paths import home
from assistant.personal.exchange import export_profile, import_profile
from assistant.personal.profile import Phrase, profile_path
from assistant.settings import Settings, read_settings, settings_path
from assistant.training.adding import add_documents
from assistant.training.options import Options

ODD_VALUES = [
    *[None, True, -1, 0, 10**30, 10**400, -0.5, 1e308, float("nan")],
    *["", " ", "x\0y", "\ud800", "\x1b[2J", [], [[]], ["\ud800"], [0], {}, {"a": None}],
]
TOO_DEEP = b"[" * 100_000


def places_in(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(min(len(value), 15)):
            yield from places_in(value[key], (*path, key))


def spoiled(whole, count):
    """As JSON, each time with one value replaced or removed."""
    rng, places = random.Random(0), list(places_in(whole))[1:]
    for _ in range(count):
        part = copy = json.loads(json.dumps(whole))
        *parents, last = rng.choice(places)
        for parent in parents:
            part = part[parent]
        if rng.random() < 0.1:
            del part[last]
        else:
            part[last] = rng.choice(ODD_VALUES)
        yield json.dumps(copy).encode()


def use(engine):
    for before, after in [("", ""), ("The sky is ", ""), ("I feed b", " at noon"), ("omw", "")]:
        assert all(offer.encode() for offer in engine.suggest(before, after))
    engine.learn("I feed Biscotto at noon.")


@pytest.fixture(scope="module")
def members(sky, tmp_path_factory):
    added = add_documents(sky, [("I feed Biscotto at noon.", 1)], Options("mine"))
    path = tmp_path_factory.mktemp("model") / "whole.model"
    save_model(replace(added, paper_weights=PaperWeights(0.5, (1.0,), (1.0,))), path)
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def is_refused(members, path):
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    shelf.describe(path)
    try:
        model = load_model(path)
    except AssistantError:
        return True
    use(Engine(model))
    use(Engine(replace(model, paper_weights=None)))
    return False


def npy(array):
    file = io.BytesIO()
    np.save(file, array)
    return file.getvalue()


@pytest.mark.filterwarnings("ignore::RuntimeWarning")  # an absurd weight overflows
def test_a_model_with_a_wrong_value(members, tmp_path, rounds):
    assert not is_refused(members, tmp_path / "m")
    for manifest in [TOO_DEEP, *spoiled(json.loads(members["model.json"]), rounds)]:
        is_refused(members | {"model.json": manifest}, tmp_path / "m")


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_a_model_with_a_wrong_array(members, tmp_path, rounds):
    rng, names = random.Random(0), [name for name in members if name.endswith(".npy")]
    for _ in range(rounds):
        name = rng.choice(names)
        array = np.load(io.BytesIO(members[name]))
        wrong = [array[1:], array[None], array[..., ::-1], array.astype(str), array.astype(float)]
        wrong += [array * 0, array * 100, -array.astype(int), array.sum(), array * np.nan]
        is_refused(members | {name: npy(rng.choice(wrong))}, tmp_path / "m")


def test_a_model_runs_no_code(members, tmp_path):
    class Trap:
        def __reduce__(self):
            return open, (str(tmp_path / "sprung"), "w")

    pickled = npy(np.array([Trap()]))
    assert is_refused(members | {"statistics/counts.npy": pickled}, tmp_path / "m")
    assert not (tmp_path / "sprung").exists()


@settings(max_examples=10)
@given(text=st.lists(st.sampled_from(["a ", "b ", "Cé ", ". ", "1 ", "\n", "ﬁ’s "]), max_size=9))
def test_whatever_training_makes_is_taken_for_sound(trained_on, tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "tiny.model"
    save_model(trained_on("a " + "".join(text), dimensions=2, history=1), path)
    use(Engine(load_model(path)))


@pytest.fixture
def taught(sky):
    with closing(Engine(sky, profile=profile_path())) as engine:
        engine.learn("I feed Biscotto at noon. The sky is grey.")
        engine.profile.save_phrase(Phrase("on my way", "omw"))
        export_profile(engine.profile, Settings(), home() / "profile.json")
    return json.loads((home() / "profile.json").read_bytes())


def test_a_profile_with_a_wrong_value(sky, taught, tmp_path, rounds):
    for data in [TOO_DEEP, *spoiled(taught, 2 * rounds)]:
        (tmp_path / "profile.json").write_bytes(data)
        engine = Engine(sky)
        try:
            import_profile(engine.profile, tmp_path / "profile.json")
        except AssistantError:
            assert engine.profile.words() == []
        use(engine)


@pytest.mark.parametrize(
    "damage",
    [
        "DROP TABLE phrases",
        "DELETE FROM clock",
        "UPDATE clock SET tokens = 'many'",
        "UPDATE words SET form = x'00'",
        "UPDATE words SET form = CAST(x'ff' AS TEXT)",
        "UPDATE sequences SET uses = 'often'",
        "UPDATE sequences SET weight = 'heavy' WHERE context != ''",
        "UPDATE sequences SET weight = -1",
    ],
)
def test_a_store_with_wrong_contents_is_set_aside(sky, taught, damage):
    with closing(sqlite3.connect(profile_path(), isolation_level=None)) as database:
        database.execute(damage)
    messages = []
    with closing(Engine(sky, profile=profile_path(), warn=messages.append)) as engine:
        use(engine)
    (aside,) = home().glob("*damaged*.sqlite")
    assert [aside.name in message for message in messages] == [True]


def test_a_store_with_a_changed_byte(sky, taught, rounds):
    whole, rng = profile_path().read_bytes(), random.Random(0)
    filled = [place for place, byte in enumerate(whole) if byte]
    for _ in range(rounds):
        damaged = bytearray(whole)
        damaged[rng.choice(filled)] ^= 1 << rng.randrange(8)
        profile_path().write_bytes(damaged)
        with closing(Engine(sky, profile=profile_path())) as engine, suppress(AssistantError):
            use(engine)


def test_settings_with_a_wrong_value(rounds):
    whole = {"version": 1, "__class__": 1, **asdict(Settings(recent_files=("a",)))}
    for data in [TOO_DEEP, *spoiled(json.loads(json.dumps(whole)), 10 * rounds)]:
        settings_path().write_bytes(data)
        with suppress(AssistantError):
            read = read_settings()
            bytes.fromhex(read.window_geometry)
            for path in (read.model, *read.recent_files):
                with suppress(OSError):
                    (home() / path).stat()


def test_messages_with_a_wrong_value(rounds):
    for data in [TOO_DEEP, *spoiled({"version": 1, "messages": ["Hello"]}, rounds)]:
        messages_path().write_bytes(data)
        with suppress(AssistantError):
            assert all(isinstance(message, str) for message in recent_messages())


def test_a_draft_gives_back_its_text_whatever_became_of_its_header(rounds):
    (folder := DraftFolder()).write(Draft("my words"))
    folder.release()
    (file,) = home().glob("drafts/*/draft")
    header = json.loads(file.read_bytes().splitlines()[0])
    del header["version"]
    for data in [b"", b"\xff{", TOO_DEEP, *spoiled(header, rounds)]:
        file.write_bytes(data + b"\nmy words")
        [(folder, draft)] = abandoned_drafts()
        folder.release()
        assert draft.text.endswith("my words")
        with suppress(OSError):
            (home() / draft.origin.path).stat()


def test_a_neural_folder_with_a_wrong_manifest(tmp_path, rounds):
    for name in installation.FILES:
        (tmp_path / name).write_text(name)
    installation.seal(tmp_path, installation.Shape(2, 2, 1, 4, 1e4, 1e-5, 0))
    manifest = tmp_path / "manifest.json"
    for data in [TOO_DEEP, *spoiled(json.loads(manifest.read_bytes()), rounds)]:
        manifest.write_bytes(data)
        with suppress(AssistantError):
            assert installation.verified_shape(tmp_path).layers >= 0
