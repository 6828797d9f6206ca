"""The thread that owns the engine. The window hands it requests, and never waits for it."""

import gc
import logging
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Signal

from assistant.errors import AssistantError, reason
from assistant.gui.offsets import Surroundings

if TYPE_CHECKING:
    from assistant.engine import Engine

T = TypeVar("T")
EngineLoader = Callable[[str, bool, Callable[[str], None]], "Engine"]


def load_engine(model: str, offer_obscenities: bool, warn: Callable[[str], None]) -> "Engine":
    from assistant.engine import Engine  # here, so that the window does not wait for numpy
    from assistant.personal.profile import profile_path

    return Engine.load(
        model, offer_obscenities=offer_obscenities, profile=profile_path(), warn=warn
    )


class Wanted(Enum):
    SUGGESTIONS = auto()
    CORRECTIONS = auto()
    RELATED = auto()


@dataclass(frozen=True)
class Request:
    number: int
    around: Surroundings
    count: int
    wanted: Wanted = Wanted.SUGGESTIONS


@dataclass(frozen=True)
class Reply:
    request: Request
    words: tuple[str, ...] = ()  # best first
    failed: bool = False


class Suggester(QObject):
    replied = Signal(Reply)  # to the newest request only
    problem = Signal(str)
    words_changed = Signal()  # by anything but learning
    _finished = Signal(object)  # a call to make on the window's thread

    def __init__(self, loader: EngineLoader) -> None:
        super().__init__()
        self._loader = loader
        self._engine: Engine | None = None
        self._is_stopped = False
        self._newest = 0
        self._worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="engine")
        self._finished.connect(self._call)

    def load(self, model: str, offer_obscenities: bool) -> None:
        """Requests made from now on are answered by this model."""
        self._submit(partial(self._load, model, offer_obscenities))

    def ask(self, around: Surroundings, count: int, wanted: Wanted = Wanted.SUGGESTIONS) -> None:
        self._newest += 1
        self._submit(partial(self._answer, Request(self._newest, around, count, wanted)))

    def run(
        self,
        task: Callable[["Engine"], T],
        then: Callable[[T], object] = lambda _: None,
        otherwise: Callable[[str], object] | None = None,
    ) -> None:
        """Never skipped. `then` gets the result on the window's thread, or `otherwise` why not."""
        self._submit(partial(self._perform, task, then, otherwise))

    def change(
        self,
        task: Callable[["Engine"], T],
        then: Callable[[T], object],
        otherwise: Callable[[str], object] | None = None,
    ) -> None:
        """Runs a task that changes the writer's words."""

        def announce(result: T) -> None:
            self.words_changed.emit()
            then(result)

        self.run(task, announce, otherwise or self.problem.emit)

    def stop(self) -> None:
        """Tasks that were handed over are still carried out, so that no lesson is lost."""
        self._newest += 1
        self._submit(self._close)
        self._is_stopped = True
        self._worker.shutdown(wait=False)

    def wait(self) -> None:
        """Until the last of them is done. For when the window has gone."""
        self._worker.shutdown()

    def _submit(self, work: Callable[[], None]) -> None:
        if not self._is_stopped:
            self._worker.submit(work)

    def _call(self, call: Callable[[], object]) -> None:
        if not self._is_stopped:
            call()

    def _deliver(self, reply: Reply) -> None:
        if reply.request.number == self._newest:
            self.replied.emit(reply)

    # The rest runs on the worker thread.

    def _load(self, model: str, offer_obscenities: bool) -> None:
        if self._engine:
            self._close()
            gc.collect()  # now, since two models at once would double the memory
        try:
            self._engine = self._loader(model, offer_obscenities, self.problem.emit)
        except Exception as error:  # noqa: BLE001 - the editor has to work without a model
            if not isinstance(error, AssistantError):
                _log_without_text(error)
            if model:
                message = self.tr("The chosen model cannot be used, so the built-in one is. {}")
                self.problem.emit(message.format(reason(error)))
                self._load("", offer_obscenities)
            else:
                message = self.tr("You can write, but there will be no suggestions. {}")
                self.problem.emit(message.format(reason(error)))

    def _close(self) -> None:
        engine, self._engine = self._engine, None
        if engine:
            engine.close()

    def _answer(self, request: Request) -> None:
        if request.number != self._newest:
            return
        try:
            words = _words_for(request, self._engine) if self._engine else []
            reply = Reply(request, tuple(words[: request.count]))
        except Exception as error:  # noqa: BLE001 - the next request may well succeed
            _log_without_text(error)
            reply = Reply(request, failed=True)
        self._finished.emit(partial(self._deliver, reply))

    def _perform(
        self,
        task: Callable[["Engine"], T],
        then: Callable[[T], object],
        otherwise: Callable[[str], object] | None,
    ) -> None:
        report = otherwise or self.problem.emit
        if not self._engine:
            if otherwise:  # for the rest, it has been said once that there is no model
                self._finished.emit(partial(report, self.tr("This needs a model that works.")))
            return
        try:
            self._finished.emit(partial(then, task(self._engine)))
        except AssistantError as error:
            self._finished.emit(partial(report, str(error)))
        except Exception as error:  # noqa: BLE001 - the next task may well succeed
            _log_without_text(error)
            if otherwise:
                self._finished.emit(partial(report, self.tr("That failed unexpectedly.")))


def _words_for(request: Request, engine: "Engine") -> list[str]:
    question = (request.around.before, request.around.after, request.count)
    match request.wanted:
        case Wanted.SUGGESTIONS:
            return engine.suggest(*question)
        case Wanted.CORRECTIONS:
            return engine.corrections(*question)
        case Wanted.RELATED:
            return engine.related(*question)


def _log_without_text(error: Exception) -> None:
    """Says where it happened, but not the error's message, which may quote what was typed."""
    where = "".join(traceback.format_tb(error.__traceback__))
    logging.getLogger(__name__).error("The engine raised %s\n%s", type(error).__name__, where)
