"""Kills the program at seeded random moments, and checks that nothing was lost.

    python benchmarks/kills.py [--kills N] [--seed N]

It needs Linux or macOS, and no display. All the kills of one activity share a data folder and a
documents folder, so that anything left behind would pile up. It exits with 1 if a check fails.
"""

import argparse
import itertools
import json
import os
import random
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from string import ascii_lowercase

import psutil
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from assistant.errors import AssistantError
from assistant.gui.app import create_application
from assistant.gui.window import Window
from assistant.paths import home, sample
from assistant.personal.profile import Profile, profile_path
from assistant.settings import store_settings

MOST_LOST = 2.0  # seconds of typing
KEY_MS = 30
LETTER = "Thank you for the lovely flowers.\n" * 20_000  # long enough to be caught half written
TYPED = "thank you for the lovely flowers which are on the kitchen table " * 100
COMMAND = [sys.executable, "-m", "assistant"]
DIMENSIONS = 8  # of every model, which is then quick to train
TRAIN = [*COMMAND, "train", f"--dimensions={DIMENSIONS}", sample("train")]


class FailedCheckError(Exception):
    pass


def check(holds: object, otherwise: str) -> None:
    if not holds:
        raise FailedCheckError(otherwise)


@dataclass
class Victim:
    """A process that prints a line for each thing that it has done."""

    process: "subprocess.Popen[bytes]"
    lines: list[tuple[float, bytes]]  # each with the time at which it came

    def listen(self) -> None:
        for line in self.process.stdout or ():
            self.lines.append((time.monotonic(), line))

    def wait_for_lines(self, count: int) -> None:
        check(becomes(lambda: len(self.lines) >= count, 120), "the program fell silent")

    def kill(self) -> None:
        family = psutil.Process(self.process.pid).children(recursive=True)
        self.process.kill()
        self.process.wait()
        check(becomes(lambda: not any(map(is_alive, family)), 20), "a process was left running")


@contextmanager
def running(*command: object) -> Iterator[Victim]:
    pipe = subprocess.PIPE
    with subprocess.Popen(list(map(str, command)), stdin=pipe, stdout=pipe, bufsize=0) as process:
        victim = Victim(process, [])
        listener = threading.Thread(target=victim.listen)
        listener.start()
        try:
            yield victim
        finally:
            process.kill()
            listener.join()


