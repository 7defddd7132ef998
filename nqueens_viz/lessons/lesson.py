"""A lesson: the slides that a lecturer clicks through."""

from dataclasses import dataclass, field

from nqueens_viz.feature import installed
from nqueens_viz.language.catalogue import Message
from nqueens_viz.lessons.pointers import Pointers
from nqueens_viz.moments.moment import Moment
from nqueens_viz.moments.names import USUAL_TALLIES, Pace, Tally
from nqueens_viz.moments.target import Target

SHIPPED_LESSONS = (
    "backtracking",
    "square-tests",
    "pruning",
    "no-solution",
    "branch-and-bound",
    "dfs-vs-bfs",
    "best-first",
    *(name for feature in installed() for name in feature.lessons),
)


@dataclass(frozen=True)
class Translated:
    texts: tuple[tuple[str, str], ...] = ()  # (language, text)

    def __bool__(self) -> bool:
        return bool(self.texts)

    def text(self, language: str) -> str:
        """Return the text in this language, or else in the first that the teacher wrote."""
        return dict(self.texts).get(language, self.texts[0][1]) if self.texts else ""


@dataclass(frozen=True)
class Look:
    """The slide options: what a slide adds to the panels."""

    pointers: Pointers = Pointers()
    sentence: bool = True
    counters: tuple[Tally, ...] = USUAL_TALLIES
    legend: bool = True


@dataclass(frozen=True)
class Stop:
    moment: Moment  # its target is the start of the range
    last: Target
    pace: Pace
    caption: Translated
    question: Translated = Translated()
    answer: Translated = Translated()
    text: Translated = Translated()  # beside the picture, or in its place
    look: Look = Look()
    has_picture: bool = True
    reveal: "Stop | None" = None  # the slide that replaces this one when the answer is shown
    notes: Translated = Translated()  # for the lecturer; never on the slide

    @property
    def parts(self) -> tuple["Stop", ...]:
        return (self, self.reveal) if self.reveal else (self,)


@dataclass(frozen=True)
class Lesson:
    title: Translated
    stops: tuple[Stop, ...]
    notes: tuple[Message, ...] = ()  # warnings for whoever opens the lesson
    text: str = field(default="", compare=False)  # the text of its file
    # set only for a user's lesson, which can be edited
    path: str = field(default="", compare=False)
    stamp: int | None = field(default=None, compare=False)  # the file's timestamp when it was read
