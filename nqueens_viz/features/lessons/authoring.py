"""Editing the user's lesson. A change is shown only once it is safely on disk."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from nqueens_viz.features.lessons import drafting, presenting
from nqueens_viz.features.lessons.draft import (
    RANGED,
    WORD_PARTS,
    Authoring,
    Draft,
    Entry,
    FormField,
    SlideKind,
    kind_of,
)
from nqueens_viz.features.lessons.drafting import user_lesson, with_draft
from nqueens_viz.features.lessons.lesson_file import (
    Lesson,
    LessonDialog,
    check_ranges,
    parse_lesson,
    read_lesson,
)
from nqueens_viz.features.lessons.library import LibraryEntry, save_lesson
from nqueens_viz.features.lessons.presenting import LessonPosition, current_lesson, require_lesson
from nqueens_viz.features.lessons.slide_fields import KEYS, picture_keys
from nqueens_viz.files.text_files import half_width
from nqueens_viz.language.catalogue import BadInput, Message, message, words
from nqueens_viz.runs.progress import Progress
from nqueens_viz.specs.mode_kinds import mode_kind
from nqueens_viz.specs.names import Pace
from nqueens_viz.specs.slide import Pointers, SlideOptions
from nqueens_viz.specs.view_spec import ViewSpec, target_text
from nqueens_viz.state import display
from nqueens_viz.state.actions import ask, notify
from nqueens_viz.state.effects import FeatureEffect, Host
from nqueens_viz.state.job import Job
from nqueens_viz.state.state import State

if TYPE_CHECKING:
    from nqueens_viz.features.lessons.changes import LessonText

MOST_UNDOS = 200


@dataclass(frozen=True)
class SaveLesson(FeatureEffect):
    lesson: Lesson
    number: int  # the slide to show afterwards
    is_undo: bool = False

    def perform(self, state: State, host: Host) -> State:
        current = current_lesson(state)
        old_text = current.lesson.text if current else ""
        try:
            lesson = save_lesson(self.lesson, old_text, state.settings.language)
        except BadInput as error:
            return not_saved(state, error.message)
        return saved(state, self, lesson)


def _text_of(lesson: Lesson | None) -> "LessonText":
    from nqueens_viz.features.lessons.changes import LessonText  # most windows change no lesson

    return LessonText.of(lesson) if lesson else LessonText()


def _rewrite(state: State, number: int, change: Callable[["LessonText"], "LessonText"]) -> State:
    """Apply `change` to the lesson's text, and ask to save it and then show slide `number`."""
    current = user_lesson(state)
    old = current.lesson if current else None
    try:
        lesson = parse_lesson(str(change(_text_of(old))))
        check_ranges(replace(lesson, slides=lesson.slides[number : number + 1]))
    except BadInput as error:
        return not_saved(state, _in_the_forms_words(error.root_cause, state.settings.language))
    return ask(state, SaveLesson(replace(lesson, path=old.path if old else ""), number))


def _in_the_forms_words(cause: Message, language: str) -> Message:
    """Return the error with its field named as in the form, and not by its key in the file."""
    fields = dict(cause.fields)
    if fields.get("key") not in (*WORD_PARTS, FormField.TITLE):
        return cause
    return message(cause.key, **fields | {"key": words(language)(f"part.{fields['key']}")})


def save_slide(state: State) -> State:
    draft, current = state.get(Authoring).draft, user_lesson(state)
    if not draft or state.screen.dialog is not LessonDialog.SLIDE:
        return state
    if trouble := _lacking(state, draft):
        return not_saved(state, trouble)
    number, language = current.number + 1 if current else 0, draft.language
    if draft.number is not None:
        number = min(draft.number, len(current.lesson.slides) if current else 0)
    title = draft.text(FormField.TITLE) or words(language)("author.untitled")

    def change(text: "LessonText") -> "LessonText":
        if title != draft.at_first[FormField.TITLE]:
            text = text.titled(title, language)
        if draft.number is None:
            text = text.added(number)
        elif draft.is_lost:
            text = text.added(number, _text_of(draft.lesson).slides[draft.number])
        text = text.changed(number, _picture(state, draft) | _words(draft), language)
        return text.changed(number, _reveal(state, draft), language)

    return _rewrite(state, number, change)


def press_enter(state: State) -> State:
    draft = state.get(Authoring).draft
    is_list = draft and draft.part in (FormField.TEXT, FormField.NOTES)
    return drafting.edit(state, Entry.typed, "\n") if is_list else save_slide(state)


