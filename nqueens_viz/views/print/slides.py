"""A lesson as slides: the screens that a clicker goes through, without the play between them."""

from collections.abc import Iterator

from nqueens_viz.language.catalogue import about, message
from nqueens_viz.lessons.lesson import Lesson
from nqueens_viz.moments.names import Pace
from nqueens_viz.moments.target import position_of
from nqueens_viz.runs.progress import Progress
from nqueens_viz.state import clicker, jobs, lessons, playback
from nqueens_viz.state.state import State

MOST_CLICKS = 40  # in one stop; of a longer range only the end is shown


def slide_states(state: State, lesson: Lesson, progress: Progress) -> Iterator[State]:
    """Each question comes before its answer."""
    state = lessons.open_lesson(state, lesson)
    for number, stop in enumerate(lesson.stops):
        progress(number / len(lesson.stops))
        state = _settled(lessons.go_to_stop(state, number), progress)
        clicks = [state]
        while lessons.has_range_left(clicks[-1], stop) and len(clicks) <= MOST_CLICKS:
            clicks.append(_click(clicks[-1], progress))
        if stop.pace is Pace.PLAY or len(clicks) > MOST_CLICKS:
            clicks = [_settled(playback.go_to(clicks[-1], stop.last), progress)]
        yield from clicks
        if stop.question:
            clicks.append(_click(clicks[-1], progress))
            yield clicks[-1]
        state = clicks[-1]


def _click(state: State, progress: Progress) -> State:
    state = clicker.click(state, 1)
    if (until := state.playback.until) is not None:
        state = playback.go_to(state, until)
    return _settled(playback.pause(state), progress)


def _settled(state: State, progress: Progress) -> State:
    while wanted := jobs.needs(state):
        state = wanted[0].done(state, wanted[0].work(progress))
    if state.lesson and state.slide:  # only now is it known whether the range fits the run
        with about(message("lesson.stop", number=state.lesson.number + 1)):
            for target in (state.slide.moment.target, state.slide.last):
                position_of(target, state.timeline)
    return state
