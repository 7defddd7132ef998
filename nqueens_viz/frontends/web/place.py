"""The exercise or slide that a tab has open, so that a reload can return to it."""

import json

from nqueens_viz.coursework.record import format_attempt, parse_attempt
from nqueens_viz.language.catalogue import BadInput
from nqueens_viz.lessons.lesson_file import parse_lesson
from nqueens_viz.state import coursework, lessons
from nqueens_viz.state.actions import ask
from nqueens_viz.state.effects import ReadRecord
from nqueens_viz.state.screen import Page
from nqueens_viz.state.state import State


def place_of(state: State, page: Page) -> str:
    """Return JSON for `returned_to`, or nothing if no attempt or lesson is open."""
    if attempt := state.attempt:  # whole, since the browser may keep no record
        return json.dumps({"attempt": format_attempt(attempt)})
    if not (bookmark := state.lesson):
        return ""
    name = page.name_of(bookmark.lesson)
    lesson = {"name": name} if name else {"text": bookmark.lesson.text}
    return json.dumps({**lesson, "slide": bookmark.number, "answered": bookmark.revealed})


def returned_to(state: State, place: str, page: Page) -> State:
    """Reopen a stored place. Ignore one that cannot be opened because the page was replaced."""
    begun = state.with_screen(welcome=None)
    try:
        match json.loads(place or "null"):
            case {"attempt": str(text)}:
                return coursework.resume(ask(begun, ReadRecord()), parse_attempt(text))
            case {"slide": int(number), "answered": bool(is_answered), **held}:
                text = str(held.get("text", ""))
                lesson = page.lesson_named(held.get("name")) or parse_lesson(text)
                return lessons.reopen(begun, lesson, number, is_answered)
    except BadInput:
        pass
    return state
