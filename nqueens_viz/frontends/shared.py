"""What the window and the page both do around a frame: jobs, pastes and saved boards."""

import logging
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from nqueens_viz.files.board_file import format_board
from nqueens_viz.files.costs_file import format_costs
from nqueens_viz.language.catalogue import BadInput, Message, message
from nqueens_viz.state import fields
from nqueens_viz.state.actions import notify
from nqueens_viz.state.effects import SaveBoard
from nqueens_viz.state.job import Job
from nqueens_viz.state.opening import drop
from nqueens_viz.state.state import State

LONGEST_TICK = 0.25  # seconds; dragging a window stalls the loop, and so does a hidden tab


class Cancelled(Exception):
    """The exception that a job's `progress` raises once the job is cancelled."""


class Outcome(NamedTuple):
    result: Any = None
    cause: Message | None = None  # why the job failed, if it did

    def applied(self, job: Job[Any], state: State) -> State:
        return job.failed(state, self.cause) if self.cause else job.done(state, self.result)


def attempt(work: Callable[[], object]) -> Outcome:
    try:
        return Outcome(work())
    except Cancelled:
        raise
    except BadInput as error:
        return Outcome(cause=error.message)
    except MemoryError:
        return Outcome(cause=message("failure.memory"))
    except Exception as error:  # a fault of ours must not leave a bar that never ends
        logging.exception("A job failed")
        return Outcome(cause=message("notice.fault", cause=repr(error)))


def with_progress(state: State, fractions: Mapping[Job[Any], float]) -> State:
    progress = {job: round(fraction, 2) for job, fraction in fractions.items()}
    return state if progress == state.work.progress else state.with_work(progress=progress)


def paste(state: State, text: str) -> State:
    if fields.is_typing(state):
        return fields.type_text(state, text)
    if not text.strip():
        return notify(state, message("notice.nothing_copied"))
    return drop(state, "", text)


def save_board(effect: SaveBoard, save: Callable[[str, bytes], str]) -> list[Message]:
    """Save the board with `save`, which takes a name and bytes and returns where they went.

    Costs go in a separate file, and a board with only costs needs no board file. Return the
    messages to show the user.
    """
    puzzle = effect.puzzle
    texts = {}
    if puzzle.closed or puzzle.pins or not puzzle.costs:
        texts["board"] = format_board(puzzle)
    if puzzle.costs:
        texts["costs"] = format_costs(puzzle.costs)
    said = []
    try:
        for name, text in texts.items():
            path = save(f"{name}-{puzzle.n}.txt", text.encode())
            said.append(message("notice.saved", path=path))
    except BadInput as error:
        return [*said, error.message]
    return [*said, message("notice.queens_not_saved")] if effect.has_free_queens else said
