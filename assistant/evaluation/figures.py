"""Pictures of the experiments, to set beside the paper's."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from assistant.evaluation.experiments import Results

_LINES = ("o-", "s--", "^-.", "d:", "v-")  # told apart without colour


def draw_figures(results: Results, folder: Path) -> dict[str, Path]:
    drawings: dict[str, tuple[str, Callable[[Results, Figure], None]]] = {
        "epochs": ("Error, α and each λ over the epochs (Fig. 8–15)", _epochs),
        "history": ("Accuracy against history size (Fig. 16)", _history),
        "distances": ("The weight of each distance (Fig. 17)", _distances),
        "tuning": ("Tuned against untuned (Fig. 18)", _tuning),
    }
    files = {}
    for name, (caption, draw) in drawings.items():
        figure = Figure(figsize=(8, 4), layout="constrained")
        draw(results, figure)
        source = f"{results.title}; trained on {results.corpus}"
        figure.suptitle(f"{caption}\n{source}", fontsize="medium", parse_math=False)
        files[caption] = folder / f"{name}.png"
        figure.savefig(files[caption], dpi=100)
    return files


def _epochs(results: Results, figure: Figure) -> None:
    figure.set_size_inches(8, 9)
    panels: list[Axes] = list(np.ravel(figure.subplots(4, 2, sharex=True)))
    for axes, name in zip(panels, results.epochs[0][0], strict=True):
        for number, (run, line) in enumerate(zip(results.epochs, _LINES, strict=False), 1):
            values = [epoch[name] for epoch in run]
            axes.plot(values, line, markersize=3, label=str(number))
        axes.set_ylabel(name)
        if name.startswith("λ0"):  # a reciprocal, so it may start far off
            axes.set_yscale("log")
    for axes in panels[-2:]:
        axes.set_xlabel("epoch")
    panels[0].legend(title="configuration", ncols=3, fontsize="small")


def _history(results: Results, figure: Figure) -> None:
    axes = figure.subplots()
    sizes = [each.history for each in results.histories]
    series = {
        "Naive Bayes": [each.bayes_percent for each in results.histories],
        "LSA": [each.latent_percent for each in results.histories],
        "hybrid": [each.hybrid_percent for each in results.histories],
    }
    for (name, values), line in zip(series.items(), _LINES, strict=False):
        axes.plot(sizes, values, line, label=name)
    axes.set(xlabel="words on each side", ylabel="accuracy, %", xticks=sizes)
    axes.legend()


def _distances(results: Results, figure: Figure) -> None:
    axes = figure.subplots()
    before, after = np.reshape(list(results.distances.values()), (2, -1))
    places = np.arange(1, len(before) + 1)
    axes.bar([*-places, *places], [*before, *after])
    axes.set(xlabel="place of the word, from the gap", ylabel="exponent")


def _tuning(results: Results, figure: Figure) -> None:
    axes = figure.subplots()
    untuned = [*results.untuned_folds_percent, results.untuned_percent]
    tuned = [*results.tuned_folds_percent, results.tuned_percent]
    places = np.arange(len(tuned))
    axes.bar_label(axes.bar(places - 0.2, untuned, 0.4, label="untuned", hatch="//"), fmt="%.1f")
    axes.bar_label(axes.bar(places + 0.2, tuned, 0.4, label="tuned"), fmt="%.1f")
    axes.set_xticks(places, [*map(str, places[1:]), "all"])
    axes.set(xlabel="configuration", ylabel="accuracy, %")
    axes.margins(y=0.25)
    axes.legend(ncols=2, loc="upper left")
