"""The main window: where its parts go, and how they are wired together."""

from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QMessageBox, QVBoxLayout, QWidget

from assistant.gui.access.tools import AccessTools
from assistant.gui.autosave import Autosave
from assistant.gui.bar import SuggestionBar
from assistant.gui.desk import Desk
from assistant.gui.editor import Editor
from assistant.gui.files import Files
from assistant.gui.find import FindStrip
from assistant.gui.keymap import SLOT_COMMANDS, spelled
from assistant.gui.menus import Menus
from assistant.gui.neural import NeuralModel
from assistant.gui.notice import Notice
from assistant.gui.prediction import Prediction
from assistant.gui.preferences import Preferences
from assistant.gui.printing import ask_and_print, confirm_and_print
from assistant.gui.questions import show_modally
from assistant.gui.screen import resize_on_screen
from assistant.gui.settings_dialog import SettingsDialog
from assistant.gui.shortcuts_dialog import ShortcutsDialog
from assistant.gui.status import StatusLine
from assistant.gui.suggester import EngineLoader, Suggester, load_engine
from assistant.gui.theme import reading_font
from assistant.gui.training_launcher import TrainingLauncher
from assistant.gui.word_tools import WordTools
from assistant.settings import Settings

if TYPE_CHECKING:
    from assistant.gui.training.dialog import TrainingDialog

ZOOM_STEP = 2  # points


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
        self.suggester = Suggester(loader)
        self.words = WordTools(self, self.editor, self.bar, self.suggester, self.preferences)
        self._prediction = Prediction(self.editor, self.bar, self.suggester, self.words.revising)
        self.neural = NeuralModel(self.editor, self.suggester, self.preferences)
        self._launcher = TrainingLauncher(self, self.editor, self.preferences)
        self.access = AccessTools(self)
        self._desk = Desk(self.editor, self.bar)
        self.menus = Menus(self, self._handlers())
        self._is_closed = False
        self._lay_out()
        self._wire_commands()
        self._wire_messages()
        self.preferences.load()
        self.restoreGeometry(QByteArray.fromHex(self.preferences.current.window_geometry.encode()))
        self._start_with(file.absolute() if file else None)
        self.neural.offer_once()

    @property
    def training(self) -> "TrainingDialog":
        return self._launcher.dialog()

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
        self._launcher.stop()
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

    def _handlers(self) -> dict[str, Callable[[], object]]:
        editor, files, preferences = self.editor, self.files, self.preferences
        return {
            "best": self.bar.choose_best,
            **{name: partial(self.bar.choose, index) for index, name in enumerate(SLOT_COMMANDS)},
            "digits": partial(preferences.toggle, "choose_by_digits"),
            "new": files.new,
            "open": files.open,
            "recover": self._recover,
            "save": files.save,
            "save_as": files.save_as,
            "import": files.import_word,
            "export": files.export_word,
            "print": self._print,
            "quit": self.close,
            "undo": editor.undo,
            "redo": editor.redo,
            "cut": editor.cut,
            "copy": editor.copy,
            "paste": editor.paste,
            "copy_all": self._copy_all,
            "select_all": editor.selectAll,
            "clear": editor.clear_page,
            "insert_tab": editor.insert_tab,
            "find": self.find_strip.start,
            "find_next": self.find_strip.find_next,
            "find_previous": self.find_strip.find_previous,
            **self.words.handlers(),
            **self.access.handlers(),
            "zoom_in": partial(preferences.zoom, ZOOM_STEP),
            "zoom_out": partial(preferences.zoom, -ZOOM_STEP),
            "zoom_reset": partial(preferences.change, text_size=Settings.text_size),
            "neural": self.neural.open,
            "training": self._launcher.open,
            "settings": self._show_settings,
            "shortcuts": lambda: show_modally(ShortcutsDialog(self, preferences)),
            "about": self._about,
        }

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
        self.menus.recent_file_chosen.connect(self.files.open_path)
        self.files.used.connect(self.preferences.remember_file)
        self.preferences.changed.connect(self._configure)

    def _wire_messages(self) -> None:
        for signal in (
            self.preferences.problem,
            self.files.problem,
            self.access.problem,
            self._autosave.problem,
            self._autosave.recovered,
            self.suggester.problem,
            self._launcher.ended_unseen,
        ):
            signal.connect(self.notice.say)
        self.files.saved.connect(self.notice.dismiss)  # it may say that the text was not saved
        for signal in (
            self.files.done,
            self.words.said,
            self.access.said,
            self._prediction.said,
            self._launcher.said,
        ):
            signal.connect(self.status.say)
        restore = self.menus.action["restore"]
        restore.triggered.connect(self.notice.dismiss)
        self.words.curating.forgot.connect(lambda message: self.notice.say(message, restore))
        self.files.changed.connect(self._show_title)
        self.editor.modificationChanged.connect(self.setWindowModified)
        paragraphs = self.editor.paragraphs
        paragraphs.changed.connect(lambda: self.status.show_words(paragraphs.word_count))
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

    def _start_with(self, file: Path | None) -> None:
        self._show_title()
        if not self._autosave.recover(file) and file:
            self.files.open_or_begin(file)
        self._offer_other_drafts()

    def _recover(self) -> None:
        self.notice.dismiss()
        self._autosave.recover()
        self._offer_other_drafts()

    def _offer_other_drafts(self) -> None:
        is_waiting = self._autosave.can_recover()
        self.menus.action["recover"].setVisible(is_waiting)
        if is_waiting:
            self.notice.say(self.tr("Other unsaved text is waiting under File, Recover a Draft."))

    def _show_title(self) -> None:
        name = self.files.name().replace("[*]", "[*][*]")  # where Qt marks unsaved changes
        self.setWindowTitle(f"{name}[*]")

    def _show_settings(self) -> None:
        dialog = SettingsDialog(self, self.preferences)
        dialog.model_proposed.connect(
            lambda path: self._launcher.open(lambda training: training.propose(path))
        )
        show_modally(dialog)

    def _print(self) -> None:
        is_direct = self.preferences.current.method == "direct"
        start = ask_and_print if is_direct else confirm_and_print
        start(self, self.editor.text(), self.files.name())

    def _copy_all(self) -> None:
        self.words.learning.keep_page()
        QApplication.clipboard().setText(self.editor.text())
        self.status.say(self.tr("The whole text is copied."))

    def _about(self) -> None:
        text = self.tr("Typing Assistant {}\n\nIt works offline: your text stays on this computer.")
        QMessageBox.about(self, self.tr("About"), text.format(version("typing-assistant")))
