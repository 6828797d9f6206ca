"""The paper's experiments from start to finish: download, train, tune and plot."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

from assistant.atomic import replacing
from assistant.errors import failing_as
from assistant.evaluation.experiments import run_experiments
from assistant.evaluation.question_files import read_questions
from assistant.jobs.downloads import HOLMES, MSR, download
from assistant.progress import SILENT, Progress
from assistant.training.options import LONGEST_HISTORY, Options
from assistant.training.sources import Source, read_sources
from assistant.training.train import READING_SHARE, train


@dataclass(frozen=True)
class Reproduction:
    summary: str
    figures: dict[str, Path]  # pictures, by their caption
    numbers: Path  # everything that they show, as JSON


def reproduce_paper(
    folder: Path,
    books: Path | None = None,
    questions: Path | None = None,
    progress: Progress = SILENT,
) -> Reproduction:
    """What is not given is downloaded."""
    from assistant.evaluation.figures import draw_figures  # the dialog has no use for matplotlib

    with failing_as(f"Cannot make the folder {folder}"):
        folder.mkdir(parents=True, exist_ok=True)
    asked = read_questions(questions or download(MSR, progress.between(0, 0.01)))
    books = books or download(HOLMES, progress.between(0.01, 0.2))
    part = progress.between(0.2, 0.8)
    documents = read_sources([Source(books)], part.between(0, READING_SHARE))
    model = train(documents, Options(books.resolve().name, history=LONGEST_HISTORY), part)
    results = run_experiments(model, asked, progress.between(0.8, 0.98))

    progress.step("Plotting", 0.98)
    numbers = folder / "results.json"
    with failing_as(f"Cannot write in {folder}"):
        with replacing(numbers) as file:
            file.write(json.dumps(asdict(results)).encode())
        figures = draw_figures(results, folder)
    summary = (
        f"{results.title}, trained on {results.corpus}: {results.tuned_percent:.1f}% tuned and"
        f" {results.untuned_percent:.1f}% untuned. The paper reports 44.2% on the MSR challenge."
    )
    return Reproduction(summary, figures, numbers)
