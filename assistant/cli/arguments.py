"""What can be said on the command line. No command's code is imported until it runs."""

from argparse import ArgumentParser, Namespace
from difflib import get_close_matches
from pathlib import Path

from assistant import IDENTIFIER
from assistant.cli.parsing import Commands, add_command, add_model, add_output, number
from assistant.paths import sample
from assistant.training.options import (
    LONGEST_HISTORY,
    RECIPES,
    SEMANTICS,
    WORD_ORDERS,
    Options,
    TuningOptions,
)

_DEFAULT = " (default: %(default)s)"


def parse(arguments: list[str]) -> Namespace:
    parser = ArgumentParser(
        prog=IDENTIFIER,
        usage="%(prog)s [FILE]\n       %(prog)s COMMAND ...",
        description="Opens the window, with FILE in it if one is given.",
    )
    commands = parser.add_subparsers(dest="command", title="commands", metavar="", prog=parser.prog)
    for add in (_serve, _train, _tune, _evaluate, _vectors, _download, _reproduce, _launcher):
        add(commands)
    if len(arguments) == 1 and arguments[0] not in commands.choices and arguments[0][:1] != "-":
        file = Path(arguments[0])
        meant = get_close_matches(arguments[0], commands.choices, 1, cutoff=0.8)
        if meant and not (file.suffix or file.exists()):
            parser.error(f"there is no command or file {arguments[0]}. Did you mean {meant[0]}?")
        return Namespace(command=None, file=file)
    return parser.parse_args(arguments, Namespace(file=None))


def _serve(commands: Commands) -> None:
    parser = add_command(commands, "serve", "serve.run", "answer JSON requests, one a line")
    add_model(parser)
    _add_neural(parser)


def _train(commands: Commands) -> None:
    parser = add_command(commands, "train", "train.run", "make a model from text")
    add = parser.add_argument
    add("sources", nargs="+", metavar="SOURCE", help="a file, folder or archive, or PATH=WEIGHT")
    add_output(parser)
    add("--add-to-bundled", action="store_true", help="build on the bundled English model")
    add("--name", default="", help="what results will call this corpus")
    _add_history(parser)
    add(
        "--dimensions",
        type=number(int, 2, 1000),
        default=Options.dimensions,
        help="of the semantic spaces" + _DEFAULT,
    )
    add(
        "--prune",
        type=number(float, 0, 1000),
        default=Options.prune,
        metavar="COUNT",
        help="for a smaller file, drop pairs of words seen less often than this",
    )
    add(
        "--word-list",
        dest="word_lists",
        action="append",
        default=[],
        type=Path,
        metavar="FILE",
        help="real words: they are all added, and rare words that they lack are dropped as typos",
    )
    add("--exclude", action="append", default=[], type=Path, metavar="FILE", help="words to drop")
    add("--seed", type=number(int, 0, 2**32), default=Options.seed)
    add("--semantics", choices=SEMANTICS, default=Options.semantics, help="the space" + _DEFAULT)
    _add_word_vectors(parser)


