"""Every command, its name and the keys that give it."""

import sys
from collections.abc import Mapping
from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication, QKeyCombination, Qt
from PySide6.QtGui import QKeySequence

from assistant.settings import LIMITS, Settings


@dataclass(frozen=True)
class Command:
    label: str
    keys: tuple[str, ...] = ()  # by default; Ctrl is the Command key on a Mac
    repeats: bool = False  # while its key is held

    @property
    def name(self) -> str:
        """The label without a menu's marks."""
        return self.label.replace("&", "").removesuffix("…")


SLOT_COMMANDS = tuple(f"slot_{number}" for number in range(1, LIMITS["slots"][1] + 1))

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
MODIFIER_KEYS = (
    Qt.Key.Key_Shift,
    Qt.Key.Key_Control,
    Qt.Key.Key_Alt,
    Qt.Key.Key_AltGr,
    Qt.Key.Key_Meta,
)
DELETE_KEYS = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)  # a Mac's "delete" is the second

# These lead out of the text and back, so that no remapping can trap the keyboard.
_FOCUS_KEYS = (Qt.Key.Key_Backtab, Qt.Key.Key_Escape)
_WRITING_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Backspace)
_ON_A_MAC = {"Ctrl+Down": "Ctrl+Alt+Down", "Ctrl+Up": "Ctrl+Alt+Up"}  # those go to the text's ends


def commands() -> dict[str, Command]:
    def tr(text: str) -> str:
        return QCoreApplication.translate("", text)

    slots = {
        name: Command(tr("Take Suggestion {}").format(number), (f"F{number}", f"Ctrl+{number}"))
        for number, name in enumerate(SLOT_COMMANDS, start=1)
    }
    return {
        "best": Command(tr("Take the Best Suggestion"), ("Tab",)),
        **slots,
        "next_word": Command(tr("Mark the Next Suggestion"), ("Ctrl+Down",)),
        "previous_word": Command(tr("Mark the Previous Suggestion"), ("Ctrl+Up",)),
        "digits": Command(tr("Choose with &Digits"), ("Ctrl+D",)),
        "new": Command(tr("&New"), ("Ctrl+N",)),
        "open": Command(tr("&Open…"), ("Ctrl+O",)),
        "recover": Command(tr("Recover a &Draft")),
        "save": Command(tr("&Save"), ("Ctrl+S",)),
        "save_as": Command(tr("Save &As…"), ("Ctrl+Shift+S",)),
        "import": Command(tr("&Import from Word…")),
        "export": Command(tr("&Export to Word…"), ("Ctrl+E",)),
        "print": Command(tr("&Print…"), ("Ctrl+P",)),
        "quit": Command(tr("&Quit"), ("Ctrl+Q",)),
        "undo": Command(tr("&Undo"), ("Ctrl+Z",), repeats=True),
        "redo": Command(tr("&Redo"), ("Ctrl+Shift+Z", "Ctrl+Y"), repeats=True),
        "cut": Command(tr("Cu&t"), ("Ctrl+X",)),
        "copy": Command(tr("&Copy"), ("Ctrl+C",)),
        "paste": Command(tr("&Paste"), ("Ctrl+V",)),
        "copy_all": Command(tr("Copy the &Whole Text"), ("F12", "Ctrl+Shift+C")),
        "clear": Command(tr("C&lear the Page")),
        "speak": Command(tr("&Speak, or Stop"), ("Ctrl+Shift+Space",)),
        "done": Command(tr("&Done: Copy and Clear"), ("Ctrl+Return", "Ctrl+Enter")),
        "messages": Command(tr("&Recent Messages"), ("Ctrl+Shift+R",)),
        "compact": Command(tr("&Compact Window, on Top"), ("Ctrl+Shift+T",)),
        "screen_keyboard": Command(tr("On-screen &Keyboard"), ("Ctrl+Shift+K",)),
        "select_all": Command(tr("Select &All"), ("Ctrl+A",)),
        "insert_tab": Command(tr("&Insert a Tab"), ("Ctrl+T",)),
        "find": Command(tr("&Find…"), ("Ctrl+F",)),
        "find_next": Command(tr("Find &Next"), ("Ctrl+G",), repeats=True),
        "find_previous": Command(tr("Find Pre&vious"), ("Ctrl+Shift+G",), repeats=True),
        "correct": Command(tr("&Correct the Last Doubtful Word"), ("F10", "Ctrl+B")),
        "related": Command(tr("&Related Words"), ("F11", "Ctrl+I")),
        "remember": Command(tr("&Add the Word or Phrase"), ("Ctrl+Shift+A",)),
        "forget": Command(tr("&Forget a Suggestion"), ("Ctrl+Shift+F",)),
        "restore": Command(tr("Bring It &Back"), ("Ctrl+Shift+B",)),
        "pause": Command(tr("&Pause Learning"), ("Ctrl+L", "Pause")),
        "my_words": Command(tr("&My Words…"), ("Ctrl+Shift+M",)),
        "zoom_in": Command(tr("&Larger Text"), ("Ctrl++", "Ctrl+="), repeats=True),
        "zoom_out": Command(tr("&Smaller Text"), ("Ctrl+-",), repeats=True),
        "zoom_reset": Command(tr("&Usual Text Size"), ("Ctrl+0",)),
        "training": Command(tr("&Training…"), ("Ctrl+R",)),
        "neural": Command(tr("&Neural Model…"), ("Ctrl+Shift+N",)),
        "settings": Command(tr("&Settings…"), ("Ctrl+,",)),
        "access": Command(tr("&Access: Pointer, Switches, Speech, Reading…"), ("Ctrl+U",)),
        "welcome": Command(tr("&How Do You Type?")),
        "shortcuts": Command(tr("&Keyboard Shortcuts…"), ("Ctrl+K",)),
        "launcher": Command(tr("Add to the Applications &Menu")),
        "about": Command(tr("&About")),
    }


