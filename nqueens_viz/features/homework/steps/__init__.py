"""Homework in the window, in two steps: Set and Mark."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, TypeVar

from nqueens_viz.language.catalogue import Message, message
from nqueens_viz.runs.progress import Progress
from nqueens_viz.state.actions import notify
from nqueens_viz.state.job import FileJob
from nqueens_viz.state.state import Request, State

Result = TypeVar("Result")


class HomeworkDialog(StrEnum):
    SET = "homework"  # the tab of the menu
    TITLE = "homework_title"
    CLASS = "class"
    MISTAKES = "class_mistakes"
    UPLOAD = "upload"
    SCORE = "enter_score"
    OWNER = "choose_owner"
    POINTS = "points"


@dataclass(frozen=True)
class HomeworkJob(FileJob[Any], Request):
    label: str  # the key of the sentence above its progress bar
    do: Callable[[Progress], Any]
    then: Callable[[State, Any], State]  # takes the result of `do`

    def notice(self) -> Message:
        return message(self.label)

    def work(self, progress: Progress) -> Any:
        return self.do(progress)

    def done(self, state: State, result: Any) -> State:
        return self.then(state.without_request(HomeworkJob), result)

    def failed(self, state: State, cause: Message) -> State:
        return notify(state.without_request(HomeworkJob), without_flags(cause))


def start(
    state: State,
    label: str,
    do: Callable[[Progress], Result],
    then: Callable[[State, Result], State],
) -> State:
    return state.with_request(HomeworkJob(label, do, then))


def without_flags(said: Message) -> Message:
    """Return a message in its `no_flags` wording, if it has one that names a command's flags."""
    fields = [(k, without_flags(e) if isinstance(e, Message) else e) for k, e in said.fields]
    return Message(f"no_flags.{said.key}", tuple(fields), (said.key, *said.otherwise))
