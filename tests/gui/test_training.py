"""The training dialog, with real jobs in real processes."""

import csv
import json
import multiprocessing
import subprocess
import sys
import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QTabBar

from assistant.evaluation.report import PUBLISHED
from assistant.gui.suggester import load_engine
from assistant.jobs import shelf
from assistant.jobs.downloads import DOWNLOADS, MSR
from assistant.jobs.evaluating import Material, evaluate_questions
from assistant.language.storage import load_model, save_model
from assistant.language.weights import PaperWeights
from assistant.settings import read_settings
from assistant.training.options import SEMANTICS, TuningOptions

PATIENCE_MS = 120_000


@pytest.fixture(autouse=True)
def no_real_downloads(monkeypatch):
    for name, wanted in DOWNLOADS.items():
        monkeypatch.setitem(DOWNLOADS, name, replace(wanted, address="unreachable://"))


@pytest.fixture
def small_model(storyteller):
    shelf.folder().mkdir()
    save_model(storyteller, path := shelf.folder() / "stories.model")
    return str(path)


@pytest.fixture
def tale(stories, tmp_path):
    (path := tmp_path / "tale.txt").write_text("\n".join(stories.splitlines()[:60]))
    return path


@pytest.fixture
def questions(tmp_path):
    lines = [
        f"{number}) The cook saw the oven that was in the _____.\n"
        "a) kitchen\nb) harbour\nc) garden\nd) rope\ne) seed\n"
        for number in range(1, 11)
    ]
    (tmp_path / "answers.txt").write_text("".join(f"{n}) [a] kitchen\n" for n in range(1, 11)))
    (path := tmp_path / "questions.txt").write_text("\n".join(lines))
    return path


def open_dialog(writer, *keys):
    writer.press("Ctrl+R")
    dialog = writer.window.training
    writer.wait_until(dialog.isVisible)
    writer.activate(dialog)
    writer.press(*keys)
    return dialog


def buttons_named(parent, label):
    return [each for each in parent.findChildren(QAbstractButton) if each.text() == label]


def button_named(parent, label):
    return buttons_named(parent, label)[0]


def run(writer, key="Return"):
    """Starts the tab's job, and returns what the dialog says at its end."""
    dialog = writer.window.training
    writer.press(key)
    writer.wait_until(lambda: not dialog.runner.is_busy, timeout=PATIENCE_MS)
    return dialog.strip.notice.text()


def pick(box, key):
    box.setCurrentIndex(box.findData(key))


def cells(table):
    rows = map(table.topLevelItem, range(table.topLevelItemCount()))
    return [[row.text(column) for column in range(table.columnCount())] for row in rows]


def test_the_window_starts_without_the_dialogs_imports():
    check = "import sys, assistant.gui.app; print({'scipy', 'pyqtgraph'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "set()"


def test_a_trained_model_is_used_only_once_chosen_and_the_page_is_untouched(start, tmp_path):
    (diary := tmp_path / "diary.txt").write_text("My friend Quillon came to tea today.\n" * 40)
    (picture := tmp_path / "page.html").write_text("<p>no</p>")
    writer = start(loader=load_engine)
    writer.type("My friend Quil")
    dialog = open_dialog(writer)
    dialog.train.add([diary, picture])
    assert "kept under Models" in run(writer)
    assert dialog.strip.skipped.toPlainText().count("page.html") == 1
    own, _everyday = cells(dialog.train.before_after.table)
    assert float(own[3]) > 0
    assert "diary.txt" in dialog.train.before_after.corpora.text()
    assert read_settings().model == ""
    assert "Quillon" not in writer.bar

    writer.press("Tab", "Space")
    assert read_settings().model == str(shelf.entries()[0].path)
    writer.wait_until(lambda: "Quillon" in writer.window.bar.words(), timeout=PATIENCE_MS)
    assert writer.page == "My friend Quil‸"
    writer.editor.undo()
    assert writer.page == "‸"


