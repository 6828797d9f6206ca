"""The thread that owns the network. Whoever asks it something says how long they will wait."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path

from assistant.errors import AssistantError
from assistant.language.vocabulary import Vocabulary
from assistant.neural.cache import BRANCH_SLOTS, PAGE_SLOTS, Cache
from assistant.neural.installation import TOKENIZER, verified_shape
from assistant.neural.network import Network
from assistant.neural.openings import Openings
from assistant.neural.outlook import Outlook
from assistant.neural.pieces import Pieces, Tokens
from assistant.paths import bundled


def open_cache(folder: Path, primer: str) -> tuple[Cache, Pieces]:
    shape = verified_shape(folder)
    pieces = Pieces(folder / TOKENIZER)
    tokens = (shape.start_token, *pieces.encode(primer))
    return Cache(Network(folder, shape, len(tokens) + PAGE_SLOTS + BRANCH_SLOTS), tokens), pieces


class Reader:
    """A deadline is by `time.monotonic`, and None waits. Work that misses one still goes on.

    `report` is called on the reader's thread: with "" once it is ready, or with why it has stopped.
    """

    def __init__(self, folder: Path, vocabulary: Vocabulary, report: Callable[[str], None]) -> None:
        self.passes = 0
        self.failure = ""
        self.openings: dict[str, Openings] = {}  # by lead; empty until it is ready
        self._report = report
        self._wanted: str | None = None
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="neural")
        self._loading = self._submit(lambda: self._load(folder, vocabulary))

    def wait_until_ready(self) -> None:
        self._result(self._loading, None)

    def outlook(self, before: str, deadline: float | None) -> Outlook | None:
        """At the word that follows this text."""
        self._wanted = before
        reading = self._submit(lambda: self._read(before))
        if deadline is not None and not self._loading.done():
            return None
        return self._result(reading, deadline)

    def trying(self, known: Outlook, paths: Sequence[Tokens], deadline: float | None) -> Outlook:
        """A closer look at the same gap, or the same one if that is not ready in time."""
        return self._result(self._submit(lambda: self._try(known, paths)), deadline) or known

    def close(self) -> None:
        self._wanted, self._report = None, lambda _: None
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _submit(self, work: Callable[[], Outlook | None]) -> Future[Outlook | None]:
        return self._thread.submit(self._guarded, work)

    def _result(self, future: Future[Outlook | None], deadline: float | None) -> Outlook | None:
        done, _ = wait([future], None if deadline is None else deadline - time.monotonic())
        if self.failure and deadline is None:  # a figure must not be the hybrid's by accident
            raise AssistantError(self.failure)
        return future.result() if done else None

    # The rest runs on the reader's thread.

    def _guarded(self, work: Callable[[], Outlook | None]) -> Outlook | None:
        try:
            return None if self.failure else work()
        except AssistantError as error:
            self.failure = str(error)
        except Exception as error:  # noqa: BLE001 - the hybrid carries on. The message may quote text.
            self.failure = f"The neural model stopped working ({type(error).__name__})."
        self._report(self.failure)
        return None

    def _load(self, folder: Path, vocabulary: Vocabulary) -> None:
        primer = bundled("resources/primer.txt").read_text(encoding="utf-8")
        self._cache, self._pieces = open_cache(folder, primer)
        self.openings = {lead: Openings(self._pieces, vocabulary, lead) for lead in (" ", "")}
        self._report("")

    def _read(self, before: str) -> Outlook | None:
        if before != self._wanted:
            return None
        page, lead = self._pieces.ahead_of_word(before)
        for _ in self._cache.move_to(page):
            self.passes += 1
            if before != self._wanted:
                return None
        return Outlook(self.openings[lead], self._cache.page, self._cache.next)

    def _try(self, known: Outlook, paths: Sequence[Tokens]) -> Outlook | None:
        if known.page != self._cache.page or () not in self._cache.next:
            return None
        self._cache.grow(paths)
        self.passes += 1
        return Outlook(known.openings, known.page, self._cache.next)
