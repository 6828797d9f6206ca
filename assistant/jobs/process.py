"""Running a job in a process of its own, where it cannot hold the GIL and can be ended at once."""

import atexit
import logging
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, Generic, TypeVar

import psutil

from assistant.atomic import remove
from assistant.errors import AssistantError, reason
from assistant.progress import Progress
from assistant.streams import supply_streams

T = TypeVar("T")

_NICENESS = 10  # a tenth of a busy core: the window comes first, yet the job is never starved
_SMALLEST_STEP = 0.002  # of the whole job; finer ones would only wake the window for nothing
_SETTLING_SECONDS = 2  # before which an estimate of the time left is noise


@dataclass(frozen=True)
class Job(Generic[T]):
    work: Callable[..., T]  # picklable, and called with `progress=`
    litter: tuple[Path, ...] = ()  # to delete unless the work ends well; a name may hold a *


class JobProcess(Generic[T]):
    """Starts at once. A thread keeps the public fields up to date, so that nobody need wait."""

    def __init__(self, job: Job[T]) -> None:
        self.stage, self.done = "", 0.0
        self.warnings: list[str] = []
        self.epochs: list[dict[str, float]] = []
        self._litter = job.litter
        self._began = self._stepped = time.monotonic()
        self._result: bytes | None = None
        self._failure = (
            "The job stopped unexpectedly, perhaps for lack of memory. Nothing was changed."
        )
        self._is_cancelled = False
        context = multiprocessing.get_context("spawn")
        news, sender = context.Pipe(duplex=False)
        # Pickled apart, so that the process has stepped back before it imports the job's code.
        arguments = (pickle.dumps(job.work), job.litter, sender)
        self._process = context.Process(target=_serve, args=arguments)
        with sender:
            self._process.start()
        self._follower = threading.Thread(target=self._follow, args=(news,), daemon=True)
        atexit.register(self.stop)  # or Python would wait for the job to finish
        self._follower.start()

    @property
    def is_running(self) -> bool:
        return self._follower.is_alive()

    @property
    def was_cancelled(self) -> bool:
        return self._is_cancelled and self._result is None

    @property
    def seconds_left(self) -> float | None:
        """At the pace so far. None if it is too early to say, or that time has run out."""
        now = time.monotonic()
        if not self.done or now - self._began < _SETTLING_SECONDS:
            return None
        left = self._began + (self._stepped - self._began) / self.done - now
        return left if left > 0 else None

    def result(self) -> T:
        """Waits for the end. A large result is slow to unpickle: the caller picks the moment."""
        self._follower.join()
        if self._result is None:
            raise AssistantError("The job was cancelled." if self._is_cancelled else self._failure)
        return pickle.loads(self._result)

    def cancel(self) -> None:
        self._is_cancelled = True
        if self.is_running:
            _kill_children(self._process.pid)
            self._process.kill()

    def stop(self) -> None:
        """Cancels, and waits until the process and its litter are gone."""
        self.cancel()
        self._follower.join()

    def _follow(self, news: Connection) -> None:
        with news, suppress(EOFError, OSError):
            while True:
                self._note(*news.recv())
        if sys.platform != "win32" and self._process.pid:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)  # any orphans of a crash
        self._process.join()
        if self._result is None:
            _remove(self._litter)
        atexit.unregister(self.stop)

    def _note(self, kind: str, content: Any) -> None:
        match kind:
            case "step":
                self._stepped = time.monotonic()
                self.stage, self.done = content
            case "warning":
                self.warnings.append(content)
            case "epoch":
                self.epochs.append(content)
            case "result":
                self._result = content
            case "failure":
                self._failure = content


def _kill_children(pid: int | None) -> None:
    with suppress(psutil.NoSuchProcess):
        for child in psutil.Process(pid).children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                child.kill()


def _remove(litter: tuple[Path, ...]) -> None:
    for pattern in litter:
        for path in pattern.parent.glob(pattern.name):
            remove(path)


# The rest runs in the job's process.


class _Reporter:
    def __init__(self, pipe: Connection) -> None:
        self._pipe = pipe
        self._lock = threading.Lock()  # a job may have threads
        self._stage, self._done = "", 0.0
        self._warned: set[str] = set()

    def send(self, kind: str, content: object) -> None:
        with self._lock, suppress(OSError):  # the parent is gone, and `_outlive_nobody` knows
            self._pipe.send((kind, content))

    def step(self, stage: str, done: float) -> None:
        if stage != self._stage or done - self._done >= _SMALLEST_STEP:
            self._stage, self._done = stage, done
            self.send("step", (stage, done))

    def warn(self, warning: str) -> None:
        if warning not in self._warned:  # training may read its sources twice
            self._warned.add(warning)
            self.send("warning", warning)

    def plot(self, values: dict[str, float]) -> None:
        self.send("epoch", values)


def _serve(work: bytes, litter: tuple[Path, ...], pipe: Connection) -> None:
    _step_back()
    supply_streams()
    threading.Thread(target=_outlive_nobody, args=(litter,), daemon=True).start()
    reporter = _Reporter(pipe)
    try:
        result = pickle.loads(work)(progress=Progress(reporter.step, reporter.warn, reporter.plot))
        reporter.send("result", pickle.dumps(result))
    except Exception as error:  # noqa: BLE001 - whatever it is, the window has to say something
        _remove(litter)
        reporter.send("failure", _explained(error))


def _step_back() -> None:
    if sys.platform == "win32":
        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(_NICENESS)
        os.setpgrp()  # a signal to the app's whole group then leaves this process time to tidy up


def _outlive_nobody(litter: tuple[Path, ...]) -> None:
    """Ends the job if the app is killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        _kill_children(os.getpid())
        _remove(litter)
        os._exit(1)


def _explained(error: Exception) -> str:
    if isinstance(error, AssistantError):
        return str(error)
    if isinstance(error, MemoryError):
        return f"{reason(error)} for this job. Try it with less text."
    if isinstance(error, OSError):
        return f"The job could not go on: {reason(error)}"
    # Not the error's own message, which may quote the user's text.
    name, where = type(error).__name__, "".join(traceback.format_tb(error.__traceback__))
    logging.getLogger(__name__).error("A job raised %s\n%s", name, where)
    return f"The job failed through a fault in this program ({name}). Nothing was changed."
