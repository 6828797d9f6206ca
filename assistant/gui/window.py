"""The main window: where its parts go, and how they are wired together."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QMainWindow, QVBoxLayout, QWidget

from assistant.gui.access.tools import AccessTools
from assistant.gui.autosave import Autosave
from assistant.gui.bar import SuggestionBar
from assistant.gui.desk import Desk
from assistant.gui.editor import Editor
from assistant.gui.files import Files
from assistant.gui.find import FindStrip
from assistant.gui.handlers import handlers
from assistant.gui.keymap import SLOT_COMMANDS, spelled
from assistant.gui.menus import Menus
from assistant.gui.neural import NeuralModel
from assistant.gui.notice import Notice
from assistant.gui.prediction import Prediction
from assistant.gui.preferences import Preferences
from assistant.gui.recovery import Recovery
from assistant.gui.screen import resize_on_screen
from assistant.gui.status import StatusLine
from assistant.gui.suggester import EngineLoader, Suggester, load_engine
from assistant.gui.theme import reading_font
from assistant.gui.training_launcher import TrainingLauncher
from assistant.gui.word_tools import WordTools
from assistant.settings import Settings

if TYPE_CHECKING:
    from assistant.gui.training.dialog import TrainingDialog


class Window(QMainWindow):
    def __init__(self, file: Path | None = None, loader: EngineLoader = load_engine) -> None:
        super().__init__()
        self.notice = Notice()
        self.editor = Editor()
        self.find_strip = FindStrip(self.editor)
        self.bar = SuggestionBar()
        self.status = StatusLine()
        self.preferences = Preferences(self)
        self.files = Files(self.editor)
        self._autosave = Autosave(self.editor, self.files)
        self.recovery = Recovery(self.editor, self.files, self._autosave, self.notice)
        self.suggester = Suggester(loader)
        self.words = WordTools(self, self.editor, self.bar, self.suggester, self.preferences)
        self._prediction = Prediction(self.editor, self.bar, self.suggester, self.words.revising)
        self.neural = NeuralModel(self.editor, self.suggester, self.preferences)
        self.training_launcher = TrainingLauncher(self, self.editor, self.preferences)
        self.access = AccessTools(self)
        self._desk = Desk(self.editor, self.bar)
        self.menus = Menus(self, handlers(self))
        self._is_closed = False
        self._lay_out()
        self._wire_commands()
        self._wire_messages()
        self.preferences.load()
        self.restoreGeometry(QByteArray.fromHex(self.preferences.current.window_geometry.encode()))
        self._show_title()
        self.recovery.start_with(file.absolute() if file else None)
        self.neural.offer_once()

    @property
    def training(self) -> "TrainingDialog":
        return self.training_launcher.dialog()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.words.leave()
            self.notice.dismiss()
            self.neural.strip.dismiss()
            self.find_strip.dismiss()
        else:
            super().keyPressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._is_closed:
            return
        if not self.files.may_leave():
            event.ignore()
            return
        self._is_closed = True
        self.preferences.change(window_geometry=bytes(self.saveGeometry().data()).hex())
        self.access.stop()
        self.words.stop()
        self._prediction.stop()
        self._autosave.stop()
        self.training_launcher.stop()
        self.neural.stop()

    def _lay_out(self) -> None:
        self.setMenuBar(self.menus)
        self.setCentralWidget(content := QWidget())
        column = QVBoxLayout(content)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.neural.strip)
        for part in (self.notice, self.find_strip):
            column.addWidget(part)
        column.addLayout(self._desk, stretch=1)
        for foot in (self.access.keyboard, self.access.buttons, self.status):
            column.addWidget(foot)
        resize_on_screen(self, QSize(980, 680))
        self.editor.setFocus()

    def _wire_commands(self) -> None:
        self.menus.confine("best", self.editor)
        for name in (*SLOT_COMMANDS, "next_word", "previous_word"):
            self.menus.confine(name, self.editor, self.bar)
        for name, available in [
            ("undo", self.editor.undoAvailable),
            ("redo", self.editor.redoAvailable),
            ("cut", self.editor.copyAvailable),
            ("copy", self.editor.copyAvailable),
            ("restore", self.words.curating.can_restore),
        ]:
            self.menus.action[name].setEnabled(False)
            available.connect(self.menus.action[name].setEnabled)
        self.access.buttons.wire(self.menus.action)
        self.editor.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.editor.customContextMenuRequested.connect(
            lambda point: self.menus.on_page.popup(self.editor.viewport().mapToGlobal(point))
        )
        self.bar.forgetting_changed.connect(self.menus.action["forget"].setChecked)
        self.status.paused.clicked.connect(self.menus.action["pause"].trigger)
        self.words.erasing.connect(self._autosave.erase)
        self.words.erasing.connect(self.notice.dismiss)
        self.words.erasing.connect(lambda: self.menus.action["recover"].setVisible(False))
        self.recovery.is_waiting.connect(self.menus.action["recover"].setVisible)
        self.menus.recent_file_chosen.connect(self.files.open_path)
        self.files.used.connect(self.preferences.remember_file)
        self.preferences.changed.connect(self._configure)

    def _wire_messages(self) -> None:
        for signal in (
            self.preferences.problem,
            self.editor.problem,
            self.files.problem,
            self.access.problem,
            self._autosave.problem,
            self.suggester.problem,
            self.training_launcher.ended_unseen,
        ):
            signal.connect(self.notice.say)
        self.files.saved.connect(self.notice.dismiss)  # it may say that the text was not saved
        for signal in (
            self.files.done,
            self.words.said,
            self.access.said,
            self._prediction.said,
            self.training_launcher.said,
        ):
            signal.connect(self.status.say)
        restore = self.menus.action["restore"]
        restore.triggered.connect(self.notice.dismiss)
        self.words.curating.forgot.connect(lambda message: self.notice.say(message, restore))
        self.files.changed.connect(self._show_title)
        self.editor.modificationChanged.connect(self.setWindowModified)
        paragraphs = self.editor.paragraphs
        paragraphs.changed.connect(lambda: self.status.show_words(paragraphs.word_count))
        self.access.welcomed.connect(self.neural.offer_once)
        self.neural.in_use.connect(self.status.model.setText)
        self._prediction.keys_saved_changed.connect(self.status.show_keys_saved)

    def _configure(self, settings: Settings) -> None:
        for part in (self.menus, self.bar, self._prediction, self.neural, self.words):
            part.configure(settings)
        font = reading_font(settings.font, settings.text_size, settings.spacing)
        self.editor.set_reading_font(font)
        self._desk.place_bar(settings.bar_place)
        self.access.configure(settings)
        best_key, *slot_keys = (
            spelled(self.menus.action[name].shortcut()) for name in ("best", *SLOT_COMMANDS)
        )
        self.bar.label_keys(slot_keys, best_key)
        pause_key = spelled(self.menus.action["pause"].shortcut())
        self.status.show_paused(not settings.learning, pause_key)

    def _show_title(self) -> None:
        name = self.files.name().replace("[*]", "[*][*]")  # where Qt marks unsaved changes
        self.setWindowTitle(f"{name}[*]")
