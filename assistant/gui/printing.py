"""The text on paper."""

from PySide6.QtGui import QFont, QPagedPaintDevice, QTextDocument
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from assistant.gui.questions import Answer, ask

POINTS = 12


def ask_and_print(parent: QWidget, text: str, title: str) -> None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(title)
    dialog = QPrintDialog(printer, parent)
    dialog.setOption(QPrintDialog.PrintDialogOption.PrintSelection, False)
    if dialog.exec():
        print_text(printer, text)
    dialog.deleteLater()


def confirm_and_print(parent: QWidget, text: str, title: str) -> None:
    """For dwell and switches, which cannot reach the system's own print dialog."""
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(title)
    if not printer.printerName():
        ask(parent, parent.tr("No printer is set up."), {}, default=Answer.Cancel)
        return
    question = parent.tr("Print on “{}”?").format(printer.printerName())
    if ask(parent, question, {Answer.Yes: parent.tr("&Print")}) == Answer.Yes:
        print_text(printer, text)


def print_text(printer: QPagedPaintDevice, text: str) -> None:
    """Black, at a size for paper, with margins and page numbers, whatever the screen shows."""
    font = QFont()
    font.setPointSize(POINTS)
    document = QTextDocument(text)
    document.setDefaultFont(font)
    document.print_(printer)
