"""How fast play spreads the work of showing one step over the frames until the next step.

The position holds still during those frames, and the picture reaches the screen only when it is
whole. So the screen never shows parts of two steps, and no frame does all the work.
"""

from enum import Enum, auto

from nqueens_viz.moments.names import ModeName
from nqueens_viz.state.state import State


class FrameStage(Enum):
    """The work of one frame. Each stage also does whatever the earlier ones have left undone."""

    WAIT = auto()
    DRAW_HALF = auto()  # make the shapes of Compare's first search
    DRAW = auto()  # make all the shapes
    PAINT_HALF = auto()  # paint the left half, out of sight
    SHOW = auto()  # paint everything, and put it on the screen


ONE_SEARCH = (FrameStage.DRAW, FrameStage.SHOW, FrameStage.WAIT, FrameStage.WAIT)
TWO_SEARCHES = (FrameStage.DRAW_HALF, FrameStage.DRAW, FrameStage.PAINT_HALF, FrameStage.SHOW)


def stage_of(state: State) -> FrameStage:
    """Return the work that is due in this frame. Outside fast play, every frame is shown."""
    if state.playback.frame is None:
        return FrameStage.SHOW
    stages = TWO_SEARCHES if state.mode.name is ModeName.COMPARE else ONE_SEARCH
    return stages[state.playback.frame]
