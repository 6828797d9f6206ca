"""Fetching the neural model's weights and preparing them. After that it needs no network."""

import io
import logging
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from tqdm import tqdm

from assistant.errors import AssistantError, reason
from assistant.jobs.process import Job
from assistant.neural import installation
from assistant.neural.installation import MEGABYTES, TOKENIZER, checksum, neural_folder
from assistant.paths import home
from assistant.progress import SILENT, Progress

REPOSITORY = "HuggingFaceTB/SmolLM2-135M"
REVISION = "93efa2f097d58c2a74874c7e644dbc9b0cee75a2"
CHECKSUMS = {
    "config.json": "1d556eab73b69c7f11f64c557a2f9c6f440bd4c6b89bb2584a6b498c92603843",
    TOKENIZER: "9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c",
    "model.safetensors": "80521b40281d6ce74e35c9282c22539e75aa0ac8578892b2a59955ef78d55da1",
}


def installing(source: Path | None = None) -> Job[Path]:
    return Job(partial(install, source), litter=(_workshop(),))


def install(source: Path | None = None, progress: Progress = SILENT) -> Path:
    """From a folder of published weights, or else the hub. A failure changes nothing."""
    installation.require_extra()
    with _empty_workshop() as workshop:
        if source is None:
            source = _download(workshop / "published", progress.between(0, 0.9))
            progress = progress.between(0.9, 1)
        _prepare(source, workshop / "prepared", progress)
        if neural_folder().exists():
            neural_folder().rename(workshop / "replaced")
        return (workshop / "prepared").rename(neural_folder())


def _workshop() -> Path:
    return home() / "neural.unfinished"


@contextmanager
def _empty_workshop() -> Iterator[Path]:
    try:
        home().mkdir(parents=True, exist_ok=True)
        with FileLock(home() / "neural.lock", timeout=0):
            shutil.rmtree(_workshop(), ignore_errors=True)
            _workshop().mkdir()
            try:
                yield _workshop()
            finally:
                shutil.rmtree(_workshop(), ignore_errors=True)
    except Timeout as error:
        raise AssistantError("The neural model is being installed already.") from error
    except OSError as error:
        raise AssistantError(
            f"Cannot save the neural model in {home()}: {reason(error)}"
        ) from error


def _download(folder: Path, progress: Progress) -> Path:
    from huggingface_hub import hf_hub_download

    class Meter(tqdm):  # type: ignore[type-arg]
        """The client reports to a progress bar, so this one draws nothing and passes it on."""

        def __init__(self, **options: Any) -> None:
            super().__init__(initial=options.get("initial", 0), file=io.StringIO(), disable=False)

        def display(self, msg: str | None = None, pos: int | None = None) -> None:
            progress.step("Downloading the neural model", min(1, self.n / (MEGABYTES * 1e6)))

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    for name, expected in CHECKSUMS.items():
        try:
            hf_hub_download(
                REPOSITORY, name, revision=REVISION, local_dir=folder, token=False, tqdm_class=Meter
            )
        except Exception as error:  # the client passes on those of several libraries
            if isinstance(error, OSError) and error.errno:  # the disk's, and not the network's
                raise
            raise AssistantError(
                f"Cannot download {REPOSITORY} from Hugging Face. Is this computer online?"
                f" ({type(error).__name__})"
            ) from error
        if checksum(folder / name) != expected:
            raise AssistantError(f"{name} arrived with the wrong checksum, and was not kept.")
    return folder


def _prepare(source: Path, folder: Path, progress: Progress) -> None:
    from assistant.neural.checkpoint import Checkpoint
    from assistant.neural.graph import write_graph
    from assistant.neural.reader import open_cache

    if missing := [name for name in CHECKSUMS if not (source / name).is_file()]:
        raise AssistantError(f"{source} has no {' or '.join(missing)}.")
    folder.mkdir()
    try:
        write_graph(Checkpoint(source), folder, progress)
        shutil.copyfile(source / TOKENIZER, folder / TOKENIZER)
        installation.seal(folder, Checkpoint(source).shape())
        open_cache(folder, "A trial.")
    except OSError:
        raise
    except Exception as error:  # each library has its own
        raise AssistantError(f"The model in {source} cannot be used: {reason(error)}") from error
