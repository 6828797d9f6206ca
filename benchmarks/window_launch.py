"""Shows our window or a bare editor, and prints the time at which it is ready. For window.py.

The imports are local, so that each pays only for its own.
"""

import sys
import time


def show_bare_editor() -> None:
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication, QPlainTextEdit

    application = QApplication()
    editor = QPlainTextEdit()
    editor.show()
    QTest.qWaitForWindowExposed(editor)
    application.processEvents()
    print(time.time())


def show_window() -> None:
    from assistant.gui.app import create_application
    from assistant.gui.window import Window

    application = create_application()
    window = Window()
    window.suggester.replied.connect(lambda: application.exit())
    window.show()
    application.exec()
    application.sendPostedEvents()  # among them, the repaint that the reply asked for
    if not any(window.bar.words()):
        sys.exit(f"No suggestions. {window.notice.text()}")
    print(time.time())
    window.close()


if __name__ == "__main__":
    {"bare": show_bare_editor, "ours": show_window}[sys.argv[1]]()
