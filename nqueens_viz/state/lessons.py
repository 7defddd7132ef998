"""Going through a lesson: a slide's range of steps, its answer, then the next slide; and back."""

from dataclasses import replace

from nqueens_viz.language.catalogue import BadInput, Message, message, words
from nqueens_viz.lessons.lesson import Lesson, Look, Stop
from nqueens_viz.lessons.lesson_file import shipped_lesson
from nqueens_viz.lessons.stop_text import stop_text
from nqueens_viz.moments.mode_kinds import mode_kind
from nqueens_viz.moments.names import ModeName, Pace
from nqueens_viz.moments.target import Target, position_of
from nqueens_viz.state import display, playback
from nqueens_viz.state.actions import ask, notify
from nqueens_viz.state.choices import leave_attempt, show_moment, with_our_search
from nqueens_viz.state.effects import Copy, SavePage
from nqueens_viz.state.modes import Practice
from nqueens_viz.state.screen import Dialog
from nqueens_viz.state.state import Bookmark, State


def open_lesson(state: State, lesson: Lesson) -> State:
    state = leave_attempt(state)
    own_view = state.lesson.own_view if state.lesson else state.view
    state = replace(state, authoring=state.authoring._replace(undo=(), stamp=lesson.stamp))
    state = _enter(state.with_screen(dialog=None), Bookmark(lesson, own_view=own_view))
    return notify(state, *lesson.notes)


def reopen(state: State, lesson: Lesson, number: int, is_answered: bool) -> State:
    """Open a lesson at a slide, or at its last if it has become shorter."""
    state = open_lesson(state, lesson)
    if not state.lesson:
        return state
    bookmark = _at(state.lesson, min(number, len(lesson.stops) - 1))
    is_answered = is_answered and bool(bookmark.stop.question)
    return _enter(state, bookmark._replace(revealed=is_answered), at_end=is_answered)


def go_to_stop(state: State, number: int) -> State:
    if not state.lesson:
        return state
    return _enter(state.with_screen(dialog=None), _at(state.lesson, number))


def _at(bookmark: Bookmark, number: int) -> Bookmark:
    return bookmark._replace(number=number, revealed=False)


def list_stops(state: State) -> State:
    return display.toggle_dialog(state, Dialog.STOPS if state.lesson else Dialog.LESSONS)


def copy_stop(state: State) -> State:
    if state.own:
        return notify(state, message("own.no_stop"))
    language = state.settings.language
    caption = words(language)("lessons.caption")
    if state.slide and state.slide.has_picture:
        caption = state.slide.caption.text(language)
    look = look_on_screen(state)
    text = stop_text(with_our_search(state).moment, display.visible_panels(state), look, caption)
    return notify(ask(display.close_dialog(state), Copy(text)), message("lessons.copied"))


def look_on_screen(state: State) -> Look:
    has_counters = state.slide or state.mode.name is ModeName.WATCH
    return state.look if has_counters else replace(state.look, counters=())


def open_shipped(state: State, name: str) -> State:
    return open_lesson(state, shipped_lesson(name))


def save_in_page(state: State) -> State:
    text = state.lesson.lesson.text if state.lesson else ""
    return ask(display.close_dialog(state), SavePage(text))


def close_lesson(state: State) -> State:
    state = playback.pause(state).with_screen(dialog=None).with_work(ahead={})
    return replace(state, lesson=None, view=state.lesson.own_view if state.lesson else state.view)


def _enter(state: State, bookmark: Bookmark, at_end: bool = False) -> State:
    moment = bookmark.stop.moment
    return replace(
        show_moment(state, replace(moment, target=bookmark.stop.last) if at_end else moment),
        lesson=bookmark._replace(left_at=None),
    )


def _return(state: State, bookmark: Bookmark) -> State:
    """Return to the slide, as it was when the lecturer left it."""
    state = _enter(state, bookmark)
    if not bookmark.left_at:
        return state
    mode, position = bookmark.left_at
    state = replace(state, mode=mode)
    return state if isinstance(mode, Practice) else playback.go_to(state, position)


