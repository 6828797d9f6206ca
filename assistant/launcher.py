"""An entry in the system's menu of applications, so that no terminal is needed to start."""

import os
import plistlib
import re
import shlex
import subprocess
import sys
from pathlib import Path

import platformdirs

from assistant import IDENTIFIER, NAME, atomic
from assistant.errors import AssistantError, failing_as
from assistant.paths import bundled

_ARGUMENTS = ["-P", "-m", "assistant"]  # -P: a folder of the user's must not pass for the package
_MAKE_SHORTCUT = (
    "$link = (New-Object -ComObject WScript.Shell).CreateShortcut($env:LINK);"
    " $link.TargetPath = $env:TARGET; $link.Arguments = $env:ARGUMENTS; $link.Save()"
)


def location(system: str = sys.platform) -> Path:
    if system == "win32":
        return Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs", f"{NAME}.lnk")
    if system == "darwin":
        return Path.home() / "Applications" / f"{NAME}.app"
    return platformdirs.user_data_path() / "applications" / f"{IDENTIFIER}.desktop"


def install(system: str = sys.platform) -> Path:
    """It starts this very installation, and replaces an earlier launcher."""
    path = location(system)
    with failing_as(f"Cannot write {path}"):
        {"win32": _shortcut, "darwin": _bundle}.get(system, _desktop_entry)(path)
    return path


def remove(system: str = sys.platform) -> None:
    path = location(system)
    atomic.remove(path)
    if path.exists():
        raise AssistantError(f"Cannot remove {path}.")


def _desktop_entry(path: Path) -> None:
    """By freedesktop.org's specification, which escapes an argument and then the whole value."""
    python = re.sub(r'["`$\\]', r"\\\g<0>", sys.executable).replace("%", "%%")
    fields = {
        "Type": "Application",
        "Name": NAME,
        "Comment": "Write with fewer keys",
        "Exec": " ".join([f'"{python}"', *_ARGUMENTS, "%f"]),
        "Icon": str(bundled("resources/icon.svg")),
        "Categories": "Utility;Accessibility;TextEditor;",
        "StartupWMClass": IDENTIFIER,
    }
    lines = ["[Desktop Entry]", *map("=".join, fields.items()), ""]
    _write(path, "\n".join(lines).replace("\\", "\\\\").encode())


def _bundle(path: Path) -> None:
    about = {"CFBundleName": NAME, "CFBundleExecutable": IDENTIFIER, "CFBundlePackageType": "APPL"}
    _write(path / "Contents/Info.plist", plistlib.dumps(about))
    script = path / "Contents/MacOS" / IDENTIFIER
    _write(script, f"#!/bin/sh\nexec {shlex.join([sys.executable, *_ARGUMENTS])}\n".encode())
    script.chmod(0o755)


def _shortcut(path: Path) -> None:
    windowed = Path(sys.executable).with_name("pythonw.exe")
    # As variables, paths need no quoting.
    values = {"LINK": str(path), "TARGET": str(windowed), "ARGUMENTS": " ".join(_ARGUMENTS)}
    command = ["powershell", "-NoProfile", "-NonInteractive", "-Command", _MAKE_SHORTCUT]
    if subprocess.run(command, env=os.environ | values, capture_output=True).returncode:
        raise AssistantError("PowerShell would not make the shortcut.")


def _write(path: Path, contents: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with atomic.replacing(path) as file:
        file.write(contents)
