"""How large everything is drawn, and whether that leaves space for the wide layout."""

from nqueens_viz.drawing.box import Box
from nqueens_viz.state.state import State

DESIGN_SIZE = (1280, 720)
SMALLEST = (780, 560)  # in layout units. A window never has less; a page with less is compact
PRESENTING = 1.15
SMALLEST_PRESENTED = (1000, 600)  # larger type is not worth a cramped tree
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
        scale = max(scale, min(scale * PRESENTING, fitting(SMALLEST_PRESENTED)))
    return min(scale, fitting(SMALLEST))


def is_compact(state: State, whole: Box) -> bool:
    """Return whether to use the small-screen layout, allowing one unit for rounding."""
    is_small = whole.width < SMALLEST[0] - 1 or whole.height < SMALLEST[1] - 1
    return bool(state.screen.page) and is_small
