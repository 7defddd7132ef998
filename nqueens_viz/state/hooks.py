"""The points at which a feature adds to the window and the page. It overrides those it needs."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from nqueens_viz.drawing.box import Box
from nqueens_viz.feature import installed

if TYPE_CHECKING:
    from nqueens_viz.state.job import Job
    from nqueens_viz.state.keys import Binding
    from nqueens_viz.state.opening import FileReader
    from nqueens_viz.state.state import State
    from nqueens_viz.views.mode_views.base import ModeView
    from nqueens_viz.views.widgets.blocks import Block, MenuTab
    from nqueens_viz.views.widgets.canvas import Canvas
    from nqueens_viz.views.widgets.controls import Button


class DialogSpec(NamedTuple):
    """A dialog, written once for every screen. Its title is the sentence `dialog.NAME`."""

    name: str
    blocks: "Callable[[Canvas, State, float], list[Block]] | None"  # the float is a column's width
    draw_wide: "Callable[[Canvas, State, Box], None] | None" = None  # for a desktop's editor
    foot: "Callable[[Canvas, State, float], list[Block]] | None" = None  # beneath every page
    width: float = 600  # on a wide screen
    columns: int = 1  # the most, on a wide screen
    tabs: tuple[str, ...] = ()  # the dialogs that share its card, itself included
    is_in_menu: bool = False  # on a small screen, it has a button back to the menu
    type_text: "Callable[[State, str], State] | None" = None  # letters are then text, not keys
    take_files: "Callable[[State, Sequence[str]], State] | None" = None  # dropped while it is open
    dismiss: "Callable[[State], State] | None" = None  # on Esc, or a click outside
    is_editor: bool = False  # the arrows move its caret, and most other keys are off


class WindowHooks:
    def views(self) -> "Sequence[type[ModeView[Any]]]":
        """Return the views of modes. Of those that apply to a state, the last one is used."""
        return ()

    def bindings(self) -> "Sequence[Binding]":
        """Return its keys. One with no `after` follows the one before. The later wins a key."""
        return ()

    def dialogs(self) -> Sequence[DialogSpec]:
        return ()

    def menu_tabs(self) -> "Sequence[MenuTab]":
        return ()

    def file_readers(self) -> "Sequence[FileReader]":
        return ()

    def jobs(self, state: "State", in_browser: bool) -> "Sequence[Job[Any]]":
        """Return the background work that the state needs."""
        return ()

    def header_buttons(self, canvas: "Canvas") -> "list[Button]":
        """Return buttons for a wide screen's header, which drops them if it lacks the space."""
        return []

    def welcome_buttons(self, canvas: "Canvas") -> "list[Button]":
        return []

    def welcome_links(self, canvas: "Canvas") -> "list[Button]":
        return []

    def jump_buttons(self, canvas: "Canvas", state: "State") -> "list[Button]":
        """Return buttons that jump along the timeline, as Next solution does."""
        return []

    def small_buttons(self, canvas: "Canvas", state: "State") -> "list[Block]":
        """Return rows for the foot of a small screen."""
        return []

    def draw_top_strip(self, canvas: "Canvas", state: "State", box: Box) -> Box:
        """Draw beneath the header of a wide screen, and return the space that is left."""
        return box

    def mode_chosen(self, state: "State", was_open: bool) -> "State":
        """Answer the user's choice of the mode that `state` is now in."""
        return state

    def size_typed(self, state: "State", n: int) -> "State | None":
        """Show a board of the N that was typed, or return None to leave it to the others."""
        return None

    def clicker(self, state: "State", direction: int) -> "State | None":
        """Answer the clicker, or return None to leave it to the others."""
        return None

    def take_drop(self, state: "State", paths: Sequence[str]) -> "State | None":
        """Take dropped files by their names, or return None to have them read."""
        return None

    def watch_files(self, state: "State") -> "State":
        """Notice what other programs have saved. The desktop calls this on every frame."""
        return state

    def storage_changed(self, state: "State") -> "State":
        """Notice that another tab has changed the browser's storage."""
        return state

    def closing(self, state: "State") -> "State":
        """Ask for anything to be saved before the desktop window closes."""
        return state

    def after_fault(self, fresh: "State", failed: "State") -> "State":
        """Carry over what must not be lost when a fault of ours resets the state."""
        return fresh

    def place_to_keep(self, state: "State") -> dict[str, Any] | None:
        """Return what the page must keep in order to come back here after a reload."""
        return None

    def returned_to(self, state: "State", place: object) -> "State | None":
        """Return the state at a place that was kept, or None if it is not this feature's."""
        return None


@cache
def window_hooks() -> tuple[WindowHooks, ...]:
    return tuple(each.window() for each in installed() if each.window)


@cache
def all_dialogs() -> dict[str | None, DialogSpec]:
    return {each.name: each for hooks in window_hooks() for each in hooks.dialogs()}


def is_editor(dialog: str | None) -> bool:
    return dialog in all_dialogs() and all_dialogs()[dialog].is_editor


def takes_text(dialog: str | None) -> bool:
    return dialog in all_dialogs() and bool(all_dialogs()[dialog].type_text)
