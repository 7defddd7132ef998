"""Colours by role. Blue against orange stays distinct for colour-blind viewers."""

from dataclasses import dataclass, replace

from nqueens_viz.drawing.shapes import Color


def _rgb(code: int) -> Color:
    return Color(code >> 16, code >> 8 & 255, code & 255)


@dataclass(frozen=True)
class Theme:
    background: Color
    card: Color
    border: Color
    wash: Color  # a subtle fill on a card
    faint: Color  # for lines and marks, never for text
    ink: Color
    muted: Color
    spent: Color
    bad: Color
    good: Color
    accents: tuple[Color, ...]  # one for each series, dark enough for text
    fills: tuple[Color, ...]  # brighter versions of the accents, for filled areas
    light_cell: Color
    dark_cell: Color


LIGHT = Theme(
    background=_rgb(0xF3F4F6),
    card=_rgb(0xFFFFFF),
    border=_rgb(0xDDE1E7),
    wash=_rgb(0xECEEF2),
    faint=_rgb(0xBAC2CE),
    ink=_rgb(0x1B2230),
    muted=_rgb(0x556072),
    spent=_rgb(0x616C7E),
    bad=_rgb(0xC0221F),
    good=_rgb(0x007368),
    accents=(_rgb(0x0B5FC0), _rgb(0x9F5300), _rgb(0x8A2B8F)),
    fills=(_rgb(0x0B66D0), _rgb(0xE08000), _rgb(0xA63DAB)),
    light_cell=_rgb(0xF4EBD8),
    dark_cell=_rgb(0xD0B996),
)
DARK = Theme(
    background=_rgb(0x11151C),
    card=_rgb(0x1C222C),
    border=_rgb(0x343D4B),
    wash=_rgb(0x2A323F),
    faint=_rgb(0x525E70),
    ink=_rgb(0xF0F2F6),
    muted=_rgb(0xADB7C6),
    spent=_rgb(0x939EB0),
    bad=_rgb(0xFF8A80),
    good=_rgb(0x4FD6BE),
    accents=(_rgb(0x7DB8FF), _rgb(0xFFB454), _rgb(0xF0A3F0)),
    fills=(_rgb(0x5BA3FA), _rgb(0xF5A033), _rgb(0xDE82E0)),
    light_cell=_rgb(0x4C5668),
    dark_cell=_rgb(0x353D4C),
)
PRINT = replace(
    LIGHT,
    background=_rgb(0xFFFFFF),
    border=_rgb(0x999999),
    wash=_rgb(0xEEEEEE),
    faint=_rgb(0xAAAAAA),
    ink=_rgb(0x000000),
    muted=_rgb(0x444444),
    spent=_rgb(0x666666),
    bad=_rgb(0x000000),
    good=_rgb(0x000000),
    accents=(_rgb(0x000000), _rgb(0x555555), _rgb(0x333333)),
    fills=(_rgb(0x000000), _rgb(0x3A3A3A), _rgb(0x222222)),
    light_cell=_rgb(0xFFFFFF),
    dark_cell=_rgb(0xD9D9D9),
)
THEMES = {"light": LIGHT, "dark": DARK, "print": PRINT}
BLACK = _rgb(0)
