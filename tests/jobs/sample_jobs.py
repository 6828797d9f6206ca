"""Jobs for the tests of `process`. A spawned process has to be able to import them."""

import errno
import os
import signal
import subprocess
import sys
import time

import psutil

from assistant.atomic import replacing
from assistant.errors import AssistantError


def report(progress):
    for warning in ("odd", "odd", "stranger"):
        progress.warn(warning)
    progress.plot({"error": 0.5})
    progress.step("Counting", 0.25)
    return {"has_qt": "PySide6" in sys.modules, "priority": psutil.Process().nice()}


def write_for_ever(folder, progress):
    """Its stage is its own process id, and its child's."""
    child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
    folder.mkdir()
    with replacing(folder / "half.model"):
        progress.step(f"{os.getpid()} {child.pid}")
        time.sleep(60)


def fail(how, folder, progress):
    folder.mkdir()
    (folder / "half.model").touch()
    if how == "crash":
        os.kill(os.getpid(), signal.SIGTERM)
    raise {
        "refusal": AssistantError("There is no text."),
        "disk": OSError(errno.ENOSPC, "No space left on device"),
        "memory": MemoryError(),
        "bug": KeyError("my private words"[::-1]),
    }[how]
