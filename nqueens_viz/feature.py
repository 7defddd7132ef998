"""The record by which a feature joins the program, and the list of those that have joined.

The core never imports a feature. It asks this module for the modes, keys and commands of
whatever features the package's `__init__` has installed.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeVar

from nqueens_viz.resources import IN_BROWSER

if TYPE_CHECKING:
    from nqueens_viz.cli.hooks import FlagHooks
    from nqueens_viz.specs.mode_kinds import ModeKind
    from nqueens_viz.state.hooks import WindowHooks


class Command(NamedTuple):
    """A command. Its module has `add_arguments(parser)` and `run(options, say)`."""

    name: str  # it needs the sentences command.NAME, listed.NAME and examples.NAME
    module: str
    after: str = ""  # the command that it follows in --help; with none, it goes last
    text_flags: tuple[str, ...] = ()  # flags whose values may be spelt like a command


class LargerBoards(NamedTuple):
    """What to tell someone who asks for more queens than a whole search can take."""

    most: int
    refusal: str  # the key of the sentence for a command
    notice: str  # the key of the sentence for the window


class FlagGroup(NamedTuple):
    """A heading of --help, whose words are `help.of_NAME`."""

    name: str
    flags: str
    after: str = ""


@dataclass(frozen=True)
class Feature:
    """All that one feature adds.

    `modes`, `window` and `flags` are functions that import their results, so commands start fast.
    """

    name: str  # of its folder, and of its sentences in assets/locales/LANGUAGE/features
    modes: Callable[[], Sequence["ModeKind"]] = tuple
    window: Callable[[], "WindowHooks"] | None = None
    flags: Callable[[], "FlagHooks"] | None = None
    commands: Sequence[Command] = ()  # one with the name of an earlier command replaces it
    flag_groups: Sequence[FlagGroup] = ()
    lessons: Sequence[str] = ()  # in assets/lessons
    larger_boards: LargerBoards | None = None
    api: Mapping[str, object] = field(default_factory=dict)  # public names of the package
    is_desktop_only: bool = False  # the page then holds none of it but its `__init__`


_installed: list[Feature] = []


def install(features: Iterable[Feature]) -> None:
    """Set the features. Call it before the program starts, since their parts are then cached."""
    _installed[:] = (each for each in features if not (IN_BROWSER and each.is_desktop_only))


def installed() -> Sequence[Feature]:
    return _installed


def all_commands() -> dict[str, Command]:
    commands = in_order(command for each in _installed for command in each.commands)
    return {each.name: each for each in commands}


def larger_boards() -> LargerBoards | None:
    return next((each.larger_boards for each in _installed if each.larger_boards), None)


class Ordered(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def after(self) -> str: ...


Item = TypeVar("Item", bound=Ordered)


def in_order(items: Iterable[Item]) -> list[Item]:
    """Put each item straight after the last one that its `after` names, or else at the end."""
    ordered: list[Item] = []
    for item in items:
        earlier = [at for at, each in enumerate(ordered) if each.name == item.after]
        ordered.insert(earlier[-1] + 1 if earlier else len(ordered), item)
    return ordered
