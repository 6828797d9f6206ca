import os

import pytest


@pytest.fixture(scope="session")
def rounds():
    """Of each seeded fuzz. Set FUZZ_ROUNDS for a long run."""
    return int(os.environ.get("FUZZ_ROUNDS", 30))
