"""The state of the window or the page itself, apart from the search that it shows."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from nqueens_viz.language.catalogue import Message
from nqueens_viz.search.events import Square
from nqueens_viz.specs.view_spec import ViewSpec


class Dialog(StrEnum):
    MENU = "menu"  # for a small screen, which has no space for the header's buttons
    PANELS = "panels"
    SIZE = "size"
    SEARCH = "search"
    DISPLAY = "display"
    HELP = "help"  # what the picture means
    KEYS = "keys"
    GO_TO_STEP = "go_to_step"
    GO_TO_SOLUTION = "go_to_solution"


class Page(NamedTuple):
    """The HTML page in which the program runs, with the texts of the files inside it."""

    address: str = ""  # up to its #
    lessons: tuple[str, ...] = ()
    task: str = ""


@dataclass(frozen=True)
class Screen:
    """The state of the window, and the dialog and notice that float above its panels."""

    dialog: str | None = None
    typed: str = ""  # the text in a dialog's field
    composing: str = ""  # text that an input method is composing, not yet confirmed
    notice: tuple[Message, ...] = ()
    presenting: bool = False
    fullscreen: bool = False
    was_fullscreen: bool = False  # whether it was fullscreen before presenting
    blank: bool = False
    displays: int = 1
    is_swapped: bool = False  # the slides go on the first display, and not on the second
    wants_notes: bool | None = None  # the presenter's window; None leaves it to the displays
    is_unfolded: bool = False  # the dialog shows its rarer options
    welcome: ViewSpec | None = None  # the welcome screen shows until the view differs from this
    welcome_queen: Square = (2, 3)
    page: Page | None = None
    by_touch: bool = False  # the pointer is a finger: nothing hovers, and there may be no keys

    @property
    def shows_notes(self) -> bool:
        """Return whether the presenter's window is open."""
        if self.wants_notes is None:
            return self.presenting and self.displays > 1
        return self.wants_notes

    @property
    def slides_display(self) -> int | None:
        """Return the display that the slides take, or None if the window stays where it is."""
        return int(not self.is_swapped) if self.presenting and self.displays > 1 else None
