"""The three lists of words: the writer's own, those held for review and those forgotten."""

from collections.abc import Callable, Iterable
from functools import partial
from operator import itemgetter

from PySide6.QtWidgets import QLineEdit, QWidget

from assistant.engine import Engine
from assistant.gui.my_words.listing import Listing
from assistant.gui.my_words.page import Page
from assistant.gui.suggester import Suggester
from assistant.gui.training.fields import Field, button, hint, row
from assistant.personal.profile import FORM, KEY, STATUS, USES, Profile, Row, Status
from assistant.text.tokens import key

Treatment = Callable[[Profile, Iterable[str]], None]


class WordPage(Page):
    def __init__(self, suggester: Suggester, name: str) -> None:
        super().__init__(suggester)
        self._words: list[Row] = []
        self.search = QLineEdit(clearButtonEnabled=True)
        ways = {Status.ADDED: self.tr("added"), Status.LEARNED: self.tr("written")}
        self.listing = Listing(
            name,
            {
                self.tr("Word"): itemgetter(FORM),
                self.tr("Times used"): lambda word: f"{word[USES]:,}",
                self.tr("State"): lambda word: ways.get(word[STATUS], self.tr("forgotten")),
            },
        )
        self.count = hint(self.tr("Reading…"))
        self.search.textChanged.connect(lambda: self._filter(current=0))

    @staticmethod
    def words_of(engine: Engine) -> list[Row]:
        raise NotImplementedError

    def refresh(self) -> None:
        self.read(self.words_of, self.show_words)

    def lay_out_list(self, purpose: str, search: QWidget, *buttons: QWidget) -> None:
        self.lay_out(purpose, search, self.listing, self.count, row(*buttons))
        self.setFocusProxy(self.search)

    def treat_chosen(self, treatment: Treatment, wording: str) -> None:
        forms = [word[FORM] for word in self.listing.chosen()]
        if forms:
            self.treat(treatment, forms, wording)
        else:
            self.said.emit(self.tr("Select a word first."))

    def treat(self, treatment: Treatment, forms: list[str], wording: str) -> None:
        which = f"“{forms[0]}”" if len(forms) == 1 else self.tr("{:,} words").format(len(forms))
        self.change(lambda engine: treatment(engine.profile, forms), wording.format(which))

    def forget_chosen(self) -> None:
        self.treat_chosen(Profile.forget, self.tr("Moved {} to Forgotten."))

    def show_words(self, words: list[Row]) -> None:
        self._words = words
        self._filter(current=max(self.listing.currentIndex().row(), 0))

    def _filter(self, current: int) -> None:
        sought = key(self.search.text().strip())
        found = self._words
        if sought:
            found = [word for word in found if sought in word[KEY]]
            found.sort(key=lambda word: not word[KEY].startswith(sought))
        self.listing.show_rows(found, current)
        self.count.setText(self.tr("{:,} of {:,} shown").format(len(found), len(self._words)))


class OwnWords(WordPage):
    def __init__(self, suggester: Suggester) -> None:
        super().__init__(suggester, self.tr("My words"))
        add = partial(self._treat_typed, Profile.add, self.tr("Added {}."))
        # A built-in word is not listed, yet it can be forgotten by name.
        forget = partial(self._treat_typed, Profile.forget, self.tr("Moved {} to Forgotten."))
        self.lay_out_list(
            self.tr("The words that you have written or added. Type one to find it, or to add it."),
            Field(self.tr("&Search, or a new word"), self.search),
            button(self.tr("&Add the Word Typed"), add),
            button(self.tr("Forget the Word &Typed"), forget),
            button(self.tr("F&orget the Selection"), self.forget_chosen),
        )
        self.search.returnPressed.connect(add)
        self.listing.deleted.connect(self.forget_chosen)

    @staticmethod
    def words_of(engine: Engine) -> list[Row]:
        return engine.profile.rows(forgotten=False)

    def _treat_typed(self, treatment: Treatment, wording: str) -> None:
        if typed := self.search.text().strip():
            self.treat(treatment, [typed], wording)
            self.search.selectAll()
        else:
            self.said.emit(self.tr("Type a word first."))
        self.search.setFocus()


class HeldWords(WordPage):
    def __init__(self, suggester: Suggester) -> None:
        super().__init__(suggester, self.tr("Words to review"))
        approve = partial(self.treat_chosen, Profile.add, self.tr("Approved {}."))
        self.lay_out_list(
            self.tr("These look like misspellings, so they are not suggested until approved."),
            Field(self.tr("&Search"), self.search),
            button(self.tr("&Approve"), approve),
            button(self.tr("F&orget"), self.forget_chosen),
        )
        self.listing.entered.connect(approve)
        self.listing.deleted.connect(self.forget_chosen)
        self.setFocusProxy(self.listing)

    @staticmethod
    def words_of(engine: Engine) -> list[Row]:
        held = engine.held_for_review()
        return sorted((word.key, word.spelling.form, word.status, word.uses) for word in held)


class ForgottenWords(WordPage):
    def __init__(self, suggester: Suggester) -> None:
        super().__init__(suggester, self.tr("Forgotten words"))
        restore = partial(self.treat_chosen, Profile.restore, self.tr("Restored {}."))
        self.lay_out_list(
            self.tr("These are never suggested, whichever model you use."),
            Field(self.tr("&Search"), self.search),
            button(self.tr("Rest&ore"), restore),
        )
        self.listing.entered.connect(restore)
        self.setFocusProxy(self.listing)

    @staticmethod
    def words_of(engine: Engine) -> list[Row]:
        return engine.profile.rows(forgotten=True)
