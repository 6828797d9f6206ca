import sys

import pytest
from PySide6.QtWidgets import QApplication

from assistant.jobs.neural import install
from assistant.neural.installation import WEIGHTS, is_installed

PAGE = "The cook saw the ‸"


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """However busy the machine is."""
    monkeypatch.setattr("assistant.gui.neural.PATIENCE", 30)


def wait_for_model(writer, name):
    writer.wait_until(lambda: writer.window.status.model.text() == name, timeout=30_000)


def test_it_is_offered_once_and_takes_no_key_from_the_page(start):
    writer = start()
    writer.window.access.welcome()
    assert not writer.window.neural.strip.isVisible()  # the first page would cover it
    QApplication.activeModalWidget().reject()
    writer.activate(writer.window)
    assert "270 MB" in writer.window.neural.strip.text()
    assert "never leaves" in writer.window.neural.strip.text()
    writer.type("Hi")
    assert writer.page == "Hi‸"
    writer.press("Escape")
    assert not writer.window.neural.strip.isVisible()
    writer.quit()
    assert not start().window.neural.strip.isVisible()


def test_it_is_installed_from_a_folder_and_then_used(start_learning, publish):
    writer = start_learning()
    writer.page = PAGE
    assert "anchor" not in writer.bar
    assert writer.window.status.model.text() == "Standard model"
    writer.press("Ctrl+Shift+N", "Tab")
    writer.answering("Space", publish("anchor"))
    assert writer.window.neural.strip.progress.isVisible()
    wait_for_model(writer, "Neural model")
    assert "anchor" in writer.bar


def test_cancelling_leaves_nothing_behind(start_learning, publish, home):
    writer = start_learning()
    strip = writer.window.neural.strip
    writer.press("Ctrl+Shift+N", "Tab")
    writer.answering("Space", publish())
    writer.press("Ctrl+Shift+N", "Space")
    writer.wait_until(lambda: "Cancelled" in strip.text())
    assert not is_installed()
    assert not (home / "neural.unfinished").exists()


def test_it_outlasts_a_new_engine_and_can_be_turned_off(start_learning, publish):
    install(publish("anchor"))
    writer = start_learning()
    writer.page = PAGE
    writer.window.preferences.change(offer_obscenities=True)
    wait_for_model(writer, "Neural model")
    assert "anchor" in writer.bar
    writer.press("Ctrl+Shift+N", "Space")
    assert writer.window.status.model.text() == "Standard model"
    assert "anchor" not in writer.bar
    assert writer.page == PAGE


@pytest.mark.parametrize("cause", ["damaged", "extra"])
def test_the_hybrid_carries_on_and_the_window_says_why(start_learning, publish, monkeypatch, cause):
    (install(publish("anchor")) / WEIGHTS).write_bytes(b"")
    if cause == "extra":
        monkeypatch.setitem(sys.modules, "onnxruntime", None)
    writer = start_learning()
    writer.page = PAGE
    wait_for_model(writer, "Standard model")
    assert cause in writer.window.neural.strip.text()
    assert all(writer.bar)
