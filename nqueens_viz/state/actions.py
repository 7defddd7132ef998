"""An action turns one state into the next."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import wraps
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

from nqueens_viz.language.catalogue import Message
from nqueens_viz.search.events import Square
from nqueens_viz.state.effects import Effect
from nqueens_viz.state.state import State

Arguments = ParamSpec("Arguments")
SomeMode = TypeVar("SomeMode")
Change = Callable[..., State]
SomeChange = TypeVar("SomeChange", bound=Change)


class Action(NamedTuple):
    """A state change with its arguments. It is data, so a button's and a key's can be compared."""

    change: Change
    arguments: tuple[Hashable, ...]

    def __call__(self, state: State) -> State:
        return self.change(state, *self.arguments)


def act(change: Change, *arguments: Hashable) -> Action:
    return Action(change, arguments)


SINGLE_CLICKS: set[Change] = set()


def single_click(change: SomeChange) -> SomeChange:
    """Mark a change that the second click of a double click must not make."""
    SINGLE_CLICKS.add(change)
    return change


def in_mode(
    kind: type[SomeMode],
) -> Callable[
    [Callable[Concatenate[State, SomeMode, Arguments], State]],
    Callable[Concatenate[State, Arguments], State],
]:
    """Make a decorator that passes a change the current mode, and skips it in any other mode."""

    def decorate(
        change: Callable[Concatenate[State, SomeMode, Arguments], State],
    ) -> Callable[Concatenate[State, Arguments], State]:
        @wraps(change)
        def guarded(state: State, /, *given: Arguments.args, **named: Arguments.kwargs) -> State:
            mode = state.mode
            return change(state, mode, *given, **named) if isinstance(mode, kind) else state

        return guarded

    return decorate


def notify(state: State, *sentences: Message) -> State:
    return state.with_screen(notice=sentences)


def ask(state: State, effect: Effect) -> State:
    return replace(state, effects=(*state.effects, effect))


def moved_cursor(cursor: Square, down: int, right: int, n: int) -> Square:
    return min(max(cursor[0] + down, 1), n), min(max(cursor[1] + right, 1), n)
