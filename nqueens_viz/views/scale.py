"""How large everything is drawn. Layouts never have less room than SMALLEST."""

from nqueens_viz.state.state import State

DESIGN_SIZE = (1280, 720)
SMALLEST = (780, 560)  # in layout units
PRESENTING = 1.15
SMALLEST_PRESENTED = (1000, 600)  # larger type is not worth a cramped tree


def scale_for(state: State, width: int, height: int, density: float = 1) -> float:
    """Pixels to the layout unit."""

    def fitting(size: tuple[int, int]) -> float:
        return min(width / size[0], height / size[1])

    scale = max(density, fitting(DESIGN_SIZE)) * state.settings.text_size / 100
    if state.screen.presenting:
        scale = max(scale, min(scale * PRESENTING, fitting(SMALLEST_PRESENTED)))
    return min(scale, fitting(SMALLEST))
