import pytest

from assistant.gui.theme import THEMES, colours_of, palette_of


def luminance(colour):
    """As WCAG 2 defines it."""
    channels = (colour.redF(), colour.greenF(), colour.blueF())
    red, green, blue = (c / 12.92 if c < 0.04 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(*colours):
    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_all_text_stands_out_from_its_ground(qapp, theme):
    colours = colours_of(palette_of(theme))
    assert colours == theme
    assert contrast(colours.on_accent, colours.accent) >= 7
    for ground in (colours.page, colours.surround, colours.card):
        assert contrast(colours.ink, ground) >= 7
        assert contrast(colours.quiet_ink, ground) >= 7
