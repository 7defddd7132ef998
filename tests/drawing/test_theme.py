import numpy as np
import pytest

from nqueens_viz.drawing.theme import THEMES
from nqueens_viz.files.settings import THEME_NAMES

# Full-strength simulations on linear RGB, from Machado, Oliveira and Fernandes (2009).
COLOUR_BLINDNESS = {
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}


def linear(color):
    parts = np.array(color[:3]) / 255
    return np.where(parts <= 0.04045, parts / 12.92, ((parts + 0.055) / 1.055) ** 2.4)


def contrast(one, other):
    dark, light = sorted(linear(each) @ [0.2126, 0.7152, 0.0722] for each in (one, other))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("name", THEME_NAMES)
def test_text_contrast(name):
    theme = THEMES[name]
    for ink in (theme.ink, theme.muted, theme.bad, theme.good, *theme.accents):
        for ground in (theme.card, theme.background, theme.wash):
            assert contrast(ink, ground) >= 4.5, (ink, ground)
    assert contrast(theme.card, theme.spent) >= 4.5
    assert min(contrast(theme.ink, theme.light_cell), contrast(theme.ink, theme.dark_cell)) >= 4.5


@pytest.mark.parametrize("kind", COLOUR_BLINDNESS)
@pytest.mark.parametrize("name", ["light", "dark"])
def test_the_two_searches_stay_apart_for_colour_blind_viewers(name, kind):
    for pair in (THEMES[name].accents[:2], THEMES[name].fills[:2]):
        one, other = (
            np.clip(COLOUR_BLINDNESS[kind] @ linear(each), 0, 1) ** (1 / 2.2) for each in pair
        )
        assert np.linalg.norm(one - other) > 0.35
