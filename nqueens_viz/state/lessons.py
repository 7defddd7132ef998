"""Going through a lesson: a stop's range, then its answer, then the next stop; and back."""

from dataclasses import replace

from nqueens_viz.language.catalogue import BadInput, Message
from nqueens_viz.lessons.lesson import Lesson, Stop
from nqueens_viz.lessons.lesson_file import shipped_lesson
from nqueens_viz.lessons.moment import Place, position_of
from nqueens_viz.state import playback
from nqueens_viz.state.actions import notify
from nqueens_viz.state.choices import show_moment
from nqueens_viz.state.state import LessonRun, State


def open_lesson(state: State, lesson: Lesson) -> State:
    return _enter(replace(state, dialog=None), LessonRun(lesson))


def open_shipped(state: State, name: str) -> State:
    return open_lesson(state, shipped_lesson(name))


def close_lesson(state: State) -> State:
    return replace(playback.pause(state), lesson=None, dialog=None)


def _enter(state: State, run: LessonRun, at_end: bool = False) -> State:
    moment = run.stop.moment
    return replace(
        show_moment(state, replace(moment, place=run.stop.last) if at_end else moment), lesson=run
    )


def _has_strayed(state: State, stop: Stop) -> bool:
    """The lecturer may wander off to answer a question; the next click comes back."""
    now, wanted = state.moment, stop.moment
    fields = ("puzzle", "algorithm", "mode")
    return any(getattr(now, name) != getattr(wanted, name) for name in fields)


def _end_of_range(state: State, stop: Stop) -> tuple[Place, tuple[Message, ...]]:
    """Only the count of a large board can show that a stop runs past the end. Then it says so."""
    try:
        position_of(stop.last, state.track)
    except BadInput as error:
        return "end", (error.message,)
    return stop.last, ()


def has_range_left(state: State, stop: Stop) -> bool:
    if stop.moment.mode not in ("watch", "compare") or stop.last == stop.moment.place:
        return False
    if state.playback.pending is not None:  # a jump that waits for the count is taken as made
        return state.playback.pending != stop.last
    last = position_of(_end_of_range(state, stop)[0], state.track)
    return last is None or state.position < last


def _advance(state: State, stop: Stop) -> State:
    last, trouble = _end_of_range(state, stop)
    state, is_playing = notify(state, *trouble), bool(state.playback.direction)
    if stop.pace == "play":
        return playback.go_to(state, last) if is_playing else playback.play_until(state, last)
    if state.playback.pending is not None:
        return playback.go_to(state, last)
    return _within(playback.step(state, 1, stop.pace == "move"), last, 1)


def forward(state: State, run: LessonRun) -> State:
    stop = run.stop
    if _has_strayed(state, stop):
        return _enter(state, run._replace(revealed=False))
    if has_range_left(state, stop):
        return _advance(state, stop)
    if stop.question and not run.revealed:
        return replace(state, lesson=run._replace(revealed=True))
    if run.number + 1 < len(run.lesson.stops):
        return _enter(state, LessonRun(run.lesson, run.number + 1))
    return state


def back(state: State, run: LessonRun) -> State:
    stop = run.stop
    if _has_strayed(state, stop):
        return _enter(state, run._replace(revealed=False))
    if run.revealed:
        return replace(state, lesson=run._replace(revealed=False))
    at_start = playback.go_to(state, stop.moment.place)
    has_moved = (
        at_start.position < state.position or at_start.playback.pending != state.playback.pending
    )
    if has_moved and stop.last != stop.moment.place:
        if stop.pace == "play" or state.playback.pending is not None:
            return at_start
        return _within(playback.step(state, -1, stop.pace == "move"), stop.moment.place, -1)
    if not run.number:
        return state
    earlier = LessonRun(run.lesson, run.number - 1)
    return _enter(state, earlier._replace(revealed=bool(earlier.stop.question)), at_end=True)


def _within(state: State, edge: Place, direction: int) -> State:
    """A move may overshoot the edge of the range."""
    at_edge = playback.go_to(state, edge)
    is_known = at_edge.playback.pending is None
    return at_edge if is_known and (state.position - at_edge.position) * direction > 0 else state
