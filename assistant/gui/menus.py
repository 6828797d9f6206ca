"""The commands as Qt actions, and the menus that hold them."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from assistant.gui.keymap import commands, keymap
from assistant.gui.verbatim import as_label, as_tooltip
from assistant.settings import Settings

_SEPARATOR = "|"


class Menus(QMenuBar):
    recent_file_chosen = Signal(Path)

    def __init__(self, window: QWidget, handlers: Mapping[str, Callable[[], object]]) -> None:
        super().__init__(window)
        self.setAccessibleName(self.tr("Menus"))
        self.action: dict[str, QAction] = {}
        for name, command in commands().items():
            self.action[name] = action = QAction(command.label, window)
            action.setAutoRepeat(command.repeats)
            action.triggered.connect(lambda _checked=False, handle=handlers[name]: handle())
        for name in ("digits", "forget", "pause", "compact", "screen_keyboard"):
            self.action[name].setCheckable(True)
        self.action["quit"].setMenuRole(QAction.MenuRole.QuitRole)
        self.action["about"].setMenuRole(QAction.MenuRole.AboutRole)
        self.action["settings"].setMenuRole(QAction.MenuRole.PreferencesRole)
        self.recent = QMenu(self.tr("Open &Recent"), self, toolTipsVisible=True)

        file = self._add(self.tr("&File"), "new open recover | save save_as | import export print")
        file.insertMenu(self.action["recover"], self.recent)
        self._fill(file, "| quit")
        edit = self._add(self.tr("&Edit"), "undo redo | cut copy paste copy_all | select_all clear")
        self._fill(edit, "insert_tab | find find_next find_previous")
        self._add(self.tr("&Words"), "correct related | remember forget restore | pause my_words")
        self._add(self.tr("&Message"), "speak | done messages compact")
        self._add(self.tr("&View"), "zoom_in zoom_out zoom_reset | screen_keyboard")
        self._add(self.tr("&Options"), "digits | neural training access settings")
        self._add(self.tr("&Help"), "welcome shortcuts launcher about")
        self.on_page = QMenu(self)
        self._fill(self.on_page, "undo redo | cut copy paste select_all | correct related remember")

    def confine(self, name: str, *widgets: QWidget) -> None:
        """Makes a command's keys work only while the focus is within one of `widgets`."""
        self.action[name].setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        for widget in widgets:
            widget.addAction(self.action[name])

    def configure(self, settings: Settings) -> None:
        for name, keys in keymap(settings).items():
            self.action[name].setShortcuts(keys)
        self.action["digits"].setChecked(settings.choose_by_digits)
        self.action["compact"].setChecked(settings.compact)
        self.action["screen_keyboard"].setChecked(settings.shows_keyboard)
        self.action["screen_keyboard"].setEnabled(settings.method == "direct")
        self.action["pause"].setChecked(not settings.learning)
        self._list_recent([Path(file) for file in settings.recent_files])

    def _add(self, title: str, names: str) -> QMenu:
        menu = self.addMenu(title)
        self._fill(menu, names)
        return menu

    def _fill(self, menu: QMenu, names: str) -> None:
        for name in names.split():
            if name == _SEPARATOR:
                menu.addSeparator()
            else:
                menu.addAction(self.action[name])

    def _list_recent(self, paths: Sequence[Path]) -> None:
        for action in self.recent.actions():
            self.recent.removeAction(action)
            action.deleteLater()  # not at once: it may be the one whose file is being opened
        self.recent.setEnabled(bool(paths))
        for number, path in enumerate(paths, start=1):
            action = self.recent.addAction(f"&{number}  {as_label(path.name)}")
            action.setToolTip(as_tooltip(str(path)))
            action.triggered.connect(lambda _=False, path=path: self.recent_file_chosen.emit(path))
