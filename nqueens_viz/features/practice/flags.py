"""The flags that open a task, and that put one inside a page."""

from argparse import Namespace
from typing import TYPE_CHECKING, Any

from nqueens_viz.cli.hooks import FlagHooks, Start
from nqueens_viz.cli.parser import Parser

if TYPE_CHECKING:
    from nqueens_viz.state.state import State


class PracticeFlags(FlagHooks):
    """Every command loads this class, so its methods import what they need."""

    not_in_a_link = text_flags = ("--task",)

    def add_to_window(self, parser: Parser) -> None:
        parser.option("--task", metavar="FILE")

    def add_to_page(self, parser: Parser) -> None:
        parser.option("--task", about="task_inside", metavar="FILE")

    def page_contents(self, options: Namespace) -> dict[str, Any]:
        from nqueens_viz.features.practice.task_file import load_task

        return {} if options.task is None else {"task": load_task(options.task).text}

    def started(self, state: "State", start: Start) -> "State":
        from nqueens_viz.features.practice import coursework, mode, task_file

        if start.given == {"mode"}:
            state = coursework.show_exercises(state)
        if start.options.task is not None:
            return coursework.open_task(state, task_file.load_task(start.options.task))
        if not (state.screen.page and state.screen.page.task):
            return state
        task = task_file.parse_task(state.screen.page.task)
        if start.given:
            return mode.with_coursework(state, assignment=task)
        return coursework.open_task(state, task)
