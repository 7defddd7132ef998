"""Filling in the form of a slide."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from nqueens_viz.features.lessons import kept_drafts, presenting
from nqueens_viz.features.lessons.draft import (
    RANGED,
    Authoring,
    Draft,
    FormField,
    SlideKind,
    new_draft,
)
from nqueens_viz.features.lessons.entry import Entry
from nqueens_viz.features.lessons.lesson import LessonDialog
from nqueens_viz.features.lessons.presenting import LessonPosition, current_lesson, require_lesson
from nqueens_viz.language.catalogue import message
from nqueens_viz.moments.mode_kinds import mode_kind
from nqueens_viz.moments.moment import Moment
from nqueens_viz.moments.names import ModeName
from nqueens_viz.state import choices, display
from nqueens_viz.state.actions import ask, notify
from nqueens_viz.state.effects import Copy
from nqueens_viz.state.state import State


def user_lesson(state: State) -> LessonPosition | None:
    """Return the position in the open lesson, or None unless that lesson can be edited."""
    is_own = current_lesson(state) and require_lesson(state).lesson.path and not state.screen.page
    return current_lesson(state) if is_own else None


def with_draft(state: State, draft: Draft | None) -> State:
    return state.with_part(state.get(Authoring)._replace(draft=draft))


def add_slide(state: State) -> State:
    """Open the form for a new slide after this one. With no user's lesson open, it starts one."""
    if state.external:
        return notify(state, message("own.no_stop"))
    if state.screen.page:
        return notify(state, message("author.not_in_page"))
    is_words = state.slide and not state.slide.has_picture
    kind = SlideKind.WORDS if is_words else SlideKind.STILL
    return _open_form(state, None, kind)


def start_lesson(state: State) -> State:
    """Start a new lesson, with the picture on screen as its first slide."""
    return add_slide(replace(choices.close_guide(state), view=state.view))


def edit_slide(state: State, number: int) -> State:
    if not (current := user_lesson(state)):
        return state
    if number != current.number:
        state = presenting.go_to_slide(state, number)
    return _open_form(state, number)


def _open_form(state: State, number: int | None, kind: SlideKind = SlideKind.STILL) -> State:
    current = user_lesson(state)
    blank = new_draft(current.lesson if current else None, number, state.settings.language, kind)
    state = kept_drafts.resume(state, blank)
    draft = state.get(Authoring).draft
    if draft and draft.kind in RANGED and not mode_kind(moment_of(state, draft).mode).plays:
        state = _change(state, kind=blank.kind)  # the picture has changed to one with no steps
    return display.open_dialog(state, LessonDialog.SLIDE)


def cancel(state: State) -> State:
    return display.close_dialog(with_draft(state, None))


def _change(state: State, **changes: Any) -> State:
    draft = state.get(Authoring).draft
    return with_draft(state, draft._replace(trouble=None, **changes)) if draft else state


def edit(state: State, change: Callable[..., Entry], *arguments: object) -> State:
    """Apply `change` to the field that has the caret."""
    if not (draft := state.get(Authoring).draft):
        return state
    entry = change(draft.entries[draft.part], *arguments)
    return _change(state, entries={**draft.entries, draft.part: entry})


def focus(state: State, part: FormField, caret: int) -> State:
    return edit(_change(state, part=part), Entry.at, caret)


def set_end(state: State, text: str) -> State:
    return edit(edit(_change(state, part=FormField.TO), Entry.selected), Entry.typed, text)


def set_kind(state: State, kind: SlideKind) -> State:
    return _change(state, kind=kind, part=FormField.TO if kind in RANGED else FormField.CAPTION)


def toggle_picture(state: State) -> State:
    draft = state.get(Authoring).draft
    return _change(state, takes_picture=not draft.takes_picture) if draft else state


def copy_field(state: State) -> State:
    draft = state.get(Authoring).draft
    return ask(state, Copy(draft.entries[draft.part].text)) if draft else state


def unit_of(state: State, draft: Draft) -> str:
    """Return the unit of the slide's range: "test" in Compare, and otherwise "step"."""
    return "test" if moment_of(state, draft).mode is ModeName.COMPARE else "step"


def moment_of(state: State, draft: Draft) -> Moment:
    """Return what the slide will show: its existing picture, or the one on screen."""
    stop = draft.stop
    if stop and stop.has_picture and not draft.takes_picture:
        return stop.moment
    return choices.with_our_search(state).moment


def type_text(state: State, text: str) -> State:
    return edit(state, Entry.typed, text)
