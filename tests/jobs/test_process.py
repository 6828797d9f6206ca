import importlib
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import psutil
import pytest

from assistant.errors import AssistantError
from assistant.jobs.process import Job, JobProcess

HERE = Path(__file__).parent
APP = """
import functools, pathlib, sys, time
import sample_jobs
from assistant.jobs.process import Job, JobProcess
folder = pathlib.Path(sys.argv[1])
running = JobProcess(Job(functools.partial(sample_jobs.write_for_ever, folder), (folder,)))
while not running.stage:
    time.sleep(0.01)
print(running.stage, flush=True)
sys.stdin.read()
"""


@pytest.fixture
def jobs(monkeypatch):
    monkeypatch.syspath_prepend(HERE)
    return importlib.import_module("sample_jobs")


def wait_until(condition):
    for _ in range(3000):
        if condition():
            return
        time.sleep(0.01)
    pytest.fail("it never happened")


def are_gone(pids):
    def is_gone(pid):
        try:
            return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    return all(is_gone(int(pid)) for pid in pids.split())


def test_a_job_reports_from_a_process_with_no_qt_and_a_lower_priority(jobs, qapp):
    running = JobProcess(Job(jobs.report))
    result = running.result()
    assert not result["has_qt"]
    assert result["priority"] != psutil.Process().nice()
    assert (running.stage, running.done) == ("Counting", 0.25)
    assert running.warnings == ["odd", "stranger"]
    assert running.epochs == [{"error": 0.5}]


def test_what_a_finished_job_made_survives_a_late_cancel(jobs, tmp_path):
    running = JobProcess(Job(jobs.report, (tmp_path,)))
    running.result()
    running.stop()
    assert tmp_path.exists()
    assert not running.was_cancelled


@pytest.mark.parametrize("ending", ["cancel", "crash"])
def test_an_ended_job_leaves_no_child_and_no_file(jobs, tmp_path, ending):
    if ending == "crash" and sys.platform == "win32":
        pytest.skip("Windows has no process groups to find orphans by")
    folder = tmp_path / "work"
    running = JobProcess(Job(partial(jobs.write_for_ever, folder), (folder,)))
    wait_until(lambda: running.stage)
    assert list(folder.glob("*.unfinished"))
    if ending == "cancel":
        running.cancel()
    else:
        psutil.Process(int(running.stage.split()[0])).kill()
    with pytest.raises(AssistantError, match="cancelled" if ending == "cancel" else "unexpectedly"):
        running.result()
    assert not list(tmp_path.iterdir())
    wait_until(lambda: are_gone(running.stage))


def test_a_job_can_be_cancelled_before_it_has_begun(jobs, tmp_path):
    running = JobProcess(Job(partial(jobs.write_for_ever, tmp_path / "work"), (tmp_path / "w*",)))
    running.stop()
    assert running.was_cancelled
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("ending", ["quits", "is killed"])
def test_nothing_outlives_the_app(tmp_path, ending):
    command = [sys.executable, "-c", APP, str(tmp_path / "work")]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, cwd=HERE, stdin=pipe, stdout=pipe, text=True) as app:
        pids = app.stdout.readline()
        assert not are_gone(pids)
        if ending == "is killed":
            app.kill()
    wait_until(lambda: are_gone(pids))
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("how", "message"),
    [
        ("refusal", "^There is no text.$"),
        ("disk", "No space left on device"),
        ("memory", "not enough memory"),
        ("crash", "stopped unexpectedly"),
        ("bug", "KeyError"),
    ],
)
def test_a_failure_is_explained_and_quotes_no_text(jobs, tmp_path, capfd, how, message):
    folder = tmp_path / "work"
    with pytest.raises(AssistantError, match=message) as failure:
        JobProcess(Job(partial(jobs.fail, how, folder), (folder,))).result()
    assert not folder.exists()
    assert "etavirp" not in f"{failure.value} {capfd.readouterr()}"
