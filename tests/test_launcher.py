import configparser
import plistlib
import subprocess
import sys

import pytest

from assistant import launcher
from assistant.__main__ import main

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="it needs a shell")


@posix_only
def test_the_command_adds_a_launcher_and_takes_it_away(capsys):
    assert main(["launcher"]) == 0
    assert launcher.location().exists()
    assert str(launcher.location()) in capsys.readouterr().out
    assert main(["launcher", "--remove"]) == 0
    assert not launcher.location().exists()


def test_a_desktop_entry_quotes_an_awkward_folder(monkeypatch):
    monkeypatch.setattr(sys, "executable", '/my $5 "50%" café/python')
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(launcher.install("linux"), encoding="utf-8")
    command = entry["Desktop Entry"]["Exec"]
    assert command == r'"/my \\$5 \\"50%%\\" café/python" -P -m assistant %f'


@posix_only
def test_a_mac_bundle_starts_this_python(monkeypatch, tmp_path):
    python = tmp_path / "it's a python"
    python.write_text('#!/bin/sh\necho "$@"\n')
    python.chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(python))
    contents = launcher.install("darwin") / "Contents"
    name = plistlib.loads((contents / "Info.plist").read_bytes())["CFBundleExecutable"]
    assert subprocess.check_output(contents / "MacOS" / name) == b"-P -m assistant\n"


@posix_only
def test_a_menu_that_cannot_be_written_to_is_named(capsys):
    launcher.location().parent.touch()
    assert main(["launcher"]) == 1
    assert f"Cannot write {launcher.location()}" in capsys.readouterr().err


@posix_only
def test_it_runs_with_no_standard_output(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert main(["launcher"]) == 0
    sys.stdout.close()
    sys.stderr.close()
