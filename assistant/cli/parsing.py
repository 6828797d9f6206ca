"""Pieces that the commands' parsers share."""

import argparse
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import TypeAlias

from assistant.errors import AssistantError, reason

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def add_command(
    commands: Commands, name: str, function: str, summary: str
) -> argparse.ArgumentParser:
    """`function` is "module.name" within this package."""
    module, _, attribute = function.partition(".")
    parser = commands.add_parser(name, help=summary, description=summary)

    def run(given: argparse.Namespace) -> None:
        try:
            getattr(import_module(f"assistant.cli.{module}"), attribute)(given)
        except MemoryError as error:
            raise AssistantError(f"{reason(error)}. Try it with less text.") from error

    parser.set_defaults(run=run)
    return parser


def number(kind: type[int] | type[float], least: float, most: float) -> Callable[[str], float]:
    def parse(text: str) -> float:
        if not least <= kind(text) <= most:
            raise argparse.ArgumentTypeError(f"must be from {least} to {most}")
        return kind(text)

    parse.__name__ = "whole number" if kind is int else "number"  # argparse's word for it in errors
    return parse


def add_model(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--model", metavar="M", help="default: the one that the window uses")


def add_output(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--output", required=True, type=Path, metavar="M", help="the model to write"
    )
