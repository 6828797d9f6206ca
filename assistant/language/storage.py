"""The model file: a zip of `model.json` and plain numpy arrays. It holds no pickle."""

import dataclasses
import json
import math
import os
import typing
import zipfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tokenize import TokenError
from typing import Any

import numpy as np

from assistant import limits, zips
from assistant.atomic import writing
from assistant.errors import AssistantError, failing_as, reason
from assistant.language.arrays import Flags, Floats, Ids
from assistant.language.folding import Folded, folded, unfolded
from assistant.language.model import Model
from assistant.language.soundness import is_sound
from assistant.language.table import Table

FORMAT = "typing-assistant model"
VERSION = 1
SUFFIX = ".model"

_MANIFEST = "model.json"
_ZIP_SIGNATURE = b"PK\x03\x04"
_DAMAGE = (*zips.DAMAGE, OSError, TypeError, SyntaxError, TokenError)  # numpy parses its headers
_ARRAY_KINDS: dict[Any, str] = {Ids: "iu", Floats: "f", Flags: "b"}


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
        manifest = {"format": FORMAT, "version": VERSION, "model": _pack(model, "", archive)}
        with archive.open(_MANIFEST, "w") as member:
            member.write(json.dumps(manifest, separators=(",", ":")).encode())


def load_model(path: Path) -> Model:
    with _opened(path) as (archive, packed):
        model: Model = _unpack(Model, "", packed, archive)
        if not is_sound(model):
            raise ValueError("its parts do not fit together")
    return model


def summary_of(path: Path) -> tuple[str, int]:
    """A model's name and its number of graphs, from its manifest alone."""
    with _opened(path) as (_, packed):
        return str(packed["name"]), len(packed["statistics"]["graphs"])


@contextmanager
def _opened(path: Path) -> Iterator[tuple[zipfile.ZipFile, Any]]:
    """The archive, and its model as `_pack` left it."""
    cannot_open = f"Cannot open the model {path}"
    with failing_as(cannot_open):
        limits.check_file(path, limits.MODEL)
        file = path.open("rb")
    try:
        with file:
            if file.read(len(_ZIP_SIGNATURE)) != _ZIP_SIGNATURE:
                raise _foreign(path)
            archive = zipfile.ZipFile(file)
            if _MANIFEST not in archive.namelist():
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
    limits.check_unpacked(whole, limits.unpacked(packed_size, limits.MODEL))
    limits.check_unpacked(archive.getinfo(_MANIFEST).file_size, limits.MODEL_MANIFEST)


def _packed_model(archive: zipfile.ZipFile, path: Path) -> Any:
    manifest = json.loads(zips.read_member(archive, archive.getinfo(_MANIFEST)))
    if "format" not in manifest or manifest["format"] != FORMAT:
        raise _foreign(path)
    if manifest["version"] > VERSION:
        raise AssistantError(
            f"The model {path} was made by a newer Typing Assistant. Update this one to use it."
        )
    return manifest["model"]


def _inside(name: str, part: str | int) -> str:
    return f"{name}/{part}".lstrip("/")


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
            field.name: _pack(getattr(value, field.name), _inside(name, field.name), archive)
            for field in dataclasses.fields(value)
        }
    if isinstance(value, tuple) and value and dataclasses.is_dataclass(value[0]):
        return [_pack(item, _inside(name, place), archive) for place, item in enumerate(value)]
    return value


def _unpack(kind: Any, name: str, packed: Any, archive: zipfile.ZipFile) -> Any:
    """The inverse of `_pack`. Our own annotations choose each class; the file never does."""
    if type(None) in typing.get_args(kind):
        return None if packed is None else _unpack(typing.get_args(kind)[0], name, packed, archive)
    if kind in _ARRAY_KINDS:
        return _array(kind, name, packed, archive)
    if isinstance(kind, type) and dataclasses.is_dataclass(kind):
        hints = typing.get_type_hints(kind)
        if kind is Table and isinstance(packed["keys"], dict):
            hints["keys"] = Folded
        fields = {
            part: _unpack(hints[part], _inside(name, part), packed[part], archive)
            for part in packed
        }
        if kind is Table:
            fields["keys"] = unfolded(fields["keys"], fields["width"])
        return kind(**fields)
    if typing.get_origin(kind) is tuple and dataclasses.is_dataclass(typing.get_args(kind)[0]):
        names = (_inside(name, place) for place in range(len(packed)))
        unpack = partial(_unpack_apart, typing.get_args(kind)[0], archive)
        with ThreadPoolExecutor() as pool:  # the tables are most of a launch, and inflate GIL-free
            return tuple(pool.map(unpack, names, packed))
    if not _fits(kind, packed):
        raise TypeError(name)
    return tuple(packed) if isinstance(packed, list) else packed


def _unpack_apart(kind: Any, shared: zipfile.ZipFile, name: str, packed: Any) -> Any:
    """Threads that share a ZipFile misread it in Python 3.13.0."""
    with zipfile.ZipFile(str(shared.filename)) as archive:
        if archive.getinfo(_MANIFEST).CRC != shared.getinfo(_MANIFEST).CRC:
            raise AssistantError(f"The model {shared.filename} was replaced while it was read.")
        return _unpack(kind, name, packed, archive)


def _array(kind: Any, name: str, member: object, archive: zipfile.ZipFile) -> Any:
    if member != f"{name}.npy":  # or one member could be unpacked any number of times
        raise ValueError(name)
    with zips.open_member(archive, archive.getinfo(f"{name}.npy")) as file:
        array = np.lib.format.read_array(file, allow_pickle=False)
    if array.dtype.kind not in _ARRAY_KINDS[kind] or not array.ndim:
        raise TypeError(name)
    if kind == Floats and not np.isfinite(array).all():
        raise ValueError(name)
    return array


def _fits(kind: Any, value: Any) -> bool:
    """Whether JSON is what a plain annotation asks for."""
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if origin is dict:
        return isinstance(value, dict) and all(_fits(arguments[1], v) for v in value.values())
    if kind == tuple[str, ...]:  # a whole vocabulary, so not a call for each
        return isinstance(value, list) and set(map(type, value)) <= {str}
    if origin is tuple:
        return isinstance(value, list) and all(_fits(arguments[0], item) for item in value)
    if kind is float:
        return isinstance(value, int | float) and math.isfinite(value)
    return kind is Any or isinstance(value, kind)