def keymap(settings: Settings, system: str = sys.platform) -> dict[str, list[QKeySequence]]:
    """Each command's keys. No key has two commands: the user's choice wins, then a bare digit."""
    all_commands = commands()
    remapped = {name: key for name, key in settings.keys.items() if name in all_commands}
    claims = list(remapped.items())
    if settings.choose_by_digits:
        claims += [(name, str(n)) for n, name in enumerate(SLOT_COMMANDS[: settings.slots], 1)]
    for name, command in all_commands.items():
        claims += [(name, key) for key in _usual_keys(command, system) if name not in remapped]
    keys: dict[str, list[QKeySequence]] = {name: [] for name in all_commands}
    taken = [QKeySequence()]
    for name, key in claims:
        if (sequence := QKeySequence(key)) not in taken:
            keys[name].append(sequence)
            taken.append(sequence)
    return keys


def _usual_keys(command: Command, system: str) -> list[str]:
    """The first is the one that is shown. A Mac keeps the function keys for itself."""
    if system != "darwin":
        return list(command.keys)
    keys = sorted(command.keys, key=lambda key: not key.startswith("Ctrl"))
    return [_ON_A_MAC.get(key, key) for key in keys]


def remap(remapped: Mapping[str, str], name: str, key: str) -> dict[str, str]:
    """Gives `key` to the command `name`, and takes it from any other."""
    return {other: "" if old == key else old for other, old in remapped.items()} | {name: key}


def is_assignable(combination: QKeyCombination, typed: str, system: str = sys.platform) -> bool:
    """False for a key that writing, or moving between the window's parts, cannot do without."""
    key, modifiers = combination.key(), combination.keyboardModifiers()
    if key in _FOCUS_KEYS or (key == Qt.Key.Key_Tab and modifiers):
        return False
    with_option = modifiers & ~Qt.KeyboardModifier.ShiftModifier == Qt.KeyboardModifier.AltModifier
    if system == "darwin" and with_option and key < Qt.Key.Key_Escape:
        return False  # it types "@", or the accent of "é"
    # Windows reports AltGr as Ctrl with Alt.
    is_alt_gr = Qt.KeyboardModifier.ControlModifier in modifiers or not typed.isascii()
    if Qt.KeyboardModifier.AltModifier in modifiers and is_alt_gr and typed.isprintable():
        return not typed.strip()
    if modifiers & ~Qt.KeyboardModifier.ShiftModifier:
        return True
    if key == Qt.Key.Key_Space and modifiers:
        return True
    return key not in _WRITING_KEYS and not (key < Qt.Key.Key_Escape and chr(key).isalnum())


def spelled(key: QKeySequence) -> str:
    """As this system writes it."""
    return key.toString(QKeySequence.SequenceFormat.NativeText)