def _lacking(state: State, draft: Draft) -> Message | None:
    if not draft.text(FormField.CAPTION):
        return message("author.needs_caption")
    if bool(draft.text(FormField.QUESTION)) != bool(draft.text(FormField.ANSWER)):
        return message("author.needs_both")
    spec, unit = drafting.spec_of(state, draft), drafting.unit_of(state, draft)
    start: object = spec.target
    if draft.kind in RANGED:
        if _is_retyped(draft, FormField.TO) and not _is_later(_end(draft), start):
            return message(f"author.needs_{unit}", step=target_text(spec.target))
        start = _end(draft)
    if drafting.can_advance(state, draft) and draft.text(FormField.REVEAL_TO):
        if not draft.text(FormField.QUESTION):
            return message("author.needs_question")
        is_new = _is_retyped(draft, FormField.REVEAL_TO)
        if is_new and not _is_later(_end(draft, FormField.REVEAL_TO), start):
            return message("author.needs_later")
    return None


def _is_later(end: int | str, start: object) -> bool:
    if isinstance(end, int):
        return not isinstance(start, int) or end > start
    return end == "end" or end.startswith("solution ")


def _is_retyped(draft: Draft, part: FormField) -> bool:
    return draft.text(part) != draft.at_first[part] or not draft.text(part)


def _end(draft: Draft, part: FormField = FormField.TO) -> int | str:
    text = half_width(draft.text(part)).replace(",", "")
    return int(text) if text.isdecimal() and len(text) < 19 else text


def _words(draft: Draft) -> dict[str, object]:
    changed = [part for part in WORD_PARTS if _is_retyped(draft, part)]
    keys: dict[str, object] = {part.value: draft.text(part) or None for part in changed}
    return keys if draft.text(FormField.QUESTION) else keys | {"reveal": None}


def _reveal(state: State, draft: Draft) -> dict[str, object]:
    """Return the key that makes the answer advance the picture, if it is to change."""
    typed = draft.text(FormField.REVEAL_TO)
    is_new = typed != draft.at_first[FormField.REVEAL_TO] or draft.takes_picture
    if not (is_new and drafting.can_advance(state, draft)):
        return {}
    return {FormField.REVEAL_TO: _end(draft, FormField.REVEAL_TO) if typed else None}


def _picture(state: State, draft: Draft) -> dict[str, object]:
    if draft.kind is SlideKind.WORDS:
        return dict.fromkeys(key for key in KEYS if key not in WORD_PARTS)
    keys: dict[str, object] = {}
    spec, slide = drafting.spec_of(state, draft), draft.slide
    if not slide or spec is not slide.spec:
        keys = picture_keys(spec, display.visible_panels(state), _slide_options(state, draft, spec))
        keys |= {"point": None, "reveal": None}  # they were about the old picture
        if not mode_kind(spec.mode).shows_search:
            keys["from"] = None
    keys["to"] = _end(draft) if draft.kind in RANGED else None
    if not slide or draft.kind is not kind_of(slide):
        keys["pace"] = _pace(state, draft.kind)
    return keys


def _slide_options(state: State, draft: Draft, spec: ViewSpec) -> SlideOptions:
    """Return the slide options on screen, with the sentence and counters only if useful."""
    options = replace(presenting.options_on_screen(state), pointers=Pointers())
    if not mode_kind(spec.mode).shows_search:  # its sentence says what to click
        return replace(options, sentence=False)
    if draft.kind is SlideKind.STILL and mode_kind(spec.mode).plays and not spec.target:
        return replace(options, sentence=False, counters=())
    # the slide on screen is at step 0, but the new one has something to report
    if state.slide and not state.slide.last:
        usual = presenting.options_on_screen(replace(state, guide=None))
        return replace(usual, legend=options.legend)
    return options


def _pace(state: State, kind: SlideKind) -> Pace | None:
    if kind is SlideKind.STEP and state.playback.coarse:
        return Pace.MOVE
    return Pace.PLAY if kind is SlideKind.PLAY else None


def move_slide(state: State, number: int, by: int) -> State:
    return _rewrite(state, number + by, lambda text: text.moved(number, number + by))


def move_this_slide(state: State, by: int) -> State:
    current = user_lesson(state)
    if not current or state.screen.presenting:
        return state
    has_space = 0 <= current.number + by < len(current.lesson.slides)
    return move_slide(state, current.number, by) if has_space else state


def delete_slide(state: State, number: int) -> State:
    return _rewrite(state, max(number - 1, 0), lambda text: text.without(number))


def copy_lesson(state: State) -> State:
    if not current_lesson(state):
        return state
    lesson = require_lesson(state).lesson
    try:
        text = _text_of(lesson)
        for language, title in lesson.title.texts:
            text = text.titled(words(language)("author.copy_of", title=title), language)
        return ask(state, SaveLesson(parse_lesson(str(text)), require_lesson(state).number))
    except BadInput as error:
        return notify(state, error.root_cause)


def undo(state: State) -> State:
    if not (user_lesson(state) and state.get(Authoring).undo):
        return state
    return ask(state, SaveLesson(*state.get(Authoring).undo[-1], is_undo=True))


