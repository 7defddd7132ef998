"""Filling in a slide's form, and keeping the typed words while the lesson changes."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from nqueens_viz.features.lessons import presenting
from nqueens_viz.features.lessons.draft import (
    RANGED,
    Authoring,
    Draft,
    Entry,
    FormField,
    SlideKind,
    kind_of,
    new_draft,
)
from nqueens_viz.features.lessons.lesson_file import Lesson, LessonDialog
from nqueens_viz.features.lessons.presenting import LessonPosition, current_lesson, require_lesson
from nqueens_viz.language.catalogue import message
from nqueens_viz.specs.mode_kinds import mode_kind
from nqueens_viz.specs.names import ModeName
from nqueens_viz.specs.slide import Slide, Translated
from nqueens_viz.specs.view_spec import ViewSpec
from nqueens_viz.state import choices, display
from nqueens_viz.state.actions import ask, notify
from nqueens_viz.state.effects import Copy
from nqueens_viz.state.state import State


def find_unchanged(old: Sequence[Slide], number: int, new: Sequence[Slide]) -> int | None:
    """Return the new number of an unchanged slide, or None if it cannot be told from a copy."""
    before = [at for at, slide in enumerate(old) if slide == old[number]]
    after = [at for at, slide in enumerate(new) if slide == old[number]]
    return after[before.index(number)] if len(before) == len(after) else None


def find_edited(old: Sequence[Slide], number: int, new: Sequence[Slide]) -> int | None:
    """Return the number of the one new slide that can only be an edited form of this one."""
    removed = [slide for slide in old if slide not in new]
    added = [at for at, slide in enumerate(new) if slide not in old]
    matches = [at for at in added if _is_edit(old[number], new[at])]
    if len(matches) != 1:
        return None
    sources = [slide for slide in removed if _is_edit(slide, new[matches[0]])]
    return matches[0] if sources == [old[number]] else None


def _is_edit(old: Slide, new: Slide) -> bool:
    """Return whether a slide has kept its caption in some language, or all else that it shows."""
    if set(old.caption.texts) & set(new.caption.texts):
        return True
    return (old.has_picture or bool(old.text)) and _uncaptioned(old) == _uncaptioned(new)


def _uncaptioned(slide: Slide) -> list[Slide]:
    return [replace(part, caption=Translated(), reveal=None) for part in slide.parts]


def _with_drafts(state: State, draft: Draft | None, kept: list[Draft]) -> State:
    return state.with_part(state.get(Authoring)._replace(draft=draft, kept=tuple(kept)))


def _closed(state: State) -> list[Draft]:
    """Return the drafts of closed forms in which something was typed."""
    last = state.get(Authoring).draft if state.screen.dialog is not LessonDialog.SLIDE else None
    return [*state.get(Authoring).kept, *([last] if last and last.typed else [])]


def resume(state: State, blank: Draft) -> State:
    """Make `blank` the form's draft, with any words that were kept for its slide.

    The form of a new slide also offers the words of a slide that is no longer in the lesson.
    """
    kept = [_followed(each, blank.lesson) for each in _closed(state)]
    of_lesson = [each for each in kept if each.path == blank.path]
    waiting = [each for each in of_lesson if each.number == blank.number and not each.is_lost]
    if blank.number is None:
        waiting += [each for each in of_lesson if each.is_lost]
    draft = waiting[0] if waiting else blank
    others = [each for each in kept if each is not draft]
    return _with_drafts(state, draft._replace(part=blank.part, trouble=None), others)


def follow(state: State, lesson: Lesson) -> State:
    """Move every draft of a lesson to this new version of it, and say if one lost its slide."""
    before = _closed(state)
    kept = [_followed(each, lesson) for each in before]
    if any(new.is_lost and not old.is_lost for old, new in zip(before, kept, strict=True)):
        state = notify(state, message("author.words_kept"), *state.screen.notice)
    draft = state.get(Authoring).draft if state.screen.dialog is LessonDialog.SLIDE else None
    return _with_drafts(state, draft and _followed(draft, lesson), kept)


def copy_to(state: State, path: str, copy: Lesson) -> State:
    """Give the copy of a lesson the words that are kept for the lesson at `path`."""
    kept = _closed(state)
    copies = [
        each._replace(lesson=replace(each.lesson or copy, path=copy.path))
        for each in kept
        if each.path == path
    ]
    return _with_drafts(state, None, kept + copies)


def _followed(draft: Draft, lesson: Lesson | None) -> Draft:
    """Return the draft as it applies to `lesson`. Fields that were not typed in are read again."""
    if not (lesson and draft.lesson) or draft.path != lesson.path:
        return draft
    number, old = draft.number, draft.lesson.slides
    if number is not None:
        found = find_unchanged(old, number, lesson.slides)
        if found is None and not draft.is_lost:
            found = find_edited(old, number, lesson.slides)
        if found is None:
            return draft._replace(is_lost=True, trouble=None)
        number = found
    now = new_draft(lesson, number, draft.language, draft.kind)
    in_file = {part: now.at_first[part] for part in draft.typed if part is not FormField.TITLE}
    if any(text not in (draft.at_first[part], draft.text(part)) for part, text in in_file.items()):
        return draft._replace(is_lost=True, trouble=None)  # saving would replace the file's words
    return now._replace(
        entries={**now.entries, **draft.typed},
        kind=now.kind if draft.slide and draft.kind is kind_of(draft.slide) else draft.kind,
        takes_picture=draft.takes_picture,
        part=draft.part,
    )


def user_lesson(state: State) -> LessonPosition | None:
    """Return the position in the open lesson, or None unless that lesson can be edited."""
    is_editable = (
        current_lesson(state) and require_lesson(state).lesson.path and not state.screen.page
    )
    return current_lesson(state) if is_editable else None


def with_draft(state: State, draft: Draft | None) -> State:
    return state.with_part(state.get(Authoring)._replace(draft=draft))


def add_slide(state: State) -> State:
    """Open the form for a new slide after this one. With no user's lesson open, it starts one."""
    if state.external:
        return notify(state, message("student.no_stop"))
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
    state = resume(state, blank)
    draft = state.get(Authoring).draft
    if draft and draft.kind in RANGED and not mode_kind(spec_of(state, draft).mode).plays:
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
    return "test" if spec_of(state, draft).mode is ModeName.COMPARE else "step"


def spec_of(state: State, draft: Draft) -> ViewSpec:
    """Return what the slide will show: its existing picture, or the one on screen."""
    slide = draft.slide
    if slide and slide.has_picture and not draft.takes_picture:
        return slide.spec
    return choices.with_our_search(state).spec


def can_advance(state: State, draft: Draft) -> bool:
    """Return whether the slide has a picture that its answer could take further."""
    return draft.kind is not SlideKind.WORDS and mode_kind(spec_of(state, draft).mode).plays


def type_text(state: State, text: str) -> State:
    return edit(state, Entry.typed, text)
