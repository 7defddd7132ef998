"""Going through a lesson: a slide's range of steps, its answer, then the next slide; and back."""

import json
from dataclasses import dataclass, replace
from typing import NamedTuple

from nqueens_viz.features.lessons.draft import Authoring
from nqueens_viz.features.lessons.lesson_file import (
    Lesson,
    LessonDialog,
    name_in_page,
    shipped_lesson,
)
from nqueens_viz.features.lessons.slide_fields import slide_toml
from nqueens_viz.files.saving import file_stem
from nqueens_viz.files.settings import saving_folder
from nqueens_viz.language.catalogue import message, words
from nqueens_viz.specs.names import ModeName, Pace
from nqueens_viz.specs.slide import Slide, SlideOptions
from nqueens_viz.specs.view_spec import Target, View, ViewSpec
from nqueens_viz.state import display, playback
from nqueens_viz.state.actions import ask, notify
from nqueens_viz.state.choices import restore_search, show_spec, with_our_search
from nqueens_viz.state.effects import Copy, FeatureEffect, Host
from nqueens_viz.state.mode import Mode
from nqueens_viz.state.page_copies import PageCopy, save_page
from nqueens_viz.state.screen import Page
from nqueens_viz.state.slides import end_of_range, has_range, has_range_left, is_at_rest
from nqueens_viz.state.state import State

SLIDES_AHEAD = 25


class LessonPosition(NamedTuple):
    lesson: Lesson
    number: int = 0
    revealed: bool = False
    users_view: View = View()  # the user's view, restored when the lesson closes
    left_at: tuple[Mode, int] | None = None  # the mode and position when the user left the slide

    @property
    def slide(self) -> Slide:
        """Return the current slide, or the slide that replaces it once its answer is revealed."""
        return self.lesson.slides[self.number].parts[-1 if self.revealed else 0]

    def title(self, language: str) -> str:
        return self.lesson.title.text(language)

    def click(self, state: State, direction: int) -> State:
        return (forward if direction > 0 else back)(state, self)

    def with_place_saved(self, state: State) -> "LessonPosition":
        return self._replace(left_at=(state.mode, state.position))

    def specs_ahead(self) -> list[ViewSpec]:
        """Return the view specs of the slides to come, and then of those gone by."""
        slides, at = self.lesson.slides, self.number
        near = (*slides[at : at + SLIDES_AHEAD], *reversed(slides[max(0, at - SLIDES_AHEAD) : at]))
        return [part.spec for slide in near for part in slide.parts]

    def link_arguments(self, page: Page) -> list[str]:
        name = name_in_page(self.lesson, page)
        return ["--lesson", name, "--stop", str(self.number + 1)] if name else []

    def next_slide(self, state: State) -> State | None:
        is_last = self.number + 1 == len(self.lesson.slides)
        return None if is_last else go_to_slide(state, self.number + 1)

    @property
    def progress(self) -> str:
        return f"{self.number + 1} / {len(self.lesson.slides)}"


def current_lesson(state: State) -> LessonPosition | None:
    return state.guide if isinstance(state.guide, LessonPosition) else None


def require_lesson(state: State) -> LessonPosition:
    """Return the position in a lesson that is known to be open."""
    assert isinstance(state.guide, LessonPosition)
    return state.guide


@dataclass(frozen=True)
class SavePage(FeatureEffect):
    lesson: str  # the text of the lesson to put inside the page

    def perform(self, state: State, host: Host) -> State:
        name = "n-queens-lesson.html"
        if host.browser:
            host.browser.duplicate(name, json.dumps([self.lesson]))
        return notify(state, message("notice.saved", path=name))


def open_lesson(state: State, lesson: Lesson) -> State:
    state = restore_search(state)
    users_view = require_lesson(state).users_view if current_lesson(state) else state.view
    state = state.with_part(state.get(Authoring)._replace(undo=(), stamp=lesson.stamp))
    state = _enter(state.with_screen(dialog=None), LessonPosition(lesson, users_view=users_view))
    return notify(state, *lesson.notes)


def reopen(state: State, lesson: Lesson, number: int, is_answered: bool) -> State:
    """Open a lesson at a slide, or at its last if it has become shorter."""
    state = open_lesson(state, lesson)
    if not current_lesson(state):
        return state
    current = _at(require_lesson(state), min(number, len(lesson.slides) - 1))
    is_answered = is_answered and bool(current.slide.question)
    return _enter(state, current._replace(revealed=is_answered), at_end=is_answered)


def go_to_slide(state: State, number: int) -> State:
    if not current_lesson(state):
        return state
    return _enter(state.with_screen(dialog=None), _at(require_lesson(state), number))


