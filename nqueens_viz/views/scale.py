"""How large everything is drawn, and whether that leaves space for the wide layout."""

from nqueens_viz.drawing.box import Box
from nqueens_viz.state.state import State

DESIGN_SIZE = (1280, 720)
SMALLEST = (780, 560)  # in layout units. A window never has less; a page with less is compact
PRESENTED = (900, 540)  # at this size the smallest type, of 15 units, is 20 pixels at 720p
SMALLEST_PRESENTED = (780, 470)  # with larger text


PHONE = (390, 780)  # an upright tablet uses this layout size, enlarged
SMALLEST_UPRIGHT, SMALLEST_ON_ITS_SIDE = (360, 620), (660, 330)
FOR_A_FINGER = 1.3  # makes the wide layout's buttons 44 pixels high
TABLET = (800, 600)  # enlarging for a finger leaves at least this many layout units


def scale_for(state: State, width: int, height: int, density: float = 1) -> float:
    """Return the number of pixels in one layout unit."""

    def fitting(size: tuple[int, int]) -> float:
        return min(width / size[0], height / size[1])

    screen, enlarged, is_upright = state.screen, state.settings.text_size / 100, height >= width
    if screen.page and (fitting(SMALLEST) < density or (is_upright and screen.by_touch)):
        if is_upright:
            return min(max(density, fitting(PHONE)) * enlarged, fitting(SMALLEST_UPRIGHT))
        return min(density * enlarged, fitting(SMALLEST_ON_ITS_SIDE))
    least = (
        max(density, min(density * FOR_A_FINGER, fitting(TABLET))) if screen.by_touch else density
    )
    scale = max(least, fitting(DESIGN_SIZE)) * state.settings.text_size / 100
    if screen.presenting:
        return min(max(scale, fitting(PRESENTED) * enlarged), fitting(SMALLEST_PRESENTED))
    return min(scale, fitting(SMALLEST))


def is_compact(state: State, whole: Box) -> bool:
    """Return whether to use the small-screen layout, allowing one unit for rounding."""
    width, height = SMALLEST_PRESENTED if state.screen.presenting else SMALLEST
    is_small = whole.width < width - 1 or whole.height < height - 1
    return bool(state.screen.page) and is_small
