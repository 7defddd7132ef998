"""A lesson as exported slides: one for each click, with its words apart from its picture."""

from collections.abc import Hashable, Iterator
from typing import Any, NamedTuple

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import LEAD, Measure
from nqueens_viz.drawing.shapes import Passage, Picture, Role
from nqueens_viz.features.export.print.sizing import MARGIN
from nqueens_viz.features.lessons import presenting
from nqueens_viz.features.lessons.lesson_file import Lesson
from nqueens_viz.features.lessons.presenting import current_lesson, require_lesson
from nqueens_viz.language.catalogue import about, message
from nqueens_viz.runs.progress import Progress
from nqueens_viz.specs.mode_kinds import mode_kind
from nqueens_viz.specs.names import Pace
from nqueens_viz.specs.slide import Slide
from nqueens_viz.specs.view_spec import position_of
from nqueens_viz.state import jobs, playback
from nqueens_viz.state.display import visible_panels
from nqueens_viz.state.slides import click as click_on
from nqueens_viz.state.slides import has_range_left
from nqueens_viz.state.state import State
from nqueens_viz.views.screen import draw_screen
from nqueens_viz.views.toolbars.slide_text import slide_figures
from nqueens_viz.views.widgets.canvas import Canvas, view_of

MOST_CLICKS = 40  # for one slide; of a longer range only the end is shown


class Click(NamedTuple):
    state: State  # after any animation has ended
    slide: Slide
    played: range = range(0)  # the earlier positions, if the click played through them


def slide_states(state: State, lesson: Lesson, progress: Progress) -> Iterator[State]:
    return (each.state for each in clicks_of(state, lesson, progress))


def clicks_of(state: State, lesson: Lesson, progress: Progress) -> Iterator[Click]:
    """Yield each screen of the lesson in order. A question comes before its answer."""
    state = presenting.open_lesson(state, lesson)
    for number, slide in enumerate(lesson.slides):
        progress(number / len(lesson.slides))
        states = [_settled(presenting.go_to_slide(state, number), progress)]
        while has_range_left(states[-1], slide) and len(states) <= MOST_CLICKS:
            states.append(_click(states[-1], progress))
        state = states[-1]
        if slide.pace is Pace.PLAY or len(states) > MOST_CLICKS:
            state = _settled(playback.go_to(state, slide.last), progress)
            yield Click(state, slide, _played(state, slide))
        else:
            yield from (Click(each, slide) for each in states)
        if slide.question:
            state = _click(state, progress)
            yield Click(state, slide.parts[-1], _played(state, slide.reveal))


def on_the_way(click: Click, most: int, progress: Progress) -> Iterator[State]:
    """Yield at most `most` states, evenly spread over the positions that the click played."""
    count = min(most, len(click.played))
    for index in range(count):
        position = click.played[index * len(click.played) // count]
        yield _settled(playback.go_to(click.state, position), progress)


def _played(state: State, slide: Slide | None) -> range:
    """Return the positions that a slide played through, or none if it was only a single step."""
    if not slide or not mode_kind(slide.spec.mode).plays:
        return range(0)
    played = range(position_of(slide.spec.target, state.track) or 0, state.position)
    return played if len(played) > 1 else range(0)


def _click(state: State, progress: Progress) -> State:
    state = click_on(state, 1)
    if (until := state.playback.until) is not None:
        state = playback.go_to(state, until)
    return _settled(playback.pause(state), progress)


def _settled(state: State, progress: Progress) -> State:
    while wanted := jobs.needs(state):
        state = wanted[0].done(state, wanted[0].work(progress))
    if current_lesson(state) and state.slide:  # only now is it known whether the range fits the run
        with about(message("lesson.stop", number=require_lesson(state).number + 1)):
            for target in (state.slide.spec.target, state.slide.last):
                position_of(target, state.track)
    return state


class SlideParts(NamedTuple):
    passages: list[Passage]
    picture: Picture


def slide_parts(
    state: State, whole: Box, footnote: str, measure: Measure, kept: dict[Hashable, Any]
) -> SlideParts:
    """Draw a slide, and return its text passages and its picture separately.

    `kept` caches the shapes that do not change from one slide to the next.
    """
    canvas, box = Canvas(state, measure, for_export=True), whole
    canvas.follow(kept)
    canvas.passages = []
    if footnote:
        height = canvas.height_of(footnote, LEAD, whole.width - 2 * MARGIN)
        strip, box = whole.cut_bottom(height + MARGIN / 2)
        canvas.passages.append(
            Passage(Role.FOOTNOTE, footnote, strip, LEAD, canvas.theme.ink, MARGIN)
        )
    draw_screen(canvas, state, box)
    return SlideParts(canvas.passages, canvas.picture(whole.width, whole.height))


def description(state: State, is_animated: bool, measure: Measure) -> str:
    """Return the picture's alternative text, for someone who cannot see it."""
    canvas = Canvas(state, measure, for_export=True)
    say = canvas.say
    parts: list[str] = []
    if is_animated:
        parts.append(say("deck.animation"))
    if state.mode.kind.plays:
        panels = [say(f"about.{each}") for each in visible_panels(state)]
        parts.append(say("deck.panels", panels=say("deck.between").join(panels), n=state.n))
    else:
        queens = " ".join(f"({row}, {column})" for row, column in sorted(state.search.queens))
        parts.append(say("deck.board", n=state.n))
        if queens:
            parts.append(say("deck.queens", squares=queens))
    if sentence := view_of(canvas, state).sentence():
        parts += [sentence.main, sentence.detail]
    for figure, _ in slide_figures(canvas, state, state.slide) if state.slide else ():
        parts.append(say("deck.counter", name=figure.name, value=figure.value))
    return " ".join(filter(None, parts))
