"""The thread that owns the engine. The window hands it requests, and never waits for it."""

import logging
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Protocol

from PySide6.QtCore import QObject, Signal

from assistant.errors import AssistantError, reason
from assistant.gui.offsets import Surroundings


class Suggests(Protocol):
    def suggest(self, before: str, after: str, count: int) -> list[str]: ...


EngineLoader = Callable[[str, bool], Suggests]


def load_engine(model: str, offer_obscenities: bool) -> Suggests:
    from assistant.engine import Engine  # here, so that the window does not wait for numpy

    return Engine.load(model, offer_obscenities=offer_obscenities)


@dataclass(frozen=True)
class Request:
    number: int
    around: Surroundings
    count: int


@dataclass(frozen=True)
class Reply:
    request: Request
    words: tuple[str, ...] = ()  # best first
    failed: bool = False


class Suggester(QObject):
    replied = Signal(Reply)  # to the newest request only
    load_failed = Signal(str)
    _finished = Signal(Reply)

    def __init__(self, loader: EngineLoader) -> None:
        super().__init__()
        self._loader = loader
        self._engine: Suggests | None = None
        self._newest = 0
        self._worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="engine")
        self._finished.connect(self._deliver)

    def load(self, model: str, offer_obscenities: bool) -> None:
        """Requests made from now on are answered by this model."""
        self._worker.submit(self._load, model, offer_obscenities)

    def ask(self, around: Surroundings, count: int) -> None:
        self._newest += 1
        self._worker.submit(self._answer, Request(self._newest, around, count))

    def stop(self) -> None:
        self._worker.shutdown(wait=False, cancel_futures=True)

    def _deliver(self, reply: Reply) -> None:
        if reply.request.number == self._newest:
            self.replied.emit(reply)

    # The rest runs on the worker thread.

    def _load(self, model: str, offer_obscenities: bool) -> None:
        self._engine = None  # two models at once would double the memory
        try:
            self._engine = self._loader(model, offer_obscenities)
        except Exception as error:  # noqa: BLE001 - the editor has to work without a model
            if not isinstance(error, AssistantError):
                _log_without_text(error)
            if model:
                message = self.tr("The chosen model cannot be used, so the built-in one is. {}")
                self.load_failed.emit(message.format(reason(error)))
                self._load("", offer_obscenities)
            else:
                message = self.tr("You can write, but there will be no suggestions. {}")
                self.load_failed.emit(message.format(reason(error)))

    def _answer(self, request: Request) -> None:
        if request.number != self._newest:
            return
        before, after = request.around.before, request.around.after
        try:
            words = self._engine.suggest(before, after, request.count) if self._engine else []
        except Exception as error:  # noqa: BLE001 - the next request may well succeed
            _log_without_text(error)
            self._finished.emit(Reply(request, failed=True))
        else:
            self._finished.emit(Reply(request, tuple(words[: request.count])))


def _log_without_text(error: Exception) -> None:
    """Says where it happened, but not the error's message, which may quote what was typed."""
    where = "".join(traceback.format_tb(error.__traceback__))
    logging.getLogger(__name__).error("The engine raised %s\n%s", type(error).__name__, where)
