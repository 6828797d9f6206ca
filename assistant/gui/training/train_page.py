"""The Train tab."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QShortcut
from PySide6.QtWidgets import QLineEdit, QListWidget, QWidget

from assistant.errors import AssistantError
from assistant.gui.keymap import DELETE_KEYS
from assistant.gui.questions import ask_files_to_read, ask_folder
from assistant.gui.training.before_after import BeforeAfter
from assistant.gui.training.fields import Field, button, choice, group, hint, row, whole_number
from assistant.gui.training.models import Models
from assistant.gui.training.page import Page
from assistant.gui.training.runner import Runner
from assistant.jobs.shelf import LONGEST_NAME, shelving
from assistant.jobs.training import NewModel, train_model
from assistant.paths import sample
from assistant.text.tokens import WORD
from assistant.training.options import LONGEST_HISTORY, Options
from assistant.training.sources import Source
from assistant.training.vectors.network import check_installed


class TrainPage(Page):
    def __init__(self, runner: Runner, models: Models) -> None:
        super().__init__(runner, models)
        self.setAcceptDrops(True)
        self.base = choice({"add": self.tr("Built-in English"), "nothing": self.tr("Nothing")})
        self._base = Field(self.tr("Start fr&om"), self.base)
        self.name = QLineEdit(placeholderText=self.tr("My writing"), maxLength=LONGEST_NAME)
        self._from_nothing = self._counting_choices()
        self.before_after = BeforeAfter(models)
        self.lay_out(
            self.tr("Teach it your own words and ways of putting things."),
            [
                self._source_list(),
                self._base,
                self._from_nothing,
                Field(self.tr("&Name"), self.name),
            ],
            self.tr("Start Trainin&g"),
        )
        until_then = self.tr(
            "You will see how many keys the new model saves.\nNothing changes until you choose it."
        )
        self.lay_out_results(until_then, self.before_after).setAlignment(
            self.before_after, Qt.AlignmentFlag.AlignTop
        )
        self.base.currentIndexChanged.connect(self._follow_base)
        self.space.currentIndexChanged.connect(self._follow_space)
        self._follow_base()
        self._follow_space()

    def paths(self) -> list[Path]:
        return [Path(self.sources.item(place).text()) for place in range(self.sources.count())]

    def add(self, paths: Iterable[Path]) -> None:
        listed = set(self.paths())
        self.sources.addItems([str(path) for path in dict.fromkeys(paths) if path not in listed])

    def start(self) -> None:
        paths, before = self.paths(), self.models.yardstick
        is_adding = self.base.currentData() == "add"
        space = Options.semantics if is_adding else self.space.currentData()
        if space != "lsa":
            check_installed()  # now, and not once the text has been read
        make = partial(
            train_model,
            [Source(path) for path in paths or [sample("train")]],
            options=Options(
                name="" if paths else self.tr("the sample text"),
                history=self.history.value(),
                dimensions=self.dimensions.value(),
                semantics=space,
                topic_words=WORD.findall(self.topic_words.text()),
            ),
            add_to_bundled=is_adding,
            compare_with=before,
        )
        usual_name = self.name.placeholderText() if paths else self.tr("Sample")
        job = shelving(make, self.name.text().strip() or usual_name)
        self.runner.start(job, partial(self._show, before))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _local_paths(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        self.add(_local_paths(event.mimeData()))
        event.setDropAction(Qt.DropAction.CopyAction)  # after a move, the source would be deleted
        event.accept()

    def _source_list(self) -> QWidget:
        explanation = self.tr(
            "Add or drop text, Markdown and Word files, folders or archives."
            " With none, a short sample is used."
        )
        self.sources = QListWidget()
        self.sources.setAccessibleName(self.tr("Files and folders to learn from"))
        self.sources.setAccessibleDescription(explanation)
        self.sources.setTextElideMode(Qt.TextElideMode.ElideLeft)
        self.sources.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.sources.setFixedHeight(6 * self.fontMetrics().height())
        for key in DELETE_KEYS:
            QShortcut(key, self.sources, self._remove).setContext(Qt.ShortcutContext.WidgetShortcut)
        buttons = row(
            button(self.tr("&Add Files…"), self._add_files),
            button(self.tr("Add a &Folder…"), self._add_folder),
            button(self.tr("&Remove"), self._remove),
        )
        return group(self.sources, buttons, hint(explanation), spacing=6)

    def _counting_choices(self) -> QWidget:
        """Those that only a model made from nothing has, the semantic space's among them."""
        self.history = whole_number(Options.history, 1, LONGEST_HISTORY)
        self.dimensions = whole_number(Options.dimensions, 2, 1000)
        history = self.tr("Words read on each side of a gap.")
        dimensions = self.tr("Numbers that describe each word’s meaning.")
        self.space = choice(
            {
                "lsa": self.tr("LSA"),
                "cbow": self.tr("CBOW"),
                "skipgram": self.tr("Skip-gram"),
                "cbow-or": self.tr("CBOW-OR"),
                "skipgram-or": self.tr("SkipGram-OR"),
            }
        )
        self._space = Field(self.tr("Word &vectors"), self.space)
        self.topic_words = QLineEdit(placeholderText=self.tr("Chosen for you"))
        topic = self.tr("Words of your subject, on which the parts are weighed.")
        self._topic_words = Field(self.tr("Top&ic words"), self.topic_words, topic)
        return group(
            self._space,
            self._topic_words,
            Field(self.tr("&History size"), self.history, history),
            Field(self.tr("&Dimensions"), self.dimensions, dimensions),
        )

    def _follow_base(self) -> None:
        is_adding = self.base.currentData() == "add"
        self._from_nothing.setVisible(not is_adding)
        self._base.explain(
            self.tr("It keeps its English, and adds your text. Ten pages are enough.")
            if is_adding
            else self.tr("It will know only your text, so it needs millions of words.")
        )

    def _follow_space(self) -> None:
        space = self.space.currentData()
        explanations = {
            "lsa": self.tr("Words are alike if they share sentences."),
            "cbow": self.tr("Learns to guess a word from those around it."),
            "skipgram": self.tr("Learns to guess the words around a word. Slower."),
            "cbow-or": self.tr("CBOW on each part of the text, then combined."),
            "skipgram-or": self.tr("Skip-gram on each part of the text, then combined."),
        }
        self._topic_words.setVisible(space.endswith("-or"))
        self._space.explain(explanations[space])
        if space != "lsa":
            try:
                check_installed()
            except AssistantError as error:
                self._space.explain(str(error))

    def _add_files(self) -> None:
        self.add(ask_files_to_read(self, self.tr("Add Files"), Path.home()))

    def _add_folder(self) -> None:
        if folder := ask_folder(self, self.tr("Add a Folder"), Path.home()):
            self.add([folder])

    def _remove(self) -> None:
        place = self.sources.currentRow()
        self.sources.takeItem(place if place >= 0 else self.sources.count() - 1)

    def _show(self, before: str, made: NewModel) -> str:
        self.before_after.compare(before, str(made.path), made.comparisons)
        self.show_results(self.before_after)
        self.point_to(self.before_after)
        done = self.tr("Training has read {:,} words. The new model is kept under Models.")
        return done.format(made.words)


def _local_paths(dropped: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in dropped.urls() if url.isLocalFile()]
