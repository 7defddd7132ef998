"""Going back to the last picture after a fault of ours, so that it does not end a lecture."""

import logging
from collections.abc import Callable
from typing import Any

from nqueens_viz.language.catalogue import Message, message
from nqueens_viz.moments.moment import Moment, Search
from nqueens_viz.search.puzzle import Puzzle
from nqueens_viz.state import choices, playback
from nqueens_viz.state.actions import notify
from nqueens_viz.state.hooks import window_hooks
from nqueens_viz.state.job import Job
from nqueens_viz.state.state import State
from nqueens_viz.views.controller import Controller

PLAIN = Moment(Search(Puzzle(4)))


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
