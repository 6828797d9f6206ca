"""Starts the window."""

import signal
import sys
from pathlib import Path

from PySide6.QtCore import QSettings
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from assistant import IDENTIFIER, NAME
from assistant.gui.theme import follow_desktop
from assistant.gui.window import Window
from assistant.paths import bundled, home


def run(file: Path | None) -> int:
    """Shows the window until it is closed, and returns the exit status."""
    # Python would not see Ctrl+C until the next key. Ending at once is safe: the draft remains.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    application = create_application()
    window = Window(file)
    window.show()
    if not window.preferences.current.welcomed:
        window.access.welcome()
    status = application.exec()
    window.suggester.wait()  # for the last lessons to be stored
    return status


def create_application() -> QApplication:
    keep_qt_settings_at_home()
    application = QApplication(sys.argv[:1])
    application.setApplicationName(IDENTIFIER)
    application.setDesktopFileName(IDENTIFIER)
    application.setApplicationDisplayName(NAME)
    application.setWindowIcon(QIcon(str(bundled("resources/icon.svg"))))
    follow_desktop(application)
    return application


def keep_qt_settings_at_home() -> None:
    """Qt's own file dialog remembers the folders visited; that belongs with the user's data."""
    QSettings.setPath(QSettings.Format.NativeFormat, QSettings.Scope.UserScope, str(home()))
