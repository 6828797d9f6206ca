import pytest

from assistant.jobs.neural import install
from assistant.neural.installation import verified_shape
from assistant.neural.network import Network


@pytest.fixture
def prepared(publish):
    """A tiny random model, installed."""
    return install(publish())


@pytest.fixture
def network_of(prepared):
    return lambda slots=512: Network(prepared, verified_shape(prepared), slots)