def becomes(is_so: Callable[[], bool], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not is_so() and time.monotonic() < deadline:
        time.sleep(0.005)
    return is_so()


def is_alive(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


@contextmanager
def restarted(file: Path | None = None) -> Iterator[Window]:
    """The next start, which ends with Don't Save."""
    window = Window(file)
    try:
        yield window
    finally:
        window.editor.document().setModified(False)
        window.close()
        window.suggester.wait()


def leftovers(folder: Path) -> list[Path]:
    return list(folder.rglob("*.unfinished"))


def learned_words() -> dict[str, int]:
    with closing(Profile(profile_path())) as profile:
        check(profile.database.read("PRAGMA integrity_check") == [("ok",)], "the store is damaged")
        return {word.key: word.uses for word in profile.words()}


# Each activity makes one kill, and returns a word on what it found.


def typing(folder: Path, rng: random.Random) -> str:
    with running(sys.executable, __file__, "--act=type") as victim:
        victim.wait_for_lines(1)
        time.sleep(rng.uniform(0, 4.5))
        due = time.monotonic() - MOST_LOST
        victim.kill()
    with restarted() as window:
        text = window.editor.text()
    check(TYPED.startswith(text), "the draft is not what was typed")
    check(len(text) >= sum(at < due for at, _ in victim.lines), "over two seconds were lost")
    check(not list(home().glob("drafts/*")), "a draft's folder was left")
    learned_words()
    return "draft back" if text else "too soon for a draft"


def saving(folder: Path, rng: random.Random) -> str:
    (file := folder / "letter.txt").write_text(LETTER, encoding="utf-8")
    with running(sys.executable, __file__, "--act=save", f"--file={file}") as victim:
        victim.wait_for_lines(1)
        time.sleep(rng.uniform(0, 1.2))
        if rng.random() < 0.5:  # the write is a small part of a save, so half the kills wait for it
            while not leftovers(folder) and victim.process.poll() is None:
                pass
        victim.process.kill()
    wholes = [TYPED[: len(victim.lines) + more] + LETTER for more in (0, 1)]
    check(file.read_text(encoding="utf-8") in wholes, "the file is neither old nor new")
    was_writing = bool(leftovers(folder))
    with restarted(file):
        check(not leftovers(folder), "a copy of the text was left beside the document")
    return "while writing" if was_writing else "between writes"


def learning(folder: Path, rng: random.Random) -> str:
    """Each lesson has a word of its own twice, so that half a lesson would show."""
    stem = "zq" + "".join(rng.choices(ascii_lowercase, k=6))
    words = [stem + "".join(end) for end in itertools.product(ascii_lowercase, repeat=3)]

    def teach() -> None:
        with suppress(OSError, ValueError):  # it has been killed
            for word in words:
                request = {"op": "learn", "text": f"We saw {word} and then {word} again."}
                victim.process.stdin.write(json.dumps(request).encode() + b"\n")

    with running(*COMMAND, "serve") as victim:
        threading.Thread(target=teach).start()
        victim.wait_for_lines(1)
        time.sleep(rng.uniform(0, 0.5))
        victim.kill()
    check({line for _, line in victim.lines} == {b"{}\n"}, "a lesson was refused")
    stored = {word: uses for word, uses in learned_words().items() if word.startswith(stem)}
    wholes = [dict.fromkeys(words[: len(victim.lines) + more], 2) for more in (0, 1)]
    check(stored in wholes, "the store lacks a lesson that was acknowledged, or has half of one")
    return "all lessons kept"


def training_command(folder: Path, rng: random.Random) -> str:
    output, old = folder / "mine.model", (home() / "small.model").read_bytes()
    command = [*TRAIN, sample("tune"), f"--output={output}"]
    began = time.monotonic()
    subprocess.run(command, check=True, capture_output=True)
    seconds, new = time.monotonic() - began, output.read_bytes()
    check(not leftovers(folder), "half a model was left after the next training")
    output.write_bytes(old)
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        if rng.random() < 0.5:
            time.sleep(rng.uniform(0.5, 1) * seconds)
        else:
            while not leftovers(folder) and process.poll() is None:
                pass
            time.sleep(rng.uniform(0, 0.02))
        process.kill()
    check(output.read_bytes() in (old, new), "the model is neither old nor new")
    if leftovers(folder):
        return "while writing"
    return "old model" if output.read_bytes() == old else "new model"


def training_window(folder: Path, rng: random.Random) -> str:
    with training(rng) as victim:
        victim.kill()
    return "job ended too"


def training_job(folder: Path, rng: random.Random) -> str:
    with training(rng) as victim:
        with suppress(psutil.NoSuchProcess):
            psutil.Process(int(victim.lines[0][1])).kill()
        victim.wait_for_lines(2)
        said = victim.lines[1][1]
        check(b"Nothing was changed" in said or b"new model" in said, "the window did not say so")
        check(not leftovers(home()), "half a model was left")
        victim.kill()
    return "window said so" if b"Nothing" in said else "had finished"


@contextmanager
def training(rng: random.Random) -> Iterator[Victim]:
    from assistant.jobs import shelf
    from assistant.language.storage import load_model

    in_use = (home() / "small.model").read_bytes()
    with running(sys.executable, __file__, "--act=train") as victim:
        victim.wait_for_lines(1)
        time.sleep(rng.uniform(0, 4))
        yield victim
    check((home() / "small.model").read_bytes() == in_use, "the model in use was changed")
    for entry in shelf.entries():
        load_model(entry.path)
    shelf.sweep()  # as the dialog does when it opens
    check(not leftovers(home()), "half a model was left")


SHARES = {
    typing: 0.25,
    saving: 0.25,
    learning: 0.2,
    training_command: 0.1,
    training_window: 0.1,
    training_job: 0.1,
}


def report(kills: int, seed: int) -> int:
    failures = 0
    for activity, share in SHARES.items():
        outcomes = []
        with tempfile.TemporaryDirectory() as scratch:
            folder = prepare(Path(scratch))
            for number in range(max(1, round(kills * share))):
                rng = random.Random(f"{seed} {activity.__name__} {number}")
                try:
                    outcomes.append(activity(folder, rng))
                except (FailedCheckError, AssistantError) as error:
                    outcomes.append(f"FAILED, {error}")
                    failures += 1
        tally = "; ".join(f"{outcomes.count(each)} {each}" for each in sorted(set(outcomes)))
        print(f"{activity.__name__:18}{len(outcomes):4} kills: {tally}", flush=True)
    return failures


def prepare(scratch: Path) -> Path:
    """A data folder with a small model in use. Returns the folder for documents."""
    os.environ["TYPING_ASSISTANT_HOME"] = str(scratch / "home")
    model = home() / "small.model"
    store_settings(welcomed=True, neural_offered=True, model=str(model))
    command = [*TRAIN, f"--output={model}"]
    subprocess.run(command, check=True, capture_output=True)
    (scratch / "documents").mkdir()
    return scratch / "documents"


def act(what: str, file: Path | None) -> None:
    """The real window, worked until it is killed."""
    window, keys = Window(file), iter(TYPED)
    window.show()
    window.activateWindow()
    QTest.qWaitForWindowActive(window)

    def press() -> None:
        QTest.keyClick(window.editor, next(keys))
        if what == "save":
            QTest.keyClick(window.editor, Qt.Key.Key_S, Qt.KeyboardModifier.ControlModifier)
        print(flush=True)

    if what == "train":
        from multiprocessing import active_children

        window.training.runner.ended.connect(lambda said: print(said, flush=True))
        window.training.train.base.setCurrentIndex(1)  # from nothing
        window.training.train.dimensions.setValue(DIMENSIONS)
        window.training.train.start_button.click()
        print(active_children()[0].pid, flush=True)
    else:
        QTimer(window, interval=KEY_MS, timeout=press).start()
    QApplication.exec()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--act", choices=["type", "save", "train"], help=argparse.SUPPRESS)
    parser.add_argument("--file", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    os.environ["QT_LOGGING_RULES"] = "default.warning=false"  # about what offscreen lacks
    create_application()
    if options.act:
        act(options.act, options.file)
    elif report(options.kills, options.seed):
        sys.exit(1)


if __name__ == "__main__":
    main()
