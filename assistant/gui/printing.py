"""The text on paper."""

from PySide6.QtGui import QFont, QPagedPaintDevice, QTextDocument
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

POINTS = 12


def ask_and_print(parent: QWidget, text: str, title: str) -> None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(title)
    dialog = QPrintDialog(printer, parent)
    dialog.setOption(QPrintDialog.PrintDialogOption.PrintSelection, False)
    if dialog.exec():
        print_text(printer, text)
    dialog.deleteLater()


def print_text(printer: QPagedPaintDevice, text: str) -> None:
    """Black, at a size for paper, with margins and page numbers, whatever the screen shows."""
    font = QFont()
    font.setPointSize(POINTS)
    document = QTextDocument(text)
    document.setDefaultFont(font)
    document.print_(printer)
