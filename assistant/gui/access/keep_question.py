"""One slip in the settings must not take away someone's only way of putting it right."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QMessageBox, QWidget

SECONDS = 30


class KeepQuestion(QMessageBox):
    """It is accepted only by choosing Keep, which takes the new way of choosing."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setTextFormat(Qt.TextFormat.PlainText)
        wording = self.tr("Keep this way of choosing? If not, the old one is back in {} seconds.")
        self.setText(wording.format(SECONDS))
        self.addButton(self.tr("&Keep It"), QMessageBox.ButtonRole.AcceptRole)
        back = self.addButton(self.tr("Go &Back"), QMessageBox.ButtonRole.RejectRole)
        self.setDefaultButton(back)  # for a switch that has become a plain Space or Enter
        self.patience = QTimer(self, singleShot=True, interval=1000 * SECONDS)
        self.patience.timeout.connect(back.click)
        self.patience.start()
