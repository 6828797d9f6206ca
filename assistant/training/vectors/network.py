"""A model's tables, and the passes over the text that train them."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from dataclasses import dataclass
from importlib.util import find_spec
from itertools import chain

import numpy as np

from assistant.errors import AssistantError
from assistant.language.arrays import Ids
from assistant.progress import Progress
from assistant.training.vectors.rows import Records
from assistant.training.vectors.targets import Targets
from assistant.training.vectors.windows import Sentences, Windows


@dataclass(frozen=True)
class Network:
    inputs: Records
    outputs: Records
    places: Records  # empty, unless the context's words are weighed by their place
    targets: Targets
    read: Callable[[Ids, np.random.Generator], Windows]
    skipgram: bool
    rate: float  # at first; it falls evenly to nothing


@dataclass(frozen=True)
class Course:
    """One thread's worth of training, a batch at a time."""

    network: Network
    sentences: Sentences
    epochs: int
    rng: np.random.Generator

    def __len__(self) -> int:
        return self.epochs * self.sentences.batch_count

    def __iter__(self) -> Iterator[bool]:
        from assistant.training.vectors.kernel import learn  # brings in numba

        network, rng, total = self.network, self.rng, len(self)
        tables = network.inputs, network.outputs, network.places, network.targets
        batches = chain.from_iterable(self.sentences.epoch(rng) for _ in range(self.epochs))
        for done, text in enumerate(batches):
            draw = int(rng.integers(len(network.targets.noise)))
            rate = network.rate * (1 - done / total)
            learn(*tables, network.read(text, rng), network.skipgram, draw, rate)
            yield True


def check_installed() -> None:
    if not find_spec("numba"):
        raise AssistantError(
            "Training CBOW or skip-gram vectors needs numba, which is not installed. Install"
            " Typing Assistant with its “vectors” extra, or choose LSA."
        )


def courses(
    network: Network, sentences: Sentences, epochs: int, threads: int, rng: np.random.Generator
) -> list[Course]:
    """Only one thread gives the same vectors every time."""
    count = min(threads, sentences.batch_count)
    return [
        Course(network, sentences[first::count], epochs, own)
        for first, own in enumerate(rng.spawn(count))
    ]


def cores() -> int:
    return os.cpu_count() or 1


def run(all_courses: Sequence[Course], stage: str, progress: Progress) -> None:
    """The cores take them in turns. The caller's thread reports, and can stop after any batch."""
    total, done = sum(map(len, all_courses)), 0
    progress.step(stage)
    with ThreadPoolExecutor(cores()) as pool:
        running = {pool.submit(next, steps, False): steps for steps in map(iter, all_courses)}
        while running:
            for batch in wait(running, return_when=FIRST_COMPLETED).done:
                steps = running.pop(batch)
                if batch.result():
                    running[pool.submit(next, steps, False)] = steps
                    done += 1
                    progress.step(stage, done / total)
