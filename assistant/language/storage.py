"""The model file: a zip of `model.json` and plain numpy arrays. It holds no pickle."""

import dataclasses
import json
import typing
import zipfile
import zlib
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from assistant.atomic import replacing
from assistant.errors import AssistantError, reason
from assistant.language.folding import Folded, folded, unfolded
from assistant.language.model import Model
from assistant.language.table import Table

FORMAT = "typing-assistant model"
VERSION = 1
SUFFIX = ".model"

_MANIFEST = "model.json"
_ZIP_SIGNATURE = b"PK\x03\x04"
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    LookupError,
    TypeError,
    ValueError,
    RuntimeError,
)


def check_destination(path: Path) -> None:
    """Fail before a long job, not after it, and never let a slip replace someone's writing."""
    if not path.parent.is_dir():
        raise AssistantError(f"Cannot write the model {path}: there is no such folder.")
    if path.is_dir():
        raise AssistantError(f"{path} is a folder. Give the name of the model file to write.")
    if path.exists() and path.stat().st_size and path.suffix != SUFFIX:
        try:
            load_model(path)
        except AssistantError:
            raise AssistantError(f"{path} is not a model, so it will not be overwritten.") from None


def save_model(model: Model, path: Path) -> None:
    """Write the whole model or nothing. The same model gives the same bytes."""
    try:
        with (
            replacing(path, private=True) as file,
            zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        ):
            manifest = {"format": FORMAT, "version": VERSION, "model": _pack(model, "", archive)}
            with archive.open(_MANIFEST, "w") as member:
                member.write(json.dumps(manifest, separators=(",", ":")).encode())
    except OSError as error:
        raise AssistantError(f"Cannot write the model {path}: {reason(error)}") from error


def load_model(path: Path) -> Model:
    try:
        with path.open("rb") as file:
            if file.read(len(_ZIP_SIGNATURE)) != _ZIP_SIGNATURE:
                raise _foreign(path)
            try:
                return _read(zipfile.ZipFile(file), path)
            except (*_DAMAGE, OSError) as error:
                raise AssistantError(
                    f"The model {path} is damaged or cut short. Copy it again, or train a new one."
                ) from error
    except OSError as error:
        raise AssistantError(f"Cannot open the model {path}: {reason(error)}") from error


def _foreign(path: Path) -> AssistantError:
    return AssistantError(f"{path} is not a Typing Assistant model, or its start is damaged.")


def _read(archive: zipfile.ZipFile, path: Path) -> Model:
    manifest = json.loads(archive.read(_MANIFEST)) if _MANIFEST in archive.namelist() else {}
    if "format" not in manifest or manifest["format"] != FORMAT:
        raise _foreign(path)
    if manifest["version"] > VERSION:
        raise AssistantError(
            f"The model {path} was made by a newer Typing Assistant. Update this one to use it."
        )
    model: Model = _unpack(Model, manifest["model"], archive)
    return model


def _pack(value: Any, name: str, archive: zipfile.ZipFile) -> Any:
    """`value` as JSON, in which each array is the name of the member that holds it."""
    if isinstance(value, np.ndarray):
        with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
            np.save(member, value, allow_pickle=False)
        return f"{name}.npy"
    if isinstance(value, Table):
        keys: Any = folded(value)
        value = dataclasses.replace(value, keys=keys)
    if dataclasses.is_dataclass(value):
        return {
            field.name: _pack(
                getattr(value, field.name), f"{name}/{field.name}".lstrip("/"), archive
            )
            for field in dataclasses.fields(value)
        }
    if isinstance(value, tuple) and value and dataclasses.is_dataclass(value[0]):
        return [_pack(item, f"{name}/{place}", archive) for place, item in enumerate(value)]
    return value


def _unpack(kind: Any, packed: Any, archive: zipfile.ZipFile) -> Any:
    """The inverse of `_pack`. Our own annotations choose each class; the file never does."""
    if packed is None:
        return None
    if type(None) in typing.get_args(kind):
        kind = typing.get_args(kind)[0]
    if isinstance(kind, type) and dataclasses.is_dataclass(kind):
        hints = typing.get_type_hints(kind)
        fields = {name: _unpack(hints[name], packed[name], archive) for name in packed}
        if kind is Table:
            keys = fields["keys"]
            keys = _unpack(Folded, keys, archive) if isinstance(keys, dict) else keys
            fields["keys"] = unfolded(keys, fields["width"])
        return kind(**fields)
    if typing.get_origin(kind) is tuple:
        item = typing.get_args(kind)[0]
        if item is str:
            return tuple(packed)
        with ThreadPoolExecutor() as pool:  # the tables are most of a launch, and inflate GIL-free
            return tuple(pool.map(partial(_unpack_apart, item, str(archive.filename)), packed))
    if isinstance(packed, str) and kind is not str:
        with archive.open(packed) as member:
            return np.lib.format.read_array(member, allow_pickle=False)
    return packed


def _unpack_apart(kind: Any, path: str, packed: Any) -> Any:
    """Threads that share a ZipFile misread it in Python 3.13.0."""
    with zipfile.ZipFile(path) as archive:
        return _unpack(kind, packed, archive)
