"""What lessons add to the window: keys, dialogs, the caption, and opening their files."""

import re
from collections.abc import Hashable, Sequence
from typing import Any

from nqueens_viz.drawing.box import Box
from nqueens_viz.features.lessons import authoring, drafting, presenting
from nqueens_viz.features.lessons.draft import Authoring, Entry
from nqueens_viz.features.lessons.lesson_file import (
    LARGEST_LESSON_FILE,
    SHIPPED_LESSONS,
    Lesson,
    LessonDialog,
    name_in_page,
    named_in_page,
    parse_lesson,
    pasted_lesson,
    read_lesson,
)
from nqueens_viz.features.lessons.library import user_lessons
from nqueens_viz.features.lessons.presenting import current_lesson
from nqueens_viz.features.lessons.views.caption import caption_strip, lesson_buttons
from nqueens_viz.features.lessons.views.menus import lessons_form, slide_blocks, slide_list_foot
from nqueens_viz.features.lessons.views.slide_form import draw_form_dialog
from nqueens_viz.files.text_files import stamp_of
from nqueens_viz.language.catalogue import about
from nqueens_viz.runs.progress import Progress
from nqueens_viz.state import choices, display
from nqueens_viz.state.actions import act, ask
from nqueens_viz.state.hooks import DialogSpec, WindowHooks
from nqueens_viz.state.job import Job
from nqueens_viz.state.keys import ANY, Binding, always, bind, in_dialog
from nqueens_viz.state.opening import Dropped, FileReader
from nqueens_viz.state.screen import Dialog, Page
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.blocks import Block, MenuTab
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.controls import Button

_SLIDE_HEADER = re.compile(r"^[ \t]*\[+ *[\"']?stop|^stop *=", re.M | re.I)


def _read(dropped: Dropped, text: str, progress: Progress) -> Lesson | None:
    if dropped.path:
        is_lesson = _SLIDE_HEADER.search(text[:LARGEST_LESSON_FILE])
        return read_lesson(dropped.path) if is_lesson else None
    with about(dropped.name):
        return pasted_lesson(text) if "[[stop]]" in text else None


def _show(state: State, lesson: Lesson) -> State:
    return presenting.open_lesson(choices.with_our_search(state), lesson)


def _form_keys() -> Binding:
    edits: dict[str, tuple[Hashable, ...]] = {
        "backspace": (Entry.deleted, -1),
        "delete": (Entry.deleted, 1),
        "left": (Entry.moved, -1),
        "right": (Entry.moved, 1),
        "home": (Entry.at_line_end, -1),
        "end": (Entry.at_line_end, 1),
        "shift+enter": (Entry.typed, "\n"),
        "ctrl+a": (Entry.selected,),
    }
    actions = {key: act(drafting.edit, *edit) for key, edit in edits.items()}
    actions["ctrl+c"] = act(drafting.copy_field)
    actions["enter"] = act(authoring.press_enter)
    actions["ctrl+enter"] = actions["ctrl+s"] = act(authoring.save_slide)
    return in_dialog(LessonDialog.SLIDE, actions)


def _list_keys() -> Binding:
    actions = dict.fromkeys(("u", "ctrl+z"), act(authoring.undo))
    actions["shift+up"] = act(authoring.move_this_slide, -1)
    actions["shift+down"] = act(authoring.move_this_slide, 1)
    return in_dialog(LessonDialog.SLIDE_LIST, actions)


OPEN_MENU = act(display.toggle_dialog, LessonDialog.LESSONS)


class LessonWindow(WindowHooks):
    def bindings(self) -> Sequence[Binding]:
        add_slide = always(bind("add_slide", ANY, "i", act(drafting.add_slide)))
        return [
            always(bind("lessons", ANY, "l", OPEN_MENU))._replace(after="follow"),
            always(bind("stops", ANY, "j", act(presenting.list_slides))),
            always(bind("copy_stop", ANY, "k", act(presenting.copy_slide)))._replace(after="copy"),
            add_slide._replace(is_desktop_only=True),  # a page has no file to keep
            _form_keys(),
            _list_keys(),
        ]

    def dialogs(self) -> Sequence[DialogSpec]:
        form = DialogSpec(LessonDialog.SLIDE, None, draw_form_dialog, is_editor=True)
        return [
            DialogSpec(
                LessonDialog.SLIDE_LIST,
                slide_blocks,
                foot=slide_list_foot,
                is_in_menu=True,
                width=1040,
                columns=2,
            ),
            form._replace(type_text=drafting.type_text),
        ]

    def menu_tabs(self) -> Sequence[MenuTab]:
        return [MenuTab(LessonDialog.LESSONS, lessons_form, after=Dialog.SEARCH)]

    def file_readers(self) -> Sequence[FileReader]:
        return [FileReader(20, _read, _show)]

    def jobs(self, state: State, in_browser: bool) -> Sequence[Job[Any]]:
        return authoring.rereading(state)

    def header_buttons(self, canvas: Canvas) -> list[Button]:
        return [Button(canvas.say("dialog.lessons"), OPEN_MENU, tip=canvas.say("key.lessons"))]

    def welcome_buttons(self, canvas: Canvas) -> list[Button]:
        first = act(presenting.open_shipped, SHIPPED_LESSONS[0])
        return [Button(canvas.say("welcome.lesson"), first)]

    def small_buttons(self, canvas: Canvas, state: State) -> list[Block]:
        current = current_lesson(state)
        return [lesson_buttons(canvas, state, current)] if current else []

    def draw_top_strip(self, canvas: Canvas, state: State, box: Box) -> Box:
        current = current_lesson(state)
        return caption_strip(canvas, state, current, box) if current else box

    def watch_files(self, state: State) -> State:
        is_listing = state.screen.dialog is LessonDialog.LESSONS
        library = user_lessons() if is_listing else state.get(Authoring).library
        path = current.lesson.path if (current := current_lesson(state)) else None
        return authoring.with_files(state, library, stamp_of(path) if path else None)

    def closing(self, state: State) -> State:
        saved = authoring.save_slide(state)  # if its form is open
        return ask(saved, authoring.SaveUnsavedWords())

    def place_to_keep(self, state: State) -> dict[str, Any] | None:
        if not ((current := current_lesson(state)) and state.screen.page):
            return None
        name = name_in_page(current.lesson, state.screen.page)
        lesson = {"name": name} if name else {"text": current.lesson.text}
        return {**lesson, "slide": current.number, "answered": current.revealed}

    def returned_to(self, state: State, place: object) -> State | None:
        match place:
            case {"slide": int(number), "answered": bool(is_answered), **held}:
                named = named_in_page(str(held.get("name")), state.screen.page or Page())
                lesson = named or parse_lesson(str(held.get("text", "")))
                return presenting.reopen(state, lesson, number, is_answered)
        return None
