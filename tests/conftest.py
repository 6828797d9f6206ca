import os

import pytest
from hypothesis import settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test can reach the real user's settings, drafts or models."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("TYPING_ASSISTANT_HOME", str(folder))
    return folder
