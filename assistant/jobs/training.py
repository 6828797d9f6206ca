"""From sources to a model file."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from assistant.engine import open_model
from assistant.jobs.comparing import CHECK_WORDS, CheckText, Comparison, compare
from assistant.language.model import Model
from assistant.language.storage import check_destination, save_model
from assistant.progress import SILENT, Progress
from assistant.training.adding import add_documents
from assistant.training.options import Options
from assistant.training.sources import Source, read_sources
from assistant.training.train import READING_SHARE, train

_TOO_LONG_TO_REPEAT = 2000 * CHECK_WORDS  # words; such a corpus does not miss the check text


@dataclass(frozen=True)
class NewModel:
    path: Path
    corpus: str
    words: int
    comparisons: list[Comparison]


def train_model(
    sources: list[Source],
    output: Path,
    options: Options,
    add_to_bundled: bool = False,
    compare_with: str | None = None,
    progress: Progress = SILENT,
) -> NewModel:
    """`compare_with` is the model in use, "" for the bundled one, or None for no comparison."""
    check_destination(output)
    options = replace(options, name=options.name or _name_of(sources))
    base = open_model() if add_to_bundled else None

    def build(documents: Iterable[tuple[str, float]], part: Progress) -> Model:
        return (
            add_documents(base, documents, options, part)
            if base
            else train(documents, options, part)
        )

    comparisons = []
    if compare_with is None:
        part = progress.between(0, 0.95)
        model = build(read_sources(sources, part.between(0, READING_SHARE)), part)
    else:
        check, part = CheckText(), progress.between(0, 0.6)
        documents = read_sources(sources, part.between(0, READING_SHARE))
        model = build(check.withheld_from(documents), part)
        comparisons = compare(
            open_model(compare_with), model, check.lines, progress.between(0.6, 0.75)
        )
        if check.lines and model.record["words"] < _TOO_LONG_TO_REPEAT:
            model = build(read_sources(sources), progress.between(0.75, 0.95))

    listed = [{"name": source.path.name, "weight": source.weight} for source in sources]
    progress.step("Saving", 0.95)
    save_model(replace(model, record=model.record | {"sources": listed}), output)
    return NewModel(output, model.name, model.record["words"], comparisons)


def _name_of(sources: list[Source]) -> str:
    names = ", ".join(source.path.resolve().name for source in sources[:3])
    return f"{names} and {len(sources) - 3} more" if len(sources) > 3 else names
