"""A copy of the document's paragraphs, kept in step one edit at a time.

Reading a megabyte out of Qt takes a whole frame, and counting its words several. With this copy
a key costs little more than the word that it changes.
"""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QTextDocument

from assistant.gui.offsets import text_between
from assistant.personal.settling import Change
from assistant.text.tokens import count_words


class Paragraphs(QObject):
    changed = Signal()
    edited = Signal(Change)

    def __init__(self, document: QTextDocument) -> None:
        super().__init__(document)
        self.word_count = 0
        self._document = document
        self._texts = [""]
        document.contentsChange.connect(self._follow)

    def snapshot(self) -> tuple[str, ...]:
        """Cheap to take, and safe to hand to another thread."""
        return tuple(self._texts)

    def _follow(self, position: int, _removed: int, added: int) -> None:
        document = self._document
        end = document.characterCount() - 1
        first = document.findBlock(min(position, end))
        last = document.findBlock(min(position + added, end))
        last_end = last.position() + last.length() - 1
        texts = text_between(document, first.position(), last_end)
        gained = document.blockCount() - len(self._texts)
        replaced = slice(first.blockNumber(), last.blockNumber() + 1 - gained)
        old = self._texts[replaced]
        self._texts[replaced] = paragraphs = texts.split("\n")
        head = len(text_between(document, first.position(), position))
        tail = len(text_between(document, position + added, last_end))
        self.word_count += _words_gained("\n".join(old), texts, head, tail)
        self.edited.emit(Change(first.blockNumber(), old, paragraphs, head, tail))
        self.changed.emit()


def _words_gained(old: str, new: str, head: int, tail: int) -> int:
    """Counted between the spaces that are nearest to the change."""
    start = new.rfind(" ", 0, head) + 1
    space = new.find(" ", len(new) - tail)
    rest = len(new) - space if space >= 0 else 0
    before, after = (
        sum(map(count_words, text[start : len(text) - rest].split("\n"))) for text in (old, new)
    )
    return after - before
