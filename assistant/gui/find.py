"""The strip for finding text."""

from PySide6.QtGui import QTextCursor, QTextDocument
from PySide6.QtWidgets import QHBoxLayout, QLabel, QLineEdit, QPlainTextEdit, QPushButton, QWidget

from assistant.gui.offsets import selected_text


class FindStrip(QWidget):
    def __init__(self, editor: QPlainTextEdit) -> None:
        super().__init__()
        self._editor = editor
        self.field = QLineEdit(placeholderText=self.tr("Find"))
        self.field.setAccessibleName(self.tr("Find"))
        self.field.setTextMargins(6, 3, 6, 3)
        self.field.textEdited.connect(self._find_as_typed)
        self.field.returnPressed.connect(self.find_next)
        self.outcome = QLabel()
        row = QHBoxLayout(self)
        row.setContentsMargins(20, 8, 20, 8)
        row.addWidget(self.field, stretch=1)
        row.addWidget(self.outcome)
        for label, handle in [
            (self.tr("Previous"), self.find_previous),
            (self.tr("Next"), self.find_next),
            (self.tr("Close"), self.dismiss),
        ]:
            button = QPushButton(label)
            button.clicked.connect(handle)
            row.addWidget(button)
        self.hide()

    def start(self) -> None:
        selected = selected_text(self._editor.textCursor())
        if selected and "\n" not in selected:
            self.field.setText(selected)
        self.outcome.clear()
        self.show()
        self.field.setFocus()
        self.field.selectAll()

    def dismiss(self) -> None:
        self._editor.setFocus()
        self.hide()

    def find_next(self) -> None:
        self._find(self._editor.textCursor(), backward=False)

    def find_previous(self) -> None:
        self._find(self._editor.textCursor(), backward=True)

    def _find_as_typed(self) -> None:
        cursor = self._editor.textCursor()
        cursor.setPosition(cursor.selectionStart())  # a longer query may match in the same place
        self._editor.setTextCursor(cursor)
        self._find(cursor, backward=False)

    def _find(self, start: QTextCursor, backward: bool) -> None:
        query, document = self.field.text(), self._editor.document()
        if not query:
            self.start()
            return
        flags = QTextDocument.FindFlag.FindBackward if backward else QTextDocument.FindFlag(0)
        found = document.find(query, start, flags)
        if found.isNull():  # go round
            found = document.find(query, document.characterCount() - 1 if backward else 0, flags)
        if found.isNull():
            self.outcome.setText(self.tr("Not found"))
            self.show()
        else:
            self.outcome.clear()
            self._editor.setTextCursor(found)
