"""Which room each mode has."""

from typing import Any

from nqueens_viz.state.modes import Compare, Editing, Marking, Practice, Repairing, Watch
from nqueens_viz.state.state import State
from nqueens_viz.views.kit.canvas import Canvas
from nqueens_viz.views.rooms.board import BoardRoom
from nqueens_viz.views.rooms.compare import CompareRoom
from nqueens_viz.views.rooms.marking import MarkingRoom
from nqueens_viz.views.rooms.practice import PracticeRoom
from nqueens_viz.views.rooms.repair import RepairRoom
from nqueens_viz.views.rooms.room import Room
from nqueens_viz.views.rooms.watch import WatchRoom

ROOMS: dict[type, type[Room[Any]]] = {
    Watch: WatchRoom,
    Compare: CompareRoom,
    Practice: PracticeRoom,
    Editing: BoardRoom,
    Marking: MarkingRoom,
    Repairing: RepairRoom,
}


def room_of(canvas: Canvas, state: State) -> Room[Any]:
    return ROOMS[type(state.mode)](canvas, state, state.mode)
