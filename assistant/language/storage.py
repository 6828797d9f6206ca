"""The model file: a zip of `model.json` and plain numpy arrays. It holds no pickle."""

import json
import os
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tokenize import TokenError
from typing import Any

from assistant import limits, zips
from assistant.atomic import writing
from assistant.errors import AssistantError, failing_as, reason
from assistant.language.model import Model
from assistant.language.packing import MANIFEST, pack, unpack
from assistant.language.soundness import is_sound

FORMAT = "typing-assistant model"
VERSION = 1
SUFFIX = ".model"

_ZIP_SIGNATURE = b"PK\x03\x04"
_DAMAGE = (*zips.DAMAGE, OSError, TypeError, SyntaxError, TokenError)  # numpy parses its headers
_TIGHTEST_PACKING = 250  # `save_model` packs the empty vectors of unseen words 230-fold


def check_destination(path: Path) -> None:
    """Fail before a long job, not after it, and never let a slip replace someone's writing."""
    if not path.parent.is_dir():
        raise AssistantError(f"Cannot write the model {path}: there is no such folder.")
    if path.is_dir():
        raise AssistantError(f"{path} is a folder. Give the name of the model file to write.")
    if not os.access(path.parent, os.W_OK) or (path.exists() and not os.access(path, os.W_OK)):
        raise AssistantError(f"Cannot write the model {path}: it or its folder is read-only.")
    if path.exists() and path.stat().st_size and path.suffix != SUFFIX:
        try:
            summary_of(path)
        except AssistantError:
            raise AssistantError(f"{path} is not a model, so it will not be overwritten.") from None


def save_model(model: Model, path: Path) -> None:
    """Write the whole model or nothing. The same model gives the same bytes."""
    with (
        writing(path, private=True) as file,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
    ):
        manifest = {"format": FORMAT, "version": VERSION, "model": pack(model, "", archive)}
        with archive.open(MANIFEST, "w") as member:
            member.write(json.dumps(manifest, separators=(",", ":")).encode())


def load_model(path: Path) -> Model:
    with _opened(path) as (archive, packed):
        model: Model = unpack(Model, "", packed, archive)
        if not is_sound(model):
            raise ValueError("its parts do not fit together")
    return model


def summary_of(path: Path) -> tuple[str, int]:
    """A model's name and its number of graphs, from its manifest alone."""
    with _opened(path) as (_, packed):
        return str(packed["name"]), len(packed["statistics"]["graphs"])


@contextmanager
def _opened(path: Path) -> Iterator[tuple[zipfile.ZipFile, Any]]:
    """The archive, and its model as `pack` left it."""
    cannot_open = f"Cannot open the model {path}"
    with failing_as(cannot_open):
        limits.check_file(path, limits.MODEL)
        file = path.open("rb")
    try:
        with file:
            if file.read(len(_ZIP_SIGNATURE)) != _ZIP_SIGNATURE:
                raise _foreign(path)
            archive = zipfile.ZipFile(file)
            if MANIFEST not in archive.namelist():
                raise _foreign(path)
            with failing_as(cannot_open):
                _check_sizes(archive, path.stat().st_size)
            yield archive, _packed_model(archive, path)
    except _DAMAGE as error:
        raise AssistantError(
            f"The model {path} is damaged or cut short. Copy it again, or train a new one."
        ) from error
    except MemoryError as error:
        raise AssistantError(f"{cannot_open}: {reason(error)}") from error


def _foreign(path: Path) -> AssistantError:
    return AssistantError(f"{path} is not a Typing Assistant model, or its start is damaged.")


def _check_sizes(archive: zipfile.ZipFile, packed_size: int) -> None:
    whole = sum(member.file_size for member in archive.infolist())
    limits.check_unpacked(whole, limits.unpacked(packed_size, limits.MODEL, _TIGHTEST_PACKING))
    limits.check_unpacked(archive.getinfo(MANIFEST).file_size, limits.MODEL_MANIFEST)


def _packed_model(archive: zipfile.ZipFile, path: Path) -> Any:
    manifest = json.loads(zips.read_member(archive, archive.getinfo(MANIFEST)))
    if "format" not in manifest or manifest["format"] != FORMAT:
        raise _foreign(path)
    if manifest["version"] > VERSION:
        raise AssistantError(
            f"The model {path} was made by a newer Typing Assistant. Update this one to use it."
        )
    return manifest["model"]
