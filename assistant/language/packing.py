"""A model's dataclasses as JSON, with each array in a zip member of its own, and back."""

import dataclasses
import math
import threading
import typing
import zipfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

import numpy as np

from assistant import zips
from assistant.errors import AssistantError
from assistant.language.arrays import Flags, Floats, Ids
from assistant.language.folding import Folded, folded, unfolded
from assistant.language.table import Table

MANIFEST = "model.json"  # the member that holds the JSON

_ARRAY_KINDS: dict[Any, str] = {Ids: "iu", Floats: "f", Flags: "b"}
_PARSING = threading.Lock()  # numpy reads headers with `ast`, which threads upset in Python 3.11
_CHUNK = 1 << 18  # bytes


def pack(value: Any, name: str, archive: zipfile.ZipFile) -> Any:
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
            field.name: pack(getattr(value, field.name), _inside(name, field.name), archive)
            for field in dataclasses.fields(value)
        }
    if isinstance(value, tuple) and value and dataclasses.is_dataclass(value[0]):
        return [pack(item, _inside(name, place), archive) for place, item in enumerate(value)]
    return value


def unpack(kind: Any, name: str, packed: Any, archive: zipfile.ZipFile) -> Any:
    """The inverse of `pack`. Our own annotations choose each class; the file never does."""
    if type(None) in typing.get_args(kind):
        return None if packed is None else unpack(typing.get_args(kind)[0], name, packed, archive)
    if kind in _ARRAY_KINDS:
        return _array(kind, name, packed, archive)
    if isinstance(kind, type) and dataclasses.is_dataclass(kind):
        hints = typing.get_type_hints(kind)
        if kind is Table and isinstance(packed["keys"], dict):
            hints["keys"] = Folded
        fields = {
            part: unpack(hints[part], _inside(name, part), packed[part], archive) for part in packed
        }
        if kind is Table:
            fields["keys"] = unfolded(fields["keys"], fields["width"])
        return kind(**fields)
    if typing.get_origin(kind) is tuple and dataclasses.is_dataclass(typing.get_args(kind)[0]):
        names = (_inside(name, place) for place in range(len(packed)))
        apart = partial(_unpack_apart, typing.get_args(kind)[0], archive)
        with ThreadPoolExecutor() as pool:  # the tables are most of a launch, and inflate GIL-free
            return tuple(pool.map(apart, names, packed))
    if not _fits(kind, packed):
        raise TypeError(name)
    return tuple(packed) if isinstance(packed, list) else packed


def _unpack_apart(kind: Any, shared: zipfile.ZipFile, name: str, packed: Any) -> Any:
    """Threads that share a ZipFile misread it in Python 3.13.0."""
    with zipfile.ZipFile(str(shared.filename)) as archive:
        if archive.getinfo(MANIFEST).CRC != shared.getinfo(MANIFEST).CRC:
            raise AssistantError(f"The model {shared.filename} was replaced while it was read.")
        return unpack(kind, name, packed, archive)


def _array(kind: Any, name: str, member: object, archive: zipfile.ZipFile) -> Any:
    if member != f"{name}.npy":  # or one member could be unpacked any number of times
        raise ValueError(name)
    with zips.open_member(archive, archive.getinfo(f"{name}.npy")) as file:
        with _PARSING:
            np.lib.format.read_magic(file)
            shape, is_by_column, dtype = np.lib.format.read_array_header_1_0(file)
        if dtype.kind not in _ARRAY_KINDS[kind] or not shape:
            raise TypeError(name)
        array = np.empty(shape, dtype, "F" if is_by_column else "C")
        room = array.ravel("K").view(np.uint8).data
        for start in range(0, len(room), _CHUNK):
            room[start : start + _CHUNK] = file.read(_CHUNK)  # a ValueError if the sizes differ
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


def _inside(name: str, part: str | int) -> str:
    return f"{name}/{part}".lstrip("/")
