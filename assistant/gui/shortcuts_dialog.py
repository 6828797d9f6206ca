"""The list of keys, where each can be changed."""

from PySide6.QtCore import QEvent, QKeyCombination, QSize, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHeaderView,
    QLabel,
    QPushButton,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from assistant.gui.keymap import MODIFIER_KEYS, commands, is_assignable, keymap, remap, spelled
from assistant.gui.preferences import Preferences


class ShortcutsDialog(QDialog):
    def __init__(self, parent: QWidget, preferences: Preferences) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._commands = commands()
        self.setWindowTitle(self.tr("Keyboard Shortcuts"))
        self.resize(600, 620)

        self.table = QTreeWidget()
        self.table.setRootIsDecorated(False)
        self.table.setAlternatingRowColors(True)
        self.table.setAccessibleName(self.tr("Commands and their keys"))
        self.table.setHeaderLabels([self.tr("Command"), self.tr("Keys")])
        self.table.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self._rows = {
            name: QTreeWidgetItem(self.table, [command.name])
            for name, command in self._commands.items()
        }
        for row in self._rows.values():
            row.setSizeHint(0, QSize(0, self.fontMetrics().height() + 12))
        self.table.setCurrentItem(self._rows["best"])
        self.table.itemDoubleClicked.connect(self._change)
        self.outcome = QLabel(wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        self.outcome.setText(self.tr("Shift+Tab leaves the text, and Escape returns to it."))

        buttons = QDialogButtonBox()
        buttons.addButton(self.tr("Close"), QDialogButtonBox.ButtonRole.RejectRole)
        buttons.rejected.connect(self.reject)
        action = QDialogButtonBox.ButtonRole.ActionRole
        change = buttons.addButton(self.tr("Change &Key…"), action)
        change.clicked.connect(self._change)
        buttons.addButton(self.tr("&No Key"), action).clicked.connect(lambda: self._assign(""))
        buttons.addButton(self.tr("&Reset All"), action).clicked.connect(self._reset)

        column = QVBoxLayout(self)
        column.setContentsMargins(20, 20, 20, 16)
        column.setSpacing(12)
        for widget in (self.table, self.outcome, buttons):
            column.addWidget(widget)
        change.setDefault(True)
        self._show_keys()

    def _selected(self) -> str:
        return list(self._rows)[self.table.currentIndex().row()]

    def _change(self) -> None:
        prompt = KeyPrompt(self, self._commands[self._selected()].name)
        if prompt.exec():
            self._assign(prompt.key.toString())
        prompt.deleteLater()

    def _assign(self, key: str) -> None:
        settings, name = self._preferences.current, self._selected()
        self.outcome.clear()
        for other, keys in keymap(settings).items():
            if other != name and QKeySequence(key) in keys:
                wording = self.tr("That key no longer does “{}”.")
                self.outcome.setText(wording.format(self._commands[other].name))
        self._preferences.change(keys=remap(settings.keys, name, key))
        self._show_keys()

    def _reset(self) -> None:
        self._preferences.change(keys={})
        self.outcome.clear()
        self._show_keys()

    def _show_keys(self) -> None:
        for name, keys in keymap(self._preferences.current).items():
            self._rows[name].setText(1, self.tr("  or  ").join(map(spelled, keys)))


class KeyPrompt(QDialog):
    """Takes the next key, even Tab or Enter."""

    def __init__(self, parent: QWidget, command: str) -> None:
        super().__init__(parent)
        self.key = QKeySequence()
        self.setWindowTitle(self.tr("Change Key"))
        self._label = QLabel(self.tr("Press the new key for “{}”, or Escape.").format(command))
        self.setAccessibleDescription(self._label.text())
        cancel = QPushButton(self.tr("Cancel"))
        cancel.clicked.connect(self.reject)
        cancel.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        column = QVBoxLayout(self)
        column.setContentsMargins(24, 24, 24, 16)
        column.setSpacing(18)
        column.addWidget(self._label)
        column.addWidget(cancel, alignment=Qt.AlignmentFlag.AlignRight)
        self.setFocus()

    def event(self, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return super().event(event)
        modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        combination = QKeyCombination(modifiers, Qt.Key(event.key()))
        if event.key() == Qt.Key.Key_Escape:
            self.reject()
        elif event.key() in (*MODIFIER_KEYS, Qt.Key.Key_unknown) or event.isAutoRepeat():
            pass  # the rest is still to come, or Enter is still held from opening this
        elif is_assignable(combination, event.text()):
            self.key = QKeySequence(combination)
            self.accept()
        else:
            self._label.setText(self.tr("That key is needed for writing. Press another."))
        return True
