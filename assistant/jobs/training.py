"""From sources to a model file."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from assistant.engine import open_model
from assistant.jobs.comparing import CHECK_WORDS, CheckText, Comparison, compare
from assistant.language.model import Model
from assistant.language.storage import check_destination, save_model
from assistant.progress import SILENT, Progress
from assistant.training.adding import add_documents
from assistant.training.options import Options
from assistant.training.sources import Source, documents_of, fingerprint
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
    base = open_model() if add_to_bundled else None
    read: dict[Source, list[str]] = {}  # the fingerprints of each source's documents

    def documents(part: Progress) -> Iterator[tuple[str, float]]:
        read.clear()
        for text, source in documents_of(sources, part):
            read.setdefault(source, []).append(fingerprint(text))
            yield text, source.weight

    def build(texts: Iterable[tuple[str, float]], part: Progress) -> Model:
        return add_documents(base, texts, options, part) if base else train(texts, options, part)

    comparisons = []
    if compare_with is None:
        part = progress.between(0, 0.95)
        model = build(documents(part.between(0, READING_SHARE)), part)
    else:
        check, part = CheckText(), progress.between(0, 0.6)
        model = build(check.withheld_from(documents(part.between(0, READING_SHARE))), part)
        before = open_model(compare_with)
        comparisons = compare(before, model, check.lines, progress.between(0.6, 0.75))
        if check.lines and model.record["words"] < _TOO_LONG_TO_REPEAT:
            model = build(documents(SILENT), progress.between(0.75, 0.95))

    name = options.name or _name_of(list(read))
    model = replace(
        model,
        name=f"{base.name} + {name}" if base else name,
        record=model.record
        | {"sources": [{"name": s.path.name, "weight": s.weight} for s in read]},
        has_read=(*model.has_read, *chain.from_iterable(read.values())),
    )
    progress.step("Saving", 0.95)
    save_model(model, output)
    return NewModel(output, model.name, model.record["words"], comparisons)


def _name_of(sources: list[Source]) -> str:
    names = ", ".join(source.path.resolve().name for source in sources[:3])
    return f"{names} and {len(sources) - 3} more" if len(sources) > 3 else names
