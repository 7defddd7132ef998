"""How large everything is drawn. Layouts never have less room than SMALLEST."""

from nqueens_viz.state.state import State

DESIGN_SIZE = (1600, 900)
SMALLEST = (780, 560)  # in layout units
PRESENTING = 1.25


def scale_for(state: State, width: int, height: int, density: float = 1) -> float:
    """Pixels to the layout unit."""
    scale = max(density, min(width / DESIGN_SIZE[0], height / DESIGN_SIZE[1]))
    scale *= state.settings.text_size / 100 * (PRESENTING if state.screen.presenting else 1)
    return min(scale, width / SMALLEST[0], height / SMALLEST[1])
