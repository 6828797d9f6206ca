"""The dialog's tabs, and how they are wired. It is not modal, so writing goes on."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QDialog, QHBoxLayout, QPushButton, QTabWidget, QVBoxLayout, QWidget

from assistant.gui.announcing import announce
from assistant.gui.my_words.page import Page
from assistant.gui.my_words.phrases_page import PhrasesPage
from assistant.gui.my_words.profile_page import ProfilePage
from assistant.gui.my_words.word_pages import ForgottenWords, HeldWords, OwnWords
from assistant.gui.preferences import Preferences
from assistant.gui.suggester import Suggester
from assistant.gui.training.fields import button, paragraph


class MyWordsDialog(QDialog):
    def __init__(self, parent: QWidget, suggester: Suggester, preferences: Preferences) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("My Words"))
        self.own, self.held = OwnWords(suggester), HeldWords(suggester)
        self.forgotten, self.phrases = ForgottenWords(suggester), PhrasesPage(suggester)
        self.profile = ProfilePage(suggester, preferences)
        self._pages: dict[Page, str] = {
            self.own: self.tr("&Words"),
            self.held: self.tr("To &Review"),
            self.forgotten: self.tr("&Forgotten"),
            self.phrases: self.tr("&Phrases"),
            self.profile: self.tr("I&mport, Export and Erase"),
        }
        self.tabs, self.message = QTabWidget(), paragraph()
        self.tabs.tabBar().setAccessibleName(self.tr("Lists"))
        for page, title in self._pages.items():
            self.tabs.addTab(page, title)
            page.said.connect(self._say)

        column = QVBoxLayout(self)
        column.setContentsMargins(18, 16, 18, 14)
        column.setSpacing(10)
        column.addWidget(self.tabs, stretch=1)
        column.addLayout(foot := QHBoxLayout())
        foot.addWidget(self.message, stretch=1)
        foot.addWidget(button(self.tr("Back to Writing"), self.reject))
        for each in self.findChildren(QPushButton):
            each.setAutoDefault(False)  # Enter belongs to the field or list that has the focus
        self.resize(self.screen().availableSize().boundedTo(QSize(720, 640)))
        self.tabs.currentChanged.connect(self._follow_tab)
        self.profile.erasing.connect(self._drop_text)
        suggester.words_changed.connect(self._refresh)

    def present(self) -> None:
        self.show()
        self.raise_()
        self.activateWindow()
        self._follow_tab()

    def _page(self) -> Page:
        return list(self._pages)[self.tabs.currentIndex()]

    def _follow_tab(self) -> None:
        self.message.clear()
        (self._page().focusProxy() or self.tabs).setFocus()
        self._refresh()

    def _refresh(self) -> None:
        if self.isVisible():
            self._page().refresh()

    def _drop_text(self) -> None:
        self.phrases.fill(None)
        for page in (self.own, self.held, self.forgotten):
            page.search.clear()
            page.show_words([])

    def _say(self, message: str) -> None:
        self.message.setText(message)
        announce(self, message)
