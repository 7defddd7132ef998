"""The mode in which the student makes the moves, and what it keeps in the state."""

from dataclasses import dataclass, replace
from enum import IntEnum, StrEnum
from typing import Any, ClassVar, NamedTuple

from nqueens_viz.features.practice.options import MODE, Began, Rules, practice_parts
from nqueens_viz.features.practice.record import Attempt, Record
from nqueens_viz.features.practice.task_file import Assignment
from nqueens_viz.language.catalogue import Message, message
from nqueens_viz.runs.cache import RunCache
from nqueens_viz.runs.run import Run, Snapshot
from nqueens_viz.search.events import Kind, Queens, Reason, Square
from nqueens_viz.specs.view_spec import Search, View, ViewSpec
from nqueens_viz.state import playback
from nqueens_viz.state.actions import notify
from nqueens_viz.state.mode import Mode, Watch
from nqueens_viz.state.state import Camera, Playback, State, StoredBoards


class TaskDialog(StrEnum):
    STUDENT = "student"  # asks whose task it is
    CONFIRM_ID = "confirm_id"
    HAND_IN = "hand_in"


class WrongMoveKind(StrEnum):
    ATTACKED = "attacked"
    ORDER = "order"
    UNTESTED = "untested"
    HEAD = "head"
    VERDICT = "verdict"
    BOUND = "bound"
    STOP = "stop"
    TURN = "turn"


class Hint(IntEnum):
    """The levels of hint. Each press gives the next one."""

    RULE = 1
    PICTURE = 2
    ANSWER = 3


class WrongMove(NamedTuple):
    """A wrong move in practice."""

    kind: WrongMoveKind
    step: int  # the step on screen when it was made
    why: Message
    square: Square | None = None  # the one that the explanation is about
    attacker: int | None = None
    detail: Message | None = None  # the sum that explains the bound
    node: Queens | None = None  # the live node that was taken out of turn
    is_last_in_line: bool = False  # whether that node was the furthest from the head


class SetAside(NamedTuple):
    """What the user had on screen before an exercise or a task took its place."""

    search: Search
    view: View
    playback: Playback
    stored_boards: StoredBoards
    runs: RunCache
    notation: str


class Coursework(NamedTuple):
    record: Record = ()  # of the student's attempts
    set_aside: SetAside | None = None  # while an attempt is on screen
    assignment: Assignment | None = None  # the task file that was last opened
    record_stamp: int | None = None  # of the record's folder, when it was last looked at


def with_coursework(state: State, **changes: Any) -> State:
    return state.with_part(state.get(Coursework)._replace(**changes))


@dataclass(frozen=True)
class Practice(Mode):
    name: ClassVar[str] = MODE
    steps: tuple[int, ...] = (0,)  # where it began, and where each right move led
    rules: Rules = Rules()
    cursor: Square | None = None  # shown once an arrow key is pressed
    pick: int | None = None  # the keyboard's choice among the live nodes on offer
    hints: int = 0  # how many were given for this question
    was_shown: bool = False  # whether the program made the last move for the student
    wrong_moves: tuple[WrongMove, ...] = ()
    feedback: WrongMove | None = None  # the last move, if it was wrong
    reviewing: WrongMove | None = None
    helped: int = 0  # how many hints were given and moves shown
    typed: str = ""  # the digits of a bound typed so far
    attempt: Attempt | None = None  # the exercise or task; None in free practice
    shows_list: bool = False  # show the exercise list, until one is chosen or a move is made

    @property
    def stage(self) -> int:
        """Return how many questions are answered at this step, since a step can have several."""
        return self.steps.count(self.steps[-1]) - 1

    @classmethod
    def for_spec(cls, spec: ViewSpec) -> Mode:
        began = spec.get(Began).began
        return cls((0,) if began is None else (began, began), spec.get(Rules))

    @property
    def hides_answers(self) -> bool:
        return self.hints < Hint.PICTURE

    def position(self, state: State) -> int:
        if self.reviewing:
            return self.reviewing.step
        return past_forced(state.run, self.steps[-1], self.rules)

    def snapshot(self, state: State) -> Snapshot:
        now = super().snapshot(state)
        if not self.rules.asks_bounds(state.puzzle):
            return now
        is_open = bool(self.reviewing) or not self.stage
        return now._replace(is_undecided=is_open and now.frontier > 0 and now == state.run.final)

    def spec(self, state: State) -> ViewSpec:
        began = self.steps[0] if state.position > self.steps[0] else None
        return replace(super().spec(state), parts=practice_parts(self.rules, began))

    def moved_to(self, position: int) -> Mode:
        steps = (*(min(step, position) for step in self.steps[:-1]), position)
        return replace(self, steps=steps, reviewing=None)

    def restarted(self, state: State) -> Mode:
        """Start where the search stands in Watch, unless that is the end."""
        watching = replace(state, mode=Watch())
        step = 0 if watching.timeline.is_end(watching.position) else watching.position
        return Practice((step,), self.rules, shows_list=self.shows_list)

    def restore_search(self, state: State) -> State:
        """Put the user's puzzle back in place of an exercise's or a task's."""
        if not ((attempt := self.attempt) and (kept := state.get(Coursework).set_aside)):
            return state
        if state.settings.notation == attempt.notation:  # or else the user has chosen another since
            state = replace(state, settings=replace(state.settings, notation=kept.notation))
        if attempt.student and not attempt.is_done:
            state = notify(state, message("task.left"))
        return replace(
            with_coursework(state, set_aside=None),
            search=kept.search,
            view=kept.view,
            playback=kept.playback,
            stored_boards=kept.stored_boards,
            runs=kept.runs,
            mode=Practice(),
            camera=Camera(),
            scroll={},
        )


def current_attempt(state: State) -> Attempt | None:
    return state.mode.attempt if isinstance(state.mode, Practice) else None


def shows_exercises(state: State) -> bool:
    return isinstance(state.mode, Practice) and state.mode.shows_list


def set_aside(state: State) -> SetAside:
    """Return what `restore_search` will put back."""
    playing = playback.pause(state).playback
    return SetAside(
        state.search, state.view, playing, state.stored_boards, state.runs, state.settings.notation
    )


def past_forced(run: Run, step: int, rules: Rules) -> int:
    """Return the step reached after all forced steps, without ever passing a solution."""
    while step < run.final.step and (now := run.at(step)).kind is not Kind.SOLUTION:
        if not _is_forced(run, now, rules):
            break
        step += 1
    return step


def _is_forced(run: Run, now: Snapshot, rules: Rules) -> bool:
    event = run.at(now.step + 1).event
    if not event:
        return False
    if event.kind is Kind.EXPAND:
        may_stop = rules.asks_bounds(run.puzzle) and now.solutions
        return now.frontier == 1 and not may_stop
    if event.kind is Kind.BACKTRACK:
        return rules.every_test and event.reason is not Reason.BOUND
    return event.kind is Kind.SOLUTION