def _at(current: LessonPosition, number: int) -> LessonPosition:
    return current._replace(number=number, revealed=False)


def list_slides(state: State) -> State:
    return display.toggle_dialog(
        state, LessonDialog.SLIDE_LIST if current_lesson(state) else LessonDialog.LESSONS
    )


def copy_slide(state: State) -> State:
    if state.external:
        return notify(state, message("student.no_stop"))
    language = state.settings.language
    caption = words(language)("lessons.caption")
    if state.slide and state.slide.has_picture:
        caption = state.slide.caption.text(language)
    options = options_on_screen(state)
    text = slide_toml(with_our_search(state).spec, display.visible_panels(state), options, caption)
    return notify(ask(display.close_dialog(state), Copy(text)), message("lessons.copied"))


def options_on_screen(state: State) -> SlideOptions:
    has_counters = state.slide or state.mode.name is ModeName.WATCH
    return state.slide_options if has_counters else replace(state.slide_options, counters=())


def open_shipped(state: State, name: str) -> State:
    return open_lesson(state, shipped_lesson(name))


def save_in_page(state: State) -> State:
    if not (current := current_lesson(state)):
        return state
    lesson, state = current.lesson, display.close_dialog(state)
    if state.screen.page:
        return ask(state, SavePage(lesson.text))
    name = file_stem(lesson.title.text(state.settings.language), "page")
    return save_page(state, PageCopy(saving_folder() / f"{name}.html", (lesson.text,)))


def _enter(state: State, current: LessonPosition, at_end: bool = False) -> State:
    spec = current.slide.spec
    return replace(
        show_spec(state, replace(spec, target=current.slide.last) if at_end else spec),
        guide=current._replace(left_at=None),
    )


def _return(state: State, current: LessonPosition) -> State:
    """Return to the slide, as it was when the lecturer left it."""
    state = _enter(state, current)
    if not current.left_at:
        return state
    mode, position = current.left_at
    state = replace(state, mode=mode)
    return state if mode.kind.asks_questions else playback.go_to(state, position)


def _to_rest(state: State, slide: Slide) -> State:
    if is_at_rest(state, slide):
        return state
    return playback.go_to(state, end_of_range(state, slide)[0])


def _advance(state: State, slide: Slide) -> State:
    last, trouble = end_of_range(state, slide)
    state, is_playing = notify(state, *trouble), bool(state.playback.direction)
    if slide.pace is Pace.PLAY:
        return playback.go_to(state, last) if is_playing else playback.play_until(state, last)
    if state.pending is not None:
        return playback.go_to(state, last)
    return _step_within(state, slide, 1, last)


def _reveal(state: State, current: LessonPosition, reveal: Slide | None) -> State:
    if not reveal:
        return replace(_to_rest(state, current.slide), guide=current)
    state = _enter(state, current)
    return _advance(state, reveal) if has_range_left(state, reveal) else state


def is_over(state: State, current: LessonPosition) -> bool:
    slide, is_last = current.slide, current.number + 1 == len(current.lesson.slides)
    return is_last and current.revealed == bool(slide.question) and not has_range_left(state, slide)


def forward(state: State, current: LessonPosition) -> State:
    slide = current.slide
    if not state.slide:
        return _return(state, current)
    if has_range_left(state, slide):
        return _advance(state, slide)
    if slide.question and not current.revealed:
        return _reveal(state, current._replace(revealed=True), slide.reveal)
    if current.number + 1 < len(current.lesson.slides):
        return _enter(state, _at(current, current.number + 1))
    return state


def back(state: State, current: LessonPosition) -> State:
    slide = current.slide
    if not state.slide:
        return _return(state, current)
    if current.revealed:
        asking = current._replace(revealed=False)
        if asking.slide.reveal:
            return _enter(state, asking, at_end=True)
        return replace(_to_rest(state, slide), guide=asking)
    at_start = playback.go_to(state, slide.spec.target)
    has_moved = at_start.position < state.position or at_start.pending != state.pending
    if has_moved and has_range(slide):
        if slide.pace is Pace.PLAY or state.pending is not None:
            return at_start
        return _step_within(state, slide, -1, slide.spec.target)
    if not current.number:
        return state
    earlier = _at(current, current.number - 1)
    return _enter(state, earlier._replace(revealed=bool(earlier.slide.question)), at_end=True)


def _step_within(state: State, slide: Slide, direction: int, edge: Target) -> State:
    at_edge = playback.go_to(state, edge)
    limit = at_edge.position if at_edge.pending is None else None
    return playback.step(state, direction, slide.pace is Pace.MOVE, limit)
