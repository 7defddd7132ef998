"""What the window and the page both do around a frame: jobs, pastes, scrolling and recovery."""

import logging
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from nqueens_viz.language.catalogue import BadInput, Message, message
from nqueens_viz.search.puzzle import Puzzle
from nqueens_viz.specs.view_spec import Search, ViewSpec
from nqueens_viz.state import choices, display, playback
from nqueens_viz.state.actions import notify
from nqueens_viz.state.hooks import window_hooks
from nqueens_viz.state.job import Job
from nqueens_viz.state.opening import drop
from nqueens_viz.state.state import State
from nqueens_viz.views.controller import Controller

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
    if display.is_typing(state):
        return display.type_text(state, text)
    if not text.strip():
        return notify(state, message("notice.nothing_copied"))
    return drop(state, "", text)


PLAIN = ViewSpec(Search(Puzzle(4)))


class Recovery:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self.painted: State | None = None
        self.delivered: list[Job[Any]] = []  # jobs whose results have not been painted yet

    def has_painted(self) -> None:
        self.painted = self._controller.state
        self.delivered.clear()

    def recover(self, error: Exception, paint: Callable[[], object]) -> None:
        """Paint the last state that was painted, with a notice that says what happened.

        That state may fail too, as after a change of size. A plain board then takes its place.
        """
        logging.error("A frame failed", exc_info=error)
        controller, cause = self._controller, repr(error)
        failed, controller.pointer = controller.state, None
        if self.painted:
            controller.state = self._last_good(self.painted, message("notice.undone", cause=cause))
            try:
                paint()
            except Exception:
                logging.exception("The last picture failed too")
            else:
                return
        plain = choices.initial_state(PLAIN, failed.settings)
        for hooks in window_hooks():
            plain = hooks.after_fault(plain, failed)
        plain = plain.with_screen(page=failed.screen.page, by_touch=failed.screen.by_touch)
        controller.state = notify(plain, message("notice.started_afresh", cause=cause))
        paint()

    def _last_good(self, state: State, cause: Message) -> State:
        for job in self.delivered:  # or it would run again, and its result would fail again
            state = job.failed(state, cause)
        return notify(playback.pause(state), cause)


PAUSE = 0.15  # least seconds between a trackpad's notches; twice this ends a stroke


class Wheel:
    def __init__(self) -> None:
        self._owed = 0.0  # the turns since the last notch
        self._turned_at = self._notched_at = -1.0
        self._is_stream = False

    def notch(self, turn: float, now: float) -> int:
        """Add a turn, and return 1 or -1 if it completes a notch, or else 0."""
        is_new_stroke = now - self._turned_at > 2 * PAUSE or turn * self._owed < 0
        if is_new_stroke:
            self._owed = 0
            self._is_stream = False
        self._owed += turn
        self._turned_at = now
        self._is_stream |= not float(turn).is_integer()
        if abs(self._owed) < 1 or (self._is_stream and now - self._notched_at < PAUSE):
            return 0
        direction = 1 if self._owed > 0 else -1
        self._owed = 0
        self._notched_at = now
        return direction