def _end_of_range(state: State, stop: Stop) -> tuple[Target, tuple[Message, ...]]:
    """Return the end of a slide's range, with an error message if it lies past the search's end.
    On a large board, this is known only once the search has been counted.
    """
    try:
        position_of(stop.last, state.track)
    except BadInput as error:
        return "end", (error.message,)
    return stop.last, ()


def _has_range(stop: Stop) -> bool:
    return mode_kind(stop.moment.mode).plays and stop.last != stop.moment.target


def has_range_left(state: State, stop: Stop) -> bool:
    if not _has_range(stop):
        return False
    if state.pending is not None:  # a jump that waits for the count is taken as made
        return state.pending != stop.last
    last = position_of(_end_of_range(state, stop)[0], state.track)
    return last is None or state.position < last


def is_at_rest(state: State, stop: Stop) -> bool:
    """Return whether the position is exactly the step that the slide's question is about."""
    if not mode_kind(stop.moment.mode).plays:
        return True
    if state.pending is not None:
        return state.pending == stop.last
    return state.position == position_of(_end_of_range(state, stop)[0], state.track)


def _to_rest(state: State, stop: Stop) -> State:
    if is_at_rest(state, stop):
        return state
    return playback.go_to(state, _end_of_range(state, stop)[0])


def _advance(state: State, stop: Stop) -> State:
    last, trouble = _end_of_range(state, stop)
    state, is_playing = notify(state, *trouble), bool(state.playback.direction)
    if stop.pace is Pace.PLAY:
        return playback.go_to(state, last) if is_playing else playback.play_until(state, last)
    if state.pending is not None:
        return playback.go_to(state, last)
    return _step_within(state, stop, 1, last)


def _reveal(state: State, bookmark: Bookmark, reveal: Stop | None) -> State:
    if not reveal:
        return replace(_to_rest(state, bookmark.stop), lesson=bookmark)
    state = _enter(state, bookmark)
    return _advance(state, reveal) if has_range_left(state, reveal) else state


def is_over(state: State, bookmark: Bookmark) -> bool:
    stop, is_last = bookmark.stop, bookmark.number + 1 == len(bookmark.lesson.stops)
    return is_last and bookmark.revealed == bool(stop.question) and not has_range_left(state, stop)


def forward(state: State, bookmark: Bookmark) -> State:
    stop = bookmark.stop
    if not state.slide:
        return _return(state, bookmark)
    if has_range_left(state, stop):
        return _advance(state, stop)
    if stop.question and not bookmark.revealed:
        return _reveal(state, bookmark._replace(revealed=True), stop.reveal)
    if bookmark.number + 1 < len(bookmark.lesson.stops):
        return _enter(state, _at(bookmark, bookmark.number + 1))
    return state


def back(state: State, bookmark: Bookmark) -> State:
    stop = bookmark.stop
    if not state.slide:
        return _return(state, bookmark)
    if bookmark.revealed:
        asking = bookmark._replace(revealed=False)
        if asking.stop.reveal:
            return _enter(state, asking, at_end=True)
        return replace(_to_rest(state, stop), lesson=asking)
    at_start = playback.go_to(state, stop.moment.target)
    has_moved = at_start.position < state.position or at_start.pending != state.pending
    if has_moved and _has_range(stop):
        if stop.pace is Pace.PLAY or state.pending is not None:
            return at_start
        return _step_within(state, stop, -1, stop.moment.target)
    if not bookmark.number:
        return state
    earlier = _at(bookmark, bookmark.number - 1)
    return _enter(state, earlier._replace(revealed=bool(earlier.stop.question)), at_end=True)


def _step_within(state: State, stop: Stop, direction: int, edge: Target) -> State:
    at_edge = playback.go_to(state, edge)
    limit = at_edge.position if at_edge.pending is None else None
    return playback.step(state, direction, stop.pace is Pace.MOVE, limit)
