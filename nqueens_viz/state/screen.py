"""How the window or the page stands, apart from what it shows."""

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
    MENU = "menu"  # of a small screen, which has no room for the header's buttons
    PANELS = "panels"
    SIDES = "sides"
    LESSONS = "lessons"
    STOPS = "stops"
    SLIDE = "slide"  # its words, to add or change it
    SEARCH = "search"
    DISPLAY = "display"
    HELP = "help"  # what the picture means
    KEYS = "keys"
    GO_TO_STEP = "go_to_step"
    GO_TO_SOLUTION = "go_to_solution"
    STUDENT = "student"  # whose task it is
    CONFIRM_ID = "confirm_id"
    HAND_IN = "hand_in"
    RUN = "run"  # may a dropped program run?
    INPUT = "input"  # that a program asks for
    LINES = "lines"  # of a program, one of which places its queens


class Page(NamedTuple):
    """The program runs in a browser."""

    address: str = ""  # up to its #
    lessons: tuple[Lesson, ...] = ()  # that its maker put inside
    task: Assignment | None = None

    @property
    def lesson_names(self) -> list[str]:
        """The names that a link can give. The lessons inside the page go by their numbers."""
        return [*(str(at + 1) for at in range(len(self.lessons))), *SHIPPED_LESSONS]

    def lesson_named(self, name: object) -> Lesson | None:
        if not (isinstance(name, str) and name in self.lesson_names):
            return None
        return shipped_lesson(name) if name in SHIPPED_LESSONS else self.lessons[int(name) - 1]

    def name_of(self, lesson: Lesson) -> str | None:
        return next((name for name in self.lesson_names if self.lesson_named(name) == lesson), None)


@dataclass(frozen=True)
class Screen:
    """How the window stands, and what floats above its panels."""

    dialog: str | None = None
    typed: str = ""  # into a dialog's field
    composing: str = ""  # by an input method, and not yet chosen
    offered: tuple[str, ...] = ()  # the program that a dialog asks about, or two to choose from
    notice: tuple[Message, ...] = ()
    presenting: bool = False
    fullscreen: bool = False
    was_fullscreen: bool = False  # before presenting
    blank: bool = False
    welcome: Moment | None = None  # the first screen stands for as long as this moment does
    welcome_queen: Square = (2, 3)
    page: Page | None = None
    by_touch: bool = False  # the pointer is a finger: nothing hovers, and there may be no keys