def saved(state: State, request: SaveLesson, lesson: Lesson) -> State:
    current, history, dialog = user_lesson(state), state.get(Authoring).undo, state.screen.dialog
    if request.is_undo:
        history = history[:-1]
    elif current and request.lesson.path:
        history = (*history, (current.lesson, current.number))[-MOST_UNDOS:]
    else:
        history = ()
    if dialog is LessonDialog.SLIDE:
        state = with_draft(state, None)
    elif not request.lesson.path:
        state = drafting.copy_to(state, current.lesson.path if current else "", lesson)
    state = presenting.go_to_slide(presenting.open_lesson(state, lesson), request.number)
    state = state.with_part(state.get(Authoring)._replace(undo=history, stamp=lesson.stamp))
    if not request.lesson.path:
        state = notify(state, message("author.new_file", path=lesson.path), *lesson.notes)
    if dialog is not LessonDialog.SLIDE:
        state = display.open_dialog(state, LessonDialog.SLIDE_LIST)
    return drafting.follow(state, lesson)


def not_saved(state: State, cause: Message) -> State:
    """Show why the save failed. What was typed stays in its form."""
    draft = state.get(Authoring).draft
    if draft and state.screen.dialog is LessonDialog.SLIDE:
        return with_draft(state, draft._replace(trouble=cause))
    return notify(state, cause)


def with_files(state: State, library: tuple[LibraryEntry, ...], stamp: int | None) -> State:
    """Record the library and the open lesson's timestamp, as they are on disk now."""
    now = state.get(Authoring)._replace(library=library, stamp=stamp)
    return state if now == state.get(Authoring) else state.with_part(now)


@dataclass(frozen=True)
class Reread(Job[Lesson]):
    """A job that reloads a lesson saved by another program. On failure the last good one stays."""

    path: str
    stamp: int

    def work(self, progress: Progress) -> Lesson:
        return read_lesson(self.path)

    def done(self, state: State, result: Lesson) -> State:
        if not (current := user_lesson(state)) or current.lesson.path != self.path:
            return state
        number = _same_slide(current, result)
        is_untouched = result.slides[number] == current.lesson.slides[current.number]
        authoring = state.get(Authoring)._replace(stamp=result.stamp)
        if result.text != current.lesson.text:  # undo would take the other program's work away
            authoring = authoring._replace(undo=())
        current = current._replace(lesson=result, number=number)
        state = notify(replace(state, guide=current).with_part(authoring), *result.notes)
        if not is_untouched and state.screen.dialog is LessonDialog.SLIDE:
            # The picture must not change beneath the form.
            state = replace(state, guide=current._replace(revealed=False))
        elif not is_untouched:
            state = presenting.go_to_slide(state, number)
        return _without_pending_save(drafting.follow(state, result))

    def failed(self, state: State, cause: Message) -> State:
        return super().failed(state, message("author.last_good", cause=cause))


def _without_pending_save(state: State) -> State:
    """Drop a save that was made from the file's old text, since it would undo the other edit."""
    others = tuple(each for each in state.effects if not isinstance(each, SaveLesson))
    if others == state.effects:
        return state
    return not_saved(replace(state, effects=others), message("author.just_changed"))


def _same_slide(current: LessonPosition, lesson: Lesson) -> int:
    """Return the number of the slide most like the current one, which may have moved or changed."""
    old = current.lesson.slides[current.number]

    def likeness(number: int) -> tuple[bool, bool, bool, int]:
        new = lesson.slides[number]
        is_fresh = new not in current.lesson.slides
        has_same_picture = is_fresh and new.spec == old.spec
        return (
            new == old,
            new.caption == old.caption,
            has_same_picture,
            -abs(number - current.number),
        )

    return max(range(len(lesson.slides)), key=likeness)


def rereading(state: State) -> list[Reread]:
    current, stamp = user_lesson(state), state.get(Authoring).stamp
    if not current or stamp is None or stamp == current.lesson.stamp:
        return []
    return [Reread(current.lesson.path, stamp)]


@dataclass(frozen=True)
class SaveUnsavedWords(FeatureEffect):
    """Saves, as a plain text, what was typed in any slide's form that was never saved."""

    def perform(self, state: State, host: Host) -> State:
        say, authoring = words(state.settings.language), state.get(Authoring)
        forms = [
            "".join(f"{say(f'part.{part}')}: {draft.text(part)}\n" for part in typed)
            for draft in filter(None, (*authoring.kept, authoring.draft))
            if (typed := [each for each in WORD_PARTS if each in draft.typed and draft.text(each)])
        ]
        if forms:
            with suppress(BadInput):  # the window is closing, so nobody can be told
                host.save("unsaved-slides.txt", "\n".join(forms).encode())
        return state
