"""From parsed arguments to what the jobs take."""

from argparse import Namespace
from dataclasses import fields
from typing import TYPE_CHECKING, TypeVar

from assistant.settings import load_settings

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

T = TypeVar("T", bound="DataclassInstance")


def fields_from(given: Namespace, kind: type[T]) -> T:
    """Options are named after the fields that they set."""
    return kind(**{f.name: getattr(given, f.name) for f in fields(kind) if f.name in given})


def chosen_model(given: Namespace) -> str:
    return load_settings().model if given.model is None else str(given.model)
