"""What an action can ask of the world outside. The window or the page carries these out."""

from dataclasses import dataclass

from nqueens_viz.coursework.record import Attempt
from nqueens_viz.lessons.lesson import Lesson
from nqueens_viz.search.puzzle import Puzzle


@dataclass(frozen=True)
class Quit:
    pass


@dataclass(frozen=True)
class Copy:
    text: str
    html: str = ""  # the same, for programs that can paste a table


@dataclass(frozen=True)
class OpenFolder:
    file: str  # a file that was saved in the folder


@dataclass(frozen=True)
class Paste:
    pass


@dataclass(frozen=True)
class Remember:
    name: str
    value: object


@dataclass(frozen=True)
class SaveBoard:
    puzzle: Puzzle
    has_free_queens: bool  # a board file cannot hold them, and the person is told so


@dataclass(frozen=True)
class ChooseFile:
    """A request to open the file chooser, because a phone cannot drop files."""


@dataclass(frozen=True)
class SavePage:
    lesson: str  # the text of the lesson to put inside the page


@dataclass(frozen=True)
class Download:
    name: str
    data: bytes = b""
    frame: str = ""  # for a PNG: a picture for the browser to paint, in place of `data`


@dataclass(frozen=True)
class SaveText:
    name: str
    text: str


@dataclass(frozen=True)
class AskText:
    """A request for a browser prompt, because a phone shows its keyboard only for native fields."""

    prompt: str


@dataclass(frozen=True)
class ReadRecord:
    pass


@dataclass(frozen=True)
class KeepAttempt:
    attempt: Attempt


@dataclass(frozen=True)
class SaveLesson:
    lesson: Lesson
    number: int  # the slide to show afterwards
    is_undo: bool = False


Effect = (
    Quit
    | SaveLesson
    | Copy
    | Paste
    | OpenFolder
    | Remember
    | SaveBoard
    | SaveText
    | ReadRecord
    | KeepAttempt
    | ChooseFile
    | SavePage
    | Download
    | AskText
)
