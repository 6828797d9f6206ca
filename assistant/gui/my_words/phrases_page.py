"""The Phrases tab."""

from functools import partial
from operator import attrgetter

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from assistant.engine import Engine
from assistant.gui.my_words.listing import Listing
from assistant.gui.my_words.page import Page
from assistant.gui.suggester import Suggester
from assistant.gui.training.fields import Field, button, row
from assistant.personal.profile import Phrase


class PhrasesPage(Page):
    def __init__(self, suggester: Suggester) -> None:
        super().__init__(suggester)
        self._edited: Phrase | None = None  # which saving replaces
        self.text = QPlainTextEdit(tabChangesFocus=True)
        self.abbreviation = QLineEdit(placeholderText=self.tr("Optional, such as omw"))
        self.listing = Listing(
            self.tr("Saved phrases"),
            {
                self.tr("Phrase"): lambda phrase: phrase.text.replace("\n", " ↵ "),
                self.tr("Abbreviation"): attrgetter("abbreviation"),
            },
        )
        self.listing.setSelectionMode(Listing.SelectionMode.SingleSelection)
        self._saving = button("", self._save)
        self.fill(None)
        text = Field(self.tr("P&hrase"), self.text)
        self.text.setFixedHeight(3 * self.fontMetrics().height() + 12)
        self.lay_out(
            self.tr("A phrase is suggested when you begin it, or type its abbreviation."),
            text,
            Field(self.tr("&Abbreviation"), self.abbreviation),
            row(self._saving, button(self.tr("&New"), self._begin)),
            self.listing,
            row(button(self.tr("&Edit"), self._edit), button(self.tr("Rem&ove"), self._remove)),
        )
        self.column.setStretchFactor(self.listing, 1)
        self.setFocusProxy(self.text)
        self.abbreviation.returnPressed.connect(self._save)
        self.listing.entered.connect(self._edit)
        self.listing.doubleClicked.connect(self._edit)
        self.listing.deleted.connect(self._remove)

    def refresh(self) -> None:
        self.read(lambda engine: engine.profile.phrases(), self._show)

    def fill(self, phrase: Phrase | None) -> None:
        self._edited = phrase
        self._saving.setText(
            self.tr("&Save the Changes") if phrase else self.tr("&Save the Phrase")
        )
        self.text.setPlainText(phrase.text if phrase else "")
        self.abbreviation.setText(phrase.abbreviation if phrase else "")

    def _show(self, phrases: list[Phrase]) -> None:
        current = max(self.listing.currentIndex().row(), 0)
        self.listing.show_rows(sorted(phrases, key=lambda each: each.text.casefold()), current)

    def _save(self) -> None:
        phrase = Phrase(self.text.toPlainText().strip(), self.abbreviation.text())
        self.suggester.change(partial(_replace, self._edited, phrase), self._saved, self.said.emit)

    def _begin(self) -> None:
        self.fill(None)
        self.text.setFocus()

    def _saved(self, _: None) -> None:
        self._begin()
        self.said.emit(self.tr("The phrase is saved."))

    def _edit(self) -> None:
        for phrase in self.listing.chosen():
            self.fill(phrase)
            self.text.setFocus()

    def _remove(self) -> None:
        for phrase in self.listing.chosen():
            if not self.text.toPlainText() or self._edited:  # never over a new one, half written
                self.fill(phrase)
            self.change(
                partial(_remove, phrase), self.tr("Removed. Saving it again brings it back.")
            )


def _replace(old: Phrase | None, new: Phrase, engine: Engine) -> None:
    engine.profile.save_phrase(new)  # first, since it may be refused
    if old and old.text != new.text:
        _remove(old, engine)


def _remove(phrase: Phrase, engine: Engine) -> None:
    engine.profile.remove_phrase(phrase.text)
