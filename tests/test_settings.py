import pytest

from assistant.errors import AssistantError
from assistant.settings import Settings, load_settings, read_settings, settings_path, store_settings


def test_a_new_user_has_the_defaults():
    assert read_settings() == Settings(slots=5, model="", offer_obscenities=False)


def test_choices_stored_apart_are_all_kept():
    store_settings(slots=3, recent_files=("é.txt",))
    store_settings(keys={"best": "Return"})
    assert load_settings() == Settings(slots=3, recent_files=("é.txt",), keys={"best": "Return"})


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "damaged"),
        (b"\xff\x00\xfe", "damaged"),
        (b"[]", "damaged"),
        (b'{"slots": 3}', "damaged"),
        (b'{"version": 1, "slots": 0}', "damaged"),
        (b'{"version": 1, "slots": true}', "damaged"),
        (b'{"version": 1, "model": null}', "damaged"),
        (b'{"version": 1, "recent_files": [1]}', "damaged"),
        (b'{"version": 1, "keys": {"best": 1}}', "damaged"),
        (b'{"version": 2, "slots": "many"}', "newer"),
    ],
)
def test_a_file_that_cannot_be_read_gives_the_defaults_and_is_not_overwritten(
    content, cause, caplog
):
    settings_path().write_bytes(content)
    assert load_settings() == Settings()
    assert cause in caplog.text
    with pytest.raises(AssistantError, match=cause):
        store_settings(slots=4)
    assert settings_path().read_bytes() == content