@pytest.mark.filterwarnings("ignore:.*QDragEnterEvent")  # the form that Qt 6.8 needs
def test_dropped_files_are_listed_once_and_can_be_removed(start, tale):
    writer = start()
    page = open_dialog(writer).train
    dropped = QMimeData()
    local = [QUrl.fromLocalFile(path) for path in (tale, tale.parent, tale)]
    dropped.setUrls([*local, QUrl("mailto:nobody")])
    how = Qt.DropAction.CopyAction, dropped, Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    for kind in (QDragEnterEvent, QDropEvent):
        QApplication.sendEvent(page, kind(QPoint(9, 9), *how))
    assert page.paths() == [tale, tale.parent]
    writer.press("Tab", "Delete")
    assert page.paths() == [tale.parent]


@pytest.mark.parametrize("ending", ["cancel", "quit"])
def test_an_interrupted_job_leaves_nothing(start, ending):
    writer = start()
    dialog = open_dialog(writer, "Return")
    writer.wait_until(lambda: any(shelf.folder().glob("*.unfinished")), timeout=PATIENCE_MS)
    if ending == "cancel":
        writer.press("Tab")
        assert "Cancelled" in run(writer, "Space")
        assert dialog.train.start_button.isEnabled()
    else:
        writer.window.close()
        assert not dialog.isVisible()
    assert not multiprocessing.active_children()
    assert not list(shelf.folder().iterdir())


def test_a_job_goes_on_while_one_writes_and_the_window_tells_of_its_end(start, small_model):
    writer = start(model=small_model)
    dialog = open_dialog(writer, "Alt+E")
    pick(dialog.evaluate.measure, "typing")
    writer.press("Return", "Escape")
    writer.activate(writer.window)
    writer.type("still here")
    writer.wait_until(lambda: "of keys saved" in writer.notice, timeout=PATIENCE_MS)
    assert writer.page == "still here‸"
    assert "trained on a test" in dialog.evaluate.saving_source.text()


def test_tuning_plots_and_lists_each_epoch(start, small_model, tale):
    writer = start(model=small_model)
    page = open_dialog(writer, "Alt+U").tune
    page.material.text.edit.setText(str(tale))
    pick(page.descent.recipe, "paper")
    page.descent.epochs.setValue(4)
    assert "finished" in run(writer)
    tuned = load_model(shelf.entries()[0].path).paper_weights
    assert len(cells(page.numbers)) == 4
    assert cells(page.numbers)[-1][2:] == [f"{value:.4f}" for value in tuned.by_name().values()]
    assert page.chart.curves["α"].yData[-1] == tuned.alpha
    assert read_settings().model == small_model


def test_weights_can_be_set_by_hand(start, small_model):
    writer = start(model=small_model)
    page = open_dialog(writer, "Alt+U").tune
    pick(page.way, "hand")
    page.hand.alpha.setValue(0.8)
    page.hand.history.box.setValue(2)
    page.hand.after[0].setValue(0.5)
    run(writer)
    assert load_model(shelf.entries()[0].path).paper_weights == PaperWeights(0.8, (1,), (0.5,))


def test_questions_can_be_browsed_and_exported(start, small_model, questions, tmp_path):
    writer = start(model=small_model)
    page = open_dialog(writer, "Alt+E").evaluate
    pick(page.measure, "questions")
    assert "Download the MSR questions first" in run(writer)
    page.material.questions.edit.setText(str(tmp_path / "missing"))
    assert "Cannot find" in run(writer)
    page.material.questions.edit.setText(str(questions))
    assert "100.0% right" in run(writer)
    assert cells(page.report.overall.table) == [["this model", "100.0%"], ["chance", "20.0%"]]
    assert len(cells(page.report.folds.table)) == 5
    assert cells(page.report.questions.options)[0][::2] == ["kitchen", "the answer, chosen"]

    export = {b.text(): b for b in page.report.findChildren(QAbstractButton)}
    writer.answering(export["Export CS&V…"].click, tmp_path / "out.csv")
    writer.answering(export["Export &JSON…"].click, tmp_path / "out.json")
    assert len(list(csv.reader((tmp_path / "out.csv").read_text("utf-8").splitlines()))) == 11
    assert json.loads((tmp_path / "out.json").read_text())["corpus"] == "a test"


