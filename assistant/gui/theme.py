"""The window's colours: a light set and a dark set, chosen by the desktop's own."""

from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

Role = QPalette.ColorRole
SMALLEST_TEXT = 10.5  # points; larger menus and buttons are easier to hit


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


# Every ink has a contrast of 4.5:1 or more with what it is drawn on.
LIGHT = Colours(
    page=QColor("#ffffff"),
    surround=QColor("#f3f4f6"),
    card=QColor("#ffffff"),
    ink=QColor("#1d2229"),
    quiet_ink=QColor("#5b6472"),
    line=QColor("#c9ced6"),
    accent=QColor("#1f5fbf"),
    on_accent=QColor("#ffffff"),
)
DARK = Colours(
    page=QColor("#1b1e23"),
    surround=QColor("#24282f"),
    card=QColor("#31363f"),
    ink=QColor("#e9ecf0"),
    quiet_ink=QColor("#a9b1bd"),
    line=QColor("#4a515c"),
    accent=QColor("#8ab8ff"),
    on_accent=QColor("#101b2e"),
)


def follow_desktop(application: QApplication) -> None:
    """Dresses the application as light or dark, now and whenever the desktop changes."""
    starts_dark = application.palette().color(Role.Window).lightnessF() < 0.5
    application.setStyle("Fusion")  # the one style that honours a palette on every system
    _dress(application, DARK if starts_dark else LIGHT)
    font = application.font()
    font.setPointSizeF(max(font.pointSizeF(), SMALLEST_TEXT))
    application.setFont(font)
    application.styleHints().colorSchemeChanged.connect(
        lambda scheme: _dress(application, DARK if scheme == Qt.ColorScheme.Dark else LIGHT)
    )


def _dress(application: QApplication, colours: Colours) -> None:
    palette = palette_of(colours)
    application.setPalette(palette)
    # Fusion outlines a check box in a shade of the window's colour, which is too faint to see.
    palette.setColor(Role.Window, colours.quiet_ink)
    application.setPalette(palette, "QCheckBox")  # type: ignore[arg-type]  # the stub is wrong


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
