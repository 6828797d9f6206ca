"""A line of results, and the child processes that are timed for it."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from subprocess import Popen

OURS = [sys.executable, "-m", "assistant"]


@dataclass(frozen=True)
class Row:
    feature: str
    input: str
    value: float
    unit: str
    peers: dict[str, float] = field(default_factory=dict)  # one that failed is left out

    def __str__(self) -> str:
        peers = ", ".join(f"{name} {self._beside(value)}" for name, value in self.peers.items())
        return f"| {self.feature} | {self.input} | {_rounded(self.value)} {self.unit} | {peers} |"

    def _beside(self, value: float) -> str:
        is_a_time = self.unit in ("ms", "s")
        return _rounded(value) + f" ({value / self.value:.2f}×)" * is_a_time


def _rounded(value: float) -> str:
    return f"{value:.0f}" if value >= 100 else f"{value:.3g}"


@contextmanager
def empty_home() -> Iterator[dict[str, str]]:
    """An environment in which nothing has been learned or set."""
    with tempfile.TemporaryDirectory() as home:
        yield os.environ | {"TYPING_ASSISTANT_HOME": home}


def megabytes_at_peak(process: Popen) -> float:
    """Waits for it to end. On Linux this is never less than the parent had when it began."""
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    return usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
