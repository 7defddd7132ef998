"""A point of a search as people name it: a step, a solution or the end."""

from typing import Literal, NamedTuple

from nqueens_viz.language.catalogue import BadInput
from nqueens_viz.runs.track import Track


class Solution(NamedTuple):
    """The step that reports a solution, counting from 1."""

    number: int


Target = int | Solution | Literal["end"]  # a number is a step; in Compare, a test


def target_text(target: Target) -> str:
    """Return the target as it is written in a lesson file."""
    return f"solution {target.number}" if isinstance(target, Solution) else str(target)


def position_of(target: Target, timeline: Track) -> int | None:
    """Return the target's position, or None while only background work can tell.
    Raise BadInput if the target is past the end.
    """
    if isinstance(target, Solution):
        position = timeline.solution(target.number)
        if position is None and (timeline.is_complete or target.number < 1):
            last = timeline.most_solutions
            if timeline.is_cut_short and target.number:
                raise BadInput("bad.solution_past_limit", number=target.number, last=last)
            key = "bad.solution" if last else "bad.no_solutions"
            raise BadInput(key, number=target.number, last=last)
        return position
    if isinstance(target, str):
        return timeline.last if timeline.is_complete else None
    if target > timeline.last and timeline.is_complete:
        key = "bad.step_past_limit" if timeline.is_cut_short else "bad.step"
        raise BadInput(key, step=target, least=0, last=timeline.last)
    return target if target <= timeline.last else None
