"""The window's colours: light, dark and high-contrast sets. By default the desktop chooses."""

from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontInfo, QPalette
from PySide6.QtWidgets import QApplication

Role = QPalette.ColorRole
SMALLEST_TEXT = 10.5  # points; larger menus and buttons are easier to hit
LARGEST_TEXT = 15  # points; with more, the dialogs would not fit a screen of 1366 by 768
SHARE_OF_PAGE_TEXT = 0.6
_OUTLINED = (
    "QCheckBox",
    "QPushButton",
    "QLineEdit",
    "QComboBox",
    "QSpinBox",
    "QScrollBar",
    "QListView",
    "QTableView",
    "QTreeView",
    "QTabBar",
)
# Properties of the application.
_CHOSEN, _DESKTOP_IS_DARK, _DESKTOP_TEXT = "theme", "desktop_is_dark", "desktop_text"


@dataclass(frozen=True)
class Colours:
    page: QColor
    surround: QColor
    card: QColor
    ink: QColor
    quiet_ink: QColor
    line: QColor
    accent: QColor
    on_accent: QColor


# Every ink has a contrast of 7:1 or more with what it is drawn on.
LIGHT = Colours(
    page=QColor("#ffffff"),
    surround=QColor("#f3f4f6"),
    card=QColor("#ffffff"),
    ink=QColor("#1d2229"),
    quiet_ink=QColor("#49515e"),
    line=QColor("#c9ced6"),
    accent=QColor("#1a55ad"),
    on_accent=QColor("#ffffff"),
)
DARK = Colours(
    page=QColor("#1b1e23"),
    surround=QColor("#24282f"),
    card=QColor("#31363f"),
    ink=QColor("#e9ecf0"),
    quiet_ink=QColor("#c0c7d1"),
    line=QColor("#4a515c"),
    accent=QColor("#8ab8ff"),
    on_accent=QColor("#101b2e"),
)
CONTRAST = Colours(
    page=QColor("#000000"),
    surround=QColor("#000000"),
    card=QColor("#000000"),
    ink=QColor("#ffffff"),
    quiet_ink=QColor("#e6e6e6"),
    line=QColor("#ffffff"),
    accent=QColor("#ffe600"),
    on_accent=QColor("#000000"),
)
THEMES = {"light": LIGHT, "dark": DARK, "contrast": CONTRAST}


def follow_desktop(application: QApplication) -> None:
    """Dresses the application as light or dark, now and whenever the desktop changes."""

    def follow(is_dark: bool) -> None:
        application.setProperty(_DESKTOP_IS_DARK, is_dark)
        choose_theme(application, application.property(_CHOSEN))

    starts_dark = application.palette().color(Role.Window).lightnessF() < 0.5
    application.setStyle("Fusion")  # the one style that honours a palette on every system
    follow(starts_dark)
    font = application.font()
    font.setPointSizeF(max(font.pointSizeF(), SMALLEST_TEXT))
    application.setFont(font)
    application.setProperty(_DESKTOP_TEXT, font.pointSizeF())
    application.styleHints().colorSchemeChanged.connect(
        lambda scheme: follow(scheme == Qt.ColorScheme.Dark)
    )


def choose_theme(application: QApplication, name: str) -> None:
    """One of `THEMES`, or else the desktop's."""
    application.setProperty(_CHOSEN, name)
    _dress(application, THEMES.get(name, DARK if application.property(_DESKTOP_IS_DARK) else LIGHT))


def follow_page_text(application: QApplication, points: int) -> None:
    """Menus, messages and dialogs grow with the page's text."""
    font = application.font()
    if least := application.property(_DESKTOP_TEXT):
        font.setPointSizeF(max(least, min(SHARE_OF_PAGE_TEXT * points, LARGEST_TEXT)))
    if font != application.font():
        application.setFont(font)


def reading_font(family: str, points: int, spacing: int) -> QFont:
    """The widest `spacing`, 5, is beyond what WCAG 1.4.12 asks: 0.12 em, and 0.16 for words."""
    font = QFont(family or QApplication.font().family(), points)
    if spacing:  # any at all turns ligatures off
        em = QFontInfo(font).pixelSize()
        font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 0.03 * spacing * em)
        font.setWordSpacing(0.08 * spacing * em)
    return font


def _dress(application: QApplication, colours: Colours) -> None:
    palette = palette_of(colours)
    application.setPalette(palette)
    # Fusion outlines a control in a shade of the window's colour, which is too faint to see.
    palette.setColor(Role.Window, colours.quiet_ink)
    for kind in _OUTLINED if colours == CONTRAST else ("QCheckBox",):
        application.setPalette(palette, kind)  # type: ignore[arg-type]  # the stub is wrong


def palette_of(colours: Colours) -> QPalette:
    palette = QPalette(colours.card, colours.surround)
    inks = (Role.Text, Role.WindowText, Role.ButtonText, Role.ToolTipText)
    for roles, colour in [
        ((Role.Base,), colours.page),
        ((Role.AlternateBase, Role.ToolTipBase), colours.surround),
        (inks, colours.ink),
        ((Role.PlaceholderText,), colours.quiet_ink),
        ((Role.Mid,), colours.line),
        ((Role.Accent, Role.Highlight, Role.Link), colours.accent),
        ((Role.HighlightedText,), colours.on_accent),
    ]:
        for role in roles:
            palette.setColor(role, colour)
    for role in inks:
        palette.setColor(QPalette.ColorGroup.Disabled, role, blend(colours.ink, colours.card, 0.55))
    return palette


def colours_of(palette: QPalette) -> Colours:
    """What a widget that paints itself draws with, so that it follows any palette."""
    return Colours(
        page=palette.color(Role.Base),
        surround=palette.color(Role.Window),
        card=palette.color(Role.Button),
        ink=palette.color(Role.Text),
        quiet_ink=palette.color(Role.PlaceholderText),
        line=palette.color(Role.Mid),
        accent=palette.color(Role.Highlight),
        on_accent=palette.color(Role.HighlightedText),
    )


def doubt_colour(palette: QPalette) -> QColor:
    """Of the line under a doubtful word."""
    return QColor("#c62828" if palette.color(Role.Base).lightnessF() > 0.5 else "#ff8a80")


def blend(colour: QColor, toward: QColor, share: float) -> QColor:
    return QColor.fromRgbF(
        colour.redF() + share * (toward.redF() - colour.redF()),
        colour.greenF() + share * (toward.greenF() - colour.greenF()),
        colour.blueF() + share * (toward.blueF() - colour.blueF()),
    )
