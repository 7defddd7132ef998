"""The flags that open a lesson, and that put one inside a page."""

from argparse import Namespace
from typing import TYPE_CHECKING, Any

from nqueens_viz.cli.hooks import FlagHooks, Start
from nqueens_viz.cli.parser import Parser
from nqueens_viz.language.catalogue import BadInput

if TYPE_CHECKING:
    from nqueens_viz.features.lessons.lesson_file import Lesson
    from nqueens_viz.state.screen import Page
    from nqueens_viz.state.state import State


class LessonFlags(FlagHooks):
    """Every command loads this class, so its methods import what they need."""

    text_flags = ("--lesson",)

    def add_to_window(self, parser: Parser) -> None:
        parser.option("--lesson", metavar="NAME|FILE")
        parser.number("--stop", 1)

    def add_to_page(self, parser: Parser) -> None:
        parser.option("--lesson", about="inside", action="append", default=[], metavar="FILE")

    def page_contents(self, options: Namespace) -> dict[str, Any]:
        from nqueens_viz.features.lessons.lesson_file import read_lesson

        return {"lessons": [read_lesson(each).text for each in options.lesson]}

    def started(self, state: "State", start: Start) -> "State":
        from nqueens_viz.features.lessons import presenting

        lesson, number = _lesson_to_open(start, state.screen.page), start.options.stop
        if number and (not lesson or number > len(lesson.slides)):
            raise BadInput("bad.stop", number=number)
        state = presenting.open_lesson(state, lesson) if lesson else state
        return presenting.go_to_slide(state, number - 1) if number else state


def _lesson_to_open(start: Start, page: "Page | None") -> "Lesson | None":
    from nqueens_viz.features.lessons import lesson_file

    name = start.options.lesson
    if not page:
        return None if name is None else lesson_file.read_lesson(name)
    if name is None:
        return None if start.given or page.task else lesson_file.lessons_in_page(page).get("1")
    if name not in (names := lesson_file.names_in_page(page)):
        raise BadInput("bad.choice", name="--lesson", text=name, allowed=", ".join(names))
    return lesson_file.named_in_page(name, page)
