"""A lesson: the slides that a lecturer clicks through."""

from dataclasses import dataclass, field
from enum import StrEnum

from nqueens_viz.feature import installed
from nqueens_viz.language.catalogue import Message
from nqueens_viz.moments.slide import Slide, Translated


class LessonDialog(StrEnum):
    LESSONS = "lessons"
    STOPS = "stops"  # the list of slides
    SLIDE = "slide"  # the form that adds or changes one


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
class Lesson:
    title: Translated
    stops: tuple[Slide, ...]
    notes: tuple[Message, ...] = ()  # warnings for whoever opens the lesson
    text: str = field(default="", compare=False)  # the text of its file
    # set only for a user's lesson, which can be edited
    path: str = field(default="", compare=False)
    stamp: int | None = field(default=None, compare=False)  # the file's timestamp when it was read