def _add_word_vectors(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("word vectors (any space but lsa)").add_argument
    for name, least, most, meaning in (
        ("negatives", 0, 100, "noise words for each real one; 0 is hierarchical softmax"),
        ("reach", 1, 50, "words of context on each side"),
        ("passes", 1, 1000, "over the text; a short one gets more"),
        ("threads", 0, 1000, "0 is all the cores; only 1 gives the same vectors every time"),
        ("parts", 2, 20, "into which the -or spaces cut the text"),
    ):
        kind, usual = number(int, least, most), getattr(Options, name)
        add(f"--{name}", type=kind, default=usual, metavar="N", help=meaning + _DEFAULT)
    add(
        "--topic-words",
        type=lambda text: text.replace(",", " ").split(),
        default=[],
        metavar="WORD,WORD",
        help="on which those parts are weighed (default: common words)",
    )
    add(
        "--word-order",
        choices=WORD_ORDERS,
        default=Options.word_order,
        help="what the vectors' own prediction of a word is trained for" + _DEFAULT,
    )


def _vectors(commands: Commands) -> None:
    parent = commands.add_parser("vectors", help="look into a model's semantic space")
    kinds = parent.add_subparsers(required=True, title="actions", metavar="ACTION")
    near = add_command(kinds, "neighbours", "vectors.neighbours", "list the words nearest to one")
    near.add_argument("word", metavar="WORD")
    near.add_argument("--count", type=number(int, 1, 10_000), default=10, help=_DEFAULT)
    compare = add_command(kinds, "compare", "vectors.compare", "measure how two spaces differ")
    compare.add_argument("other", metavar="OTHER", help="the model to compare with")
    compare.add_argument("words", nargs="*", metavar="WORD", help="default: common words")
    export = add_command(kinds, "export", "vectors.export", "write the space as word2vec does")
    export.add_argument("output", type=Path, metavar="FILE")
    export.add_argument("--binary", action="store_true", help="in place of text")
    for parser in (near, compare, export):
        add_model(parser)


def _tune(commands: Commands) -> None:
    parent = commands.add_parser("tune", help="make a copy of a model with new weights")
    kinds = parent.add_subparsers(required=True, title="how", metavar="HOW")
    typing = add_command(kinds, "typing", "tune.run", "on a text that the model has not read")
    _add_text(typing, sample("tune"))
    msr = add_command(kinds, "msr", "tune.run", "on gap questions")
    _add_questions(msr)
    by_hand = add_command(kinds, "by-hand", "tune.by_hand", "set the paper recipe's weights")
    by_hand.add_argument("--alpha", type=float, required=True, help="1 is Naive Bayes alone, 0 LSA")
    lambdas = "exponents from the second nearest word on; the nearest's is 1 over their product"
    by_hand.add_argument("--before", type=float, nargs="+", default=[1.0, 1.0], help=lambdas)
    by_hand.add_argument("--after", type=float, nargs="+", help="default: as before")
    for parser in (typing, msr, by_hand):
        add_model(parser)
        add_output(parser)
    for parser in (typing, msr):
        _add_tuning(parser)


def _evaluate(commands: Commands) -> None:
    parent = commands.add_parser("evaluate", help="measure a model")
    kinds = parent.add_subparsers(required=True, title="measures", metavar="MEASURE")
    typing = add_command(kinds, "typing", "evaluate.typing", "count the keys saved on a text")
    _add_text(typing, sample("check"))
    typing.add_argument("--slots", type=number(int, 1, 9), default=5, help="words shown" + _DEFAULT)
    typing.add_argument("--document", action="store_true", help="each line follows the last")
    typing.add_argument("--exact-case", action="store_true", help="capitals must be right too")
    typing.add_argument(
        "--max-words",
        type=number(int, 1, 10**9),
        metavar="N",
        help="stop at the paragraph that reaches N",
    )
    msr = add_command(kinds, "msr", "evaluate.questions", "answer MSR-style questions")
    _add_questions(msr)
    gaps = add_command(kinds, "gaps", "evaluate.questions", "answer questions made from a text")
    _add_text(gaps, sample("check"))
    for parser in (typing, msr, gaps):
        add_model(parser)
        _add_neural(parser)
        parser.add_argument("--json", action="store_true", help="print the result as JSON")
    for parser in (msr, gaps):
        _add_tuning(parser)
        parser.add_argument("--stored", action="store_true", help="use the model's own weights")
        parser.add_argument("--csv", type=Path, metavar="FILE", help="write each option's score")


def _download(commands: Commands) -> None:
    parser = add_command(commands, "download", "paper.download", "fetch public data")
    parser.add_argument("what", choices=["msr", "holmes", "neural"])
    parser.add_argument(
        "--from", dest="source", type=Path, metavar="FOLDER", help="neural: weights that you have"
    )


def _reproduce(commands: Commands) -> None:
    parser = add_command(commands, "reproduce", "paper.reproduce", "run the paper's experiments")
    add = parser.add_argument
    add(
        "--output", type=Path, default="paper-results", metavar="FOLDER", help="of plots" + _DEFAULT
    )
    add("--books", type=Path, help="training text; downloaded if not given")
    add("--questions", type=Path, help="downloaded if not given")


def _launcher(commands: Commands) -> None:
    parser = add_command(commands, "launcher", "launcher.run", "add it to the applications menu")
    parser.add_argument("--remove", action="store_true", help="take it out again")


def _add_text(parser: ArgumentParser, default: Path) -> None:
    parser.set_defaults(is_questions=False)
    parser.add_argument(
        "path",
        nargs="?",
        type=Path,
        default=default,
        metavar="TEXT",
        help="default: a short sample",
    )


def _add_questions(parser: ArgumentParser) -> None:
    parser.set_defaults(is_questions=True)
    parser.add_argument("path", type=Path, metavar="QUESTIONS", help="a file or a folder")


def _add_neural(parser: ArgumentParser) -> None:
    parser.add_argument("--neural", action="store_true", help="add the downloaded language model")


def _add_history(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--history",
        type=number(int, 1, LONGEST_HISTORY),
        default=Options.history,
        help="words that count on each side of a gap" + _DEFAULT,
    )


def _add_tuning(parser: ArgumentParser) -> None:
    usual, add, rate = TuningOptions(), parser.add_argument, number(float, 0, 10)
    add("--recipe", choices=RECIPES, default=usual.recipe, help=_DEFAULT)
    _add_history(parser)
    add("--epochs", type=number(int, 1, 10_000), default=usual.epochs, help=_DEFAULT)
    add("--rate", type=rate, default=usual.rate, help="full: learning rate" + _DEFAULT)
    add("--alpha-rate", type=rate, default=usual.alpha_rate, help="paper" + _DEFAULT)
    add("--lambda-rate", type=rate, default=usual.lambda_rate, help="paper" + _DEFAULT)
    add("--seed", type=number(int, 0, 2**32), default=usual.seed)