def test_only_msr_results_stand_beside_the_published_ones(start, small_model, questions):
    view = open_dialog(start(), "Alt+E").evaluate.report
    report = evaluate_questions(small_model, Material(questions, True), TuningOptions(epochs=1))
    view.show_report(replace(report, is_msr=True))
    assert view.overall.chart.percents == PUBLISHED | {"this model": report.accuracy_percent}
    view.show_report(report)
    assert set(view.overall.chart.percents) == {"this model", "chance"}


def test_models_are_renamed_compared_chosen_and_deleted(start, small_model):
    writer = start()
    page = open_dialog(writer, "Alt+M", "Tab").shelf
    assert not page.delete.isEnabled()
    writer.press("Down")

    def give_name(dialog):
        writer.type("<b>Tales</b>")
        writer.press("Return")

    writer.answering(page.rename.click, give_name)
    assert cells(page.table) == [["Built-in English", "yes"], ["<b>Tales</b>", ""]]
    run(writer)
    assert read_settings().model == ""
    writer.click(page.before_after.use)
    assert read_settings().model == small_model
    writer.click(page.go_back)
    assert read_settings().model == ""
    writer.click(page.before_after.use)
    writer.answering(page.delete.click, "Cancel")
    assert shelf.entries()
    writer.answering(page.delete.click, "Delete")
    assert (shelf.entries(), read_settings().model) == ([], "")
    assert not page.before_after.use.isEnabled()


def test_a_model_file_chosen_in_the_settings_is_compared_first(start, storyteller, tmp_path):
    save_model(storyteller, path := tmp_path / "elsewhere.model")
    writer = start()
    dialog = writer.window.training
    writer.press("Ctrl+,")
    writer.activate(QApplication.activeModalWidget())
    writer.answering(lambda: writer.click(button_named(writer.window, "Choose a &File…")), path)
    writer.wait_until(dialog.shelf.before_after.isVisible, timeout=PATIENCE_MS)
    assert read_settings().model == ""
    writer.click(button_named(dialog.shelf, "U&se This Model"))
    assert read_settings().model == str(path)


def test_keys_saved_are_exported(start, small_model, tale, tmp_path):
    writer = start(model=small_model)
    page = open_dialog(writer, "Alt+E").evaluate
    page.measure.setCurrentIndex(page.measure.findData("typing"))
    page.material.text.edit.setText(str(tale.rename(tale.with_name("=tale.txt"))))
    run(writer)
    for kind, label in [("csv", "Export CS&V…"), ("json", "Export &JSON…")]:
        export = next(b for b in buttons_named(page, label) if b.isVisible())
        writer.answering(export.click, tmp_path / f"keys.{kind}")
    figures = json.loads((tmp_path / "keys.json").read_text())
    (row,) = csv.DictReader((tmp_path / "keys.csv").read_text("utf-8-sig").splitlines())
    assert page.saving.text() == f"{figures['saved_percent']:.1f}% of keys saved"
    assert (row["text"], row["slots"], row["keys"]) == ("'=tale.txt", "5", str(figures["keys"]))


def test_an_or_space_is_trained_on_the_topic_words(start, stories, tmp_path):
    pytest.importorskip("numba")
    (text := tmp_path / "stories.txt").write_text(stories)
    writer = start()
    dialog = open_dialog(writer)
    page = dialog.train
    page.add([text])
    page.base.setCurrentIndex(1)
    page.dimensions.setValue(8)
    assert [page.space.itemData(n) for n in range(page.space.count())] == list(SEMANTICS)
    assert not page.topic_words.isVisible()
    page.space.setCurrentIndex(SEMANTICS.index("cbow-or"))
    page.topic_words.setFocus()
    writer.type("oven, zebra")
    assert "The new model is kept" in run(writer)

    assert "lacks these topic words: zebra" in dialog.strip.skipped.toPlainText()


