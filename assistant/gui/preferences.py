"""The settings that this window is running with."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from assistant import settings
from assistant.errors import AssistantError, reason

RECENT_FILES = 9  # each has a digit in the menu


class Preferences(QObject):
    changed = Signal(settings.Settings)
    problem = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.current = settings.Settings()
        self._has_warned = False

    def load(self) -> None:
        try:
            self.current = self._read_or_set_aside()
        except (AssistantError, OSError) as error:
            self._warn_not_kept(error)
        self.changed.emit(self.current)

    def change(self, **changes: Any) -> None:
        """Takes effect at once, even if it cannot be stored."""
        changed = replace(self.current, **changes)
        if changed == self.current:
            return
        self.current = changed
        try:
            settings.store_settings(**changes)
        except (AssistantError, OSError) as error:
            self._warn_not_kept(error)
        self.changed.emit(changed)

    def toggle(self, name: str) -> None:
        self.change(**{name: not getattr(self.current, name)})

    def zoom(self, points: int) -> None:
        smallest, largest = settings.LIMITS["text_size"]
        self.change(text_size=max(smallest, min(self.current.text_size + points, largest)))

    def remember_file(self, path: Path) -> None:
        files = dict.fromkeys([str(path), *self.current.recent_files])
        self.change(recent_files=tuple(files)[:RECENT_FILES])

    def _read_or_set_aside(self) -> settings.Settings:
        try:
            return settings.read_settings()
        except settings.DamagedSettingsError:
            message = self.tr("Your settings were damaged and are reset. The old file is now {}")
            self.problem.emit(message.format(settings.set_settings_aside()))
            return settings.Settings()

    def _warn_not_kept(self, error: Exception) -> None:
        if not self._has_warned:
            self._has_warned = True
            message = self.tr("Changes to the settings will last only until you quit. {}.")
            self.problem.emit(message.format(reason(error)))
