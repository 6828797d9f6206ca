"""What can be said on the command line. No command's code is imported until it runs."""

import argparse
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import TypeAlias

from assistant.training.options import Options

Parser: TypeAlias = argparse.ArgumentParser
Commands: TypeAlias = "argparse._SubParsersAction[Parser]"


def parse(arguments: list[str]) -> argparse.Namespace:
    parser = Parser(
        prog="typing-assistant",
        usage="%(prog)s [FILE]\n       %(prog)s COMMAND ...",
        description="Opens the window, with FILE in it if one is given.",
    )
    commands = parser.add_subparsers(dest="command", title="commands", metavar="", prog=parser.prog)
    for add in (_serve, _train, _evaluate):
        add(commands)
    if len(arguments) == 1 and arguments[0] not in commands.choices and arguments[0][:1] != "-":
        return argparse.Namespace(command=None, file=Path(arguments[0]))
    return parser.parse_args(arguments, argparse.Namespace(file=None))


def _command(commands: Commands, name: str, function: str, summary: str) -> Parser:
    module, _, attribute = function.partition(".")
    parser = commands.add_parser(name, help=summary, description=summary)
    parser.set_defaults(
        run=lambda options: getattr(import_module(f"assistant.cli.{module}"), attribute)(options)
    )
    return parser


def _whole_number(least: int, most: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not (text.isdecimal() and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"must be a whole number from {least} to {most}")
        return int(text)

    return whole_number


def _add_model(parser: Parser) -> None:
    parser.add_argument("--model", metavar="M", help="default: the one that the window uses")


def _serve(commands: Commands) -> None:
    _add_model(_command(commands, "serve", "serve.run", "answer JSON requests, one a line"))


def _train(commands: Commands) -> None:
    add = _command(commands, "train", "train.run", "make a model from text").add_argument
    add(
        "sources",
        nargs="+",
        metavar="SOURCE",
        help="a file, folder or archive; SOURCE=3 counts it three times",
    )
    add("--output", required=True, type=Path, metavar="M", help="the model file to write")
    add("--name", default="", help="what results will call this corpus")
    add(
        "--history",
        type=_whole_number(1, 15),
        default=Options.history,
        help="words on each side that have a graph (default: %(default)s)",
    )
    add(
        "--dimensions",
        type=_whole_number(2, 1000),
        default=Options.dimensions,
        help="of the semantic spaces (default: %(default)s)",
    )
    add(
        "--prune",
        type=float,
        default=Options.prune,
        metavar="COUNT",
        help="for a smaller file, drop pairs of words seen less often than this",
    )
    add(
        "--word-list",
        action="append",
        default=[],
        type=Path,
        metavar="FILE",
        help="real words: they are all added, and rare words that they lack are dropped as typos",
    )
    add("--exclude", action="append", default=[], type=Path, metavar="FILE", help="words to drop")
    add("--seed", type=_whole_number(0, 2**32), default=Options.seed)


def _evaluate(commands: Commands) -> None:
    parser = commands.add_parser("evaluate", help="measure a model")
    measures = parser.add_subparsers(required=True, title="measures", metavar="MEASURE")
    typing = _command(measures, "typing", "evaluate.typing", "count the keys saved on a text")
    typing.add_argument("text", type=Path, metavar="TEXT")
    _add_model(typing)
    typing.add_argument("--slots", type=_whole_number(1, 9), default=5)
    typing.add_argument(
        "--document", action="store_true", help="each line follows on from the last"
    )
    typing.add_argument("--exact-case", action="store_true", help="capitals must be right too")
    typing.add_argument("--max-words", type=_whole_number(1, 10**9), metavar="N")
    typing.add_argument("--json", action="store_true")
