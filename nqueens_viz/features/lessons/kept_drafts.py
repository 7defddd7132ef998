"""Keeping each form's typed words with their own slide, while the lesson changes."""

from collections.abc import Sequence
from dataclasses import replace

from nqueens_viz.features.lessons.draft import Authoring, Draft, FormField, kind_of, new_draft
from nqueens_viz.features.lessons.lesson import Lesson, LessonDialog
from nqueens_viz.language.catalogue import message
from nqueens_viz.moments.slide import Slide, Translated
from nqueens_viz.state.actions import notify
from nqueens_viz.state.state import State


def find_unchanged(old: Sequence[Slide], number: int, new: Sequence[Slide]) -> int | None:
    """Return the new number of an unchanged slide, or None if it cannot be told from a copy."""
    before = [at for at, stop in enumerate(old) if stop == old[number]]
    after = [at for at, stop in enumerate(new) if stop == old[number]]
    return after[before.index(number)] if len(before) == len(after) else None


def find_edited(old: Sequence[Slide], number: int, new: Sequence[Slide]) -> int | None:
    """Return the number of the one new slide that can only be an edited form of this one."""
    removed = [stop for stop in old if stop not in new]
    added = [at for at, stop in enumerate(new) if stop not in old]
    matches = [at for at in added if _is_edit(old[number], new[at])]
    if len(matches) != 1:
        return None
    sources = [stop for stop in removed if _is_edit(stop, new[matches[0]])]
    return matches[0] if sources == [old[number]] else None


def _is_edit(old: Slide, new: Slide) -> bool:
    """Return whether a slide has kept its caption in some language, or all else that it shows."""
    if set(old.caption.texts) & set(new.caption.texts):
        return True
    return (old.has_picture or bool(old.text)) and _uncaptioned(old) == _uncaptioned(new)


def _uncaptioned(stop: Slide) -> list[Slide]:
    return [replace(part, caption=Translated(), reveal=None) for part in stop.parts]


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
    own = [each for each in kept if each.path == blank.path]
    waiting = [each for each in own if each.number == blank.number and not each.is_lost]
    if blank.number is None:
        waiting += [each for each in own if each.is_lost]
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
    number, old = draft.number, draft.lesson.stops
    if number is not None:
        found = find_unchanged(old, number, lesson.stops)
        if found is None and not draft.is_lost:
            found = find_edited(old, number, lesson.stops)
        if found is None:
            return draft._replace(is_lost=True, trouble=None)
        number = found
    now = new_draft(lesson, number, draft.language, draft.kind)
    in_file = {part: now.at_first[part] for part in draft.typed if part is not FormField.TITLE}
    if any(text not in (draft.at_first[part], draft.text(part)) for part, text in in_file.items()):
        return draft._replace(is_lost=True, trouble=None)  # saving would replace the file's words
    return now._replace(
        entries={**now.entries, **draft.typed},
        kind=now.kind if draft.stop and draft.kind is kind_of(draft.stop) else draft.kind,
        takes_picture=draft.takes_picture,
        part=draft.part,
    )