def test_word_vectors_without_their_extra_say_what_to_install(start, monkeypatch):
    monkeypatch.setitem(sys.modules, "numba", None)
    writer = start()
    page = open_dialog(writer).train
    page.base.setCurrentIndex(1)
    page.space.setCurrentIndex(SEMANTICS.index("skipgram"))
    assert "“vectors” extra" in page.space.accessibleDescription()
    assert "“vectors” extra" in run(writer)


def test_a_words_neighbours_are_mapped_and_listed(start, small_model):
    writer = start(model=small_model)
    page = open_dialog(writer, "Alt+K", "Alt+O").map
    writer.type("zebra")
    assert "no meaning for “zebra”" in run(writer)
    page.word.setText("Oven")
    run(writer)
    centre, *others = (place.word for place in page.map.places)
    assert centre == "oven"
    assert [row[0] for row in cells(page.table)] == others
    assert others[0] in "kitchen cook baker bread soup flour spoon"
    assert not page.map.grab().isNull()


def test_a_cancelled_download_leaves_no_partial_file(start, monkeypatch):
    release = threading.Event()

    class Stalling(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.end_headers()
            self.wfile.write(bytes(5000))
            release.wait()

    with ThreadingHTTPServer(("127.0.0.1", 0), Stalling) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        address = f"http://127.0.0.1:{server.server_port}/"
        monkeypatch.setitem(DOWNLOADS, "msr", replace(MSR, address=address))
        writer = start()
        open_dialog(writer, "Alt+P", "Alt+D")
        writer.wait_until(lambda: any(MSR.folder.glob("*")), timeout=PATIENCE_MS)
        writer.press("Tab")
        outcome = run(writer, "Space")
        release.set()
        server.shutdown()
    assert "Cancelled" in outcome
    assert not list(MSR.folder.iterdir())


def test_the_paper_is_reproduced_with_a_table_for_each_figure(start, tale, questions):
    writer = start()
    dialog = open_dialog(writer, "Alt+P")
    page = dialog.paper
    page.books.edit.setText(str(tale))
    page.questions.edit.setText(str(questions))
    writer.press("Return")
    assert not dialog.runner.is_busy
    page.start_button.setFocus()
    assert "The figures and their numbers" in run(writer, "Space")
    assert "trained on tale.txt" in page.summary.text()
    sizes = []
    for _ in range(page.figure.count()):
        assert not page.picture.pixmap().isNull()
        sizes.append(len(cells(page.numbers)))
        writer.press("Down")
    assert sizes == [5 * (TuningOptions.epochs + 1), 14, 30, 6]


@pytest.mark.parametrize("tab", range(6))
def test_tab_visits_named_controls_and_no_two_share_a_letter(start, tab):
    writer = start()
    dialog = open_dialog(writer)
    dialog.tabs.setCurrentIndex(tab)
    page = dialog.tabs.currentWidget()
    page.show_results(*page._results)
    visited = []
    while (focused := dialog.focusWidget()) not in visited:
        assert focused.accessibleName() or focused.text()
        visited.append(focused)
        writer.press("Tab")
    assert focused is visited[0]
    buttons = [b for b in dialog.findChildren(QAbstractButton) if b.isVisible() and b.text()]
    assert {b for b in buttons if b.isEnabled()} <= set(visited)

    labels = [each for each in dialog.findChildren(QLabel) if each.isVisible() and each.buddy()]
    texts = [each.text() for each in (*buttons, *labels, dialog.strip.cancel)]
    for bar in filter(QTabBar.isVisible, dialog.findChildren(QTabBar)):
        texts += map(bar.tabText, range(bar.count()))
    # Two results that are never shown together may have the same button.
    letters = [QKeySequence.mnemonic(text).toString() for text in set(texts) if "&" in text]
    assert len(letters) == len(set(letters))
