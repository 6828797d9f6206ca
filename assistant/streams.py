"""A program that is started from a launcher on Windows has no standard streams."""

import os
import sys
from pathlib import Path


def supply_streams() -> None:
    """Libraries draw progress bars on them without looking."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
