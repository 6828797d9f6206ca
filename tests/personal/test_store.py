import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from assistant.errors import AssistantError
from assistant.personal.exchange import export_profile, import_profile
from assistant.personal.profile import Phrase, profile_path
from assistant.settings import Settings

LEARNER = """
from assistant.personal.profile import Profile, profile_path
profile = Profile(profile_path())
for _ in range({times}):
    profile.learn("alpha beta")
    print(flush=True)
"""


def learner(times):
    return subprocess.Popen(
        [sys.executable, "-c", LEARNER.format(times=times)], stdout=subprocess.PIPE
    )


def uses(engine):
    return {word.key: word.uses for word in engine.profile.words()}


def test_two_programs_learning_at_once_lose_nothing(start):
    for process in [learner(150), learner(150)]:
        process.communicate()
        assert process.returncode == 0
    assert uses(start()) == {"alpha": 300, "beta": 300}


def test_a_kill_keeps_every_finished_lesson_and_no_half_of_one(start):
    with learner(10**6) as process:
        for _ in range(50):
            process.stdout.readline()
        process.kill()
    counts = uses(start())
    assert counts["alpha"] == counts["beta"] >= 50


def test_one_window_sees_what_another_learns(start):
    one, other = start(), start()
    assert "Zorba" not in other.suggest("with Zo")
    one.learn("with Zorbo and with Zorbo")
    assert "Zorbo" in other.suggest("with Zo")


@pytest.mark.skipif(os.name != "posix", reason="Windows guards the user's folder instead")
def test_only_the_owner_can_read_it(start, home):
    writer = start()
    writer.learn("private")
    export_profile(writer.profile, Settings(), home / "export.json")
    assert {path.stat().st_mode & 0o777 for path in home.iterdir()} == {0o600}


@pytest.mark.parametrize("first_bad_byte", [0, 4096, 40_000])
def test_a_damaged_store_is_set_aside_with_a_message(start, home, stories, first_bad_byte):
    writer = start()
    writer.learn(stories)
    writer.close()
    damaged = (
        profile_path().read_bytes()[:first_bad_byte].ljust(profile_path().stat().st_size, b"x")
    )
    profile_path().write_bytes(damaged)
    messages = []
    writer = start(warn=messages.append)
    writer.learn(stories[:2000])
    assert len(writer.suggest("The ")) == 5
    (aside,) = home.glob("*damaged*.sqlite")
    assert aside.read_bytes() == damaged
    assert len(messages) == 1
    assert aside.name in messages[0]


def test_a_newer_store_is_left_alone(start):
    with closing(sqlite3.connect(profile_path())) as database:
        database.execute("PRAGMA user_version = 99")
    before, messages = profile_path().read_bytes(), []
    start(warn=messages.append).learn("hello")
    assert "newer" in messages[0]
    assert profile_path().read_bytes() == before


def test_erasing_removes_the_text_from_the_disk(start, home):
    writer, other = start(), start()
    writer.learn("I saw Quillfeather and Quillfeather saw me. " * 3)
    writer.profile.save_phrase(Phrase("quillfeather again"))
    (home / "words-damaged-1.sqlite").write_text("quillfeather")
    assert "Quillfeather" in other.suggest("I saw Qui")
    writer.profile.erase()
    assert not any(b"uillfeather" in path.read_bytes() for path in home.iterdir())
    assert not any("uillfeather" in offer for offer in other.suggest("I saw Qui"))


@pytest.fixture
def exported(start, tmp_path):
    writer = start()
    writer.learn("I feed Biscotto at noon. I feed Biscotto daily.")
    writer.profile.forget(["good"])
    writer.profile.add(["Nystagmo"])
    writer.profile.save_phrase(Phrase("on my way", "omw"))
    export_profile(writer.profile, Settings(slots=7, model="/here/only"), tmp_path / "me.json")
    return tmp_path / "me.json"


def test_an_export_restores_everything_and_twice_is_once(start, exported, tmp_path):
    old, new = start(), start(tmp_path / "new.sqlite")
    for _ in range(2):
        settings = import_profile(new.profile, exported)
        assert new.profile.words() == old.profile.words()
        for before in ["I feed ", "very go", "omw", "a nys"]:
            assert new.suggest(before) == old.suggest(before)
    assert settings["slots"] == 7
    assert "model" not in settings


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: text[:-30], "cut short"),
        (lambda text: text.replace('"forgotten"', "3"), "damaged"),
        (lambda text: text.replace('"slots":7', '"slots":70'), "damaged"),
        (lambda text: json.dumps(json.loads(text) | {"version": 9}), "newer"),
        (lambda _: "[1]", "not a Typing Assistant profile"),
    ],
)
def test_a_bad_export_is_named_and_changes_nothing(start, exported, tmp_path, spoil, message):
    exported.write_text(spoil(exported.read_text()))
    new = start(tmp_path / "new.sqlite")
    with pytest.raises(AssistantError, match=message):
        import_profile(new.profile, exported)
    assert new.profile.words() == []
