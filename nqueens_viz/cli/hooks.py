"""The points at which a feature adds flags to the core's commands. It overrides those it needs."""

from argparse import Namespace
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from nqueens_viz.cli.parser import Parser
from nqueens_viz.feature import installed
from nqueens_viz.language.catalogue import Words
from nqueens_viz.specs.view_spec import ExternalSearch, ViewSpec

if TYPE_CHECKING:
    from nqueens_viz.state.state import State


class Start(NamedTuple):
    """How the window or the page was asked to start."""

    options: Namespace
    spec: ViewSpec  # what the flags ask to show
    given: set[str]  # the names of the options that say what to show


class FlagHooks:
    not_in_a_link: tuple[str, ...] = ()  # its flags that read a file or run a program
    text_flags: tuple[str, ...] = ()  # their values may be spelt like a command
    sides: tuple[str, ...] = ()  # extra values for --compare

    def add_to_window(self, parser: Parser) -> None:
        """Add flags to the window and to the page's links."""

    def add_to_search(self, parser: Parser) -> None:
        """Add flags to every command that shows one search."""

    def add_to_page(self, parser: Parser) -> None:
        """Add flags to the `page` command."""

    def page_contents(self, options: Namespace) -> dict[str, Any]:
        """Return the texts to put inside the page, by their argument of `page_html`."""
        return {}

    def external_search(
        self, options: Namespace, n: int | None, say: Words
    ) -> ExternalSearch | None:
        """Return the search that its flags name in place of ours, if they do."""
        return None

    def first_spec(self, start: Start) -> ViewSpec | None:
        """Return a view spec to show until the one that was asked for is ready."""
        return None

    def started(self, state: "State", start: Start) -> "State":
        """Return the first state with whatever its flags open."""
        return state


@cache
def flag_hooks() -> tuple[FlagHooks, ...]:
    return tuple(each.flags() for each in installed() if each.flags)


def add_search_flags(parser: Parser) -> None:
    for hooks in flag_hooks():
        hooks.add_to_search(parser)


def external_search(options: Namespace, n: int | None, say: Words) -> ExternalSearch | None:
    return next(filter(None, (e.external_search(options, n, say) for e in flag_hooks())), None)
