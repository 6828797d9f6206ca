import io
import os
import zipfile

import pytest

from assistant.progress import Progress
from assistant.training.sources import Source, read_sources


@pytest.fixture(scope="session")
def rounds():
    """Of each seeded fuzz. Set FUZZ_ROUNDS for a long run."""
    return int(os.environ.get("FUZZ_ROUNDS", 30))


@pytest.fixture(scope="session")
def zipped():
    def as_zip(members):
        file = io.BytesIO()
        with zipfile.ZipFile(file, "w") as archive:
            for name, data in members.items():
                archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
        return file.getvalue()

    return as_zip


@pytest.fixture(scope="session")
def texts_in():
    def read(path, warnings):
        return [text for text, _ in read_sources([Source(path)], Progress(warn=warnings.append))]

    return read
