"""What each command of the keymap does."""

from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QApplication, QMessageBox

from assistant import IDENTIFIER, NAME
from assistant.errors import AssistantError
from assistant.gui.keymap import SLOT_COMMANDS
from assistant.gui.printing import ask_and_print, confirm_and_print
from assistant.gui.questions import show_modally
from assistant.gui.settings_dialog import SettingsDialog
from assistant.gui.shortcuts_dialog import ShortcutsDialog
from assistant.settings import Settings

if TYPE_CHECKING:
    from assistant.gui.window import Window

ZOOM_STEP = 2  # points


def handlers(window: "Window") -> dict[str, Callable[[], object]]:
    editor, files, bar, preferences = window.editor, window.files, window.bar, window.preferences
    return {
        "best": bar.choose_best,
        **{name: partial(bar.choose, index) for index, name in enumerate(SLOT_COMMANDS)},
        "digits": partial(preferences.toggle, "choose_by_digits"),
        "new": files.new,
        "open": files.open,
        "recover": window.recovery.recover,
        "save": files.save,
        "save_as": files.save_as,
        "import": files.import_word,
        "export": files.export_word,
        "print": partial(_print, window),
        "quit": window.close,
        "undo": editor.undo,
        "redo": editor.redo,
        "cut": editor.cut,
        "copy": editor.copy,
        "paste": editor.paste,
        "copy_all": partial(_copy_all, window),
        "select_all": editor.selectAll,
        "clear": editor.clear_page,
        "insert_tab": editor.insert_tab,
        "find": window.find_strip.start,
        "find_next": window.find_strip.find_next,
        "find_previous": window.find_strip.find_previous,
        **window.words.handlers(),
        **window.access.handlers(),
        "zoom_in": partial(preferences.zoom, ZOOM_STEP),
        "zoom_out": partial(preferences.zoom, -ZOOM_STEP),
        "zoom_reset": partial(preferences.change, text_size=Settings.text_size),
        "neural": window.neural.open,
        "training": window.training_launcher.open,
        "settings": partial(_show_settings, window),
        "shortcuts": lambda: show_modally(ShortcutsDialog(window, preferences)),
        "launcher": partial(_add_launcher, window),
        "about": partial(_show_about, window),
    }


def _print(window: "Window") -> None:
    is_direct = window.preferences.current.method == "direct"
    start = ask_and_print if is_direct else confirm_and_print
    start(window, window.editor.text(), window.files.name())


def _copy_all(window: "Window") -> None:
    window.words.learning.keep_page()
    QApplication.clipboard().setText(window.editor.text())
    window.status.say(window.tr("The whole text is copied."))


def _show_settings(window: "Window") -> None:
    dialog = SettingsDialog(window, window.preferences)
    dialog.model_proposed.connect(
        lambda path: window.training_launcher.open(lambda training: training.propose(path))
    )
    show_modally(dialog)


def _add_launcher(window: "Window") -> None:
    from assistant import launcher  # here: it is wanted once, and not at every start

    try:
        wording = window.tr("{} is now among your applications, as {}")
        window.notice.say(wording.format(NAME, launcher.install()))
    except AssistantError as error:
        window.notice.say(str(error))


def _show_about(window: "Window") -> None:
    text = window.tr("{} {}\n\nIt works offline: your text stays on this computer.")
    QMessageBox.about(window, window.tr("About"), text.format(NAME, version(IDENTIFIER)))
