"""The state of the window or the page itself, apart from the search that it shows."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from nqueens_viz.coursework.task_file import Assignment
from nqueens_viz.language.catalogue import Message
from nqueens_viz.lessons.lesson import SHIPPED_LESSONS, Lesson
from nqueens_viz.lessons.lesson_file import shipped_lesson
from nqueens_viz.moments.moment import Moment
from nqueens_viz.search.events import Square


class Dialog(StrEnum):
    MENU = "menu"  # for a small screen, which has no space for the header's buttons
    PANELS = "panels"
    SIDES = "sides"
    LESSONS = "lessons"
    STOPS = "stops"
    SLIDE = "slide"  # the form for adding or editing a slide
    SEARCH = "search"
    DISPLAY = "display"
    HELP = "help"  # what the picture means
    KEYS = "keys"
    GO_TO_STEP = "go_to_step"
    GO_TO_SOLUTION = "go_to_solution"
    STUDENT = "student"  # asks for the student's ID
    CONFIRM_ID = "confirm_id"
    HAND_IN = "hand_in"
    RUN = "run"  # may a dropped program run?
    INPUT = "input"  # asks for the input that a student's program wants
    LINES = "lines"  # asks which line of a program places its queens


class Page(NamedTuple):
    """The web page that the program is running in, when it runs in a browser."""

    address: str = ""  # the page's URL, up to its #
    lessons: tuple[Lesson, ...] = ()  # the lessons built into the page
    task: Assignment | None = None

    @property
    def lesson_names(self) -> list[str]:
        """Return the lesson names that a link can use. Lessons built into the page go by number."""
        return [*(str(at + 1) for at in range(len(self.lessons))), *SHIPPED_LESSONS]

    def lesson_named(self, name: object) -> Lesson | None:
        if not (isinstance(name, str) and name in self.lesson_names):
            return None
        return shipped_lesson(name) if name in SHIPPED_LESSONS else self.lessons[int(name) - 1]

    def name_of(self, lesson: Lesson) -> str | None:
        return next((name for name in self.lesson_names if self.lesson_named(name) == lesson), None)


@dataclass(frozen=True)
class Screen:
    """The state of the window, and the dialog and notice that float above its panels."""

    dialog: str | None = None
    typed: str = ""  # the text in a dialog's field
    composing: str = ""  # text that an input method is composing, not yet confirmed
    offered: tuple[str, ...] = ()  # the program that a dialog asks about, or two to choose from
    notice: tuple[Message, ...] = ()
    presenting: bool = False
    fullscreen: bool = False
    was_fullscreen: bool = False  # whether it was fullscreen before presenting
    blank: bool = False
    welcome: Moment | None = None  # the welcome screen shows until the view differs from this
    welcome_queen: Square = (2, 3)
    page: Page | None = None
    by_touch: bool = False  # the pointer is a finger: nothing hovers, and there may be no keys
