"""A lesson: the stops that a clicker goes through."""

from dataclasses import dataclass

from nqueens_viz.lessons.moment import Moment
from nqueens_viz.lessons.names import Pace
from nqueens_viz.lessons.target import Target

SHIPPED_LESSONS = ("backtracking", "branch-and-bound", "no-solution", "dfs-vs-bfs")


@dataclass(frozen=True)
class Translated:
    texts: tuple[tuple[str, str], ...] = ()  # (language, text)

    def __bool__(self) -> bool:
        return bool(self.texts)

    def text(self, language: str) -> str:
        """In this language, or else in the first that the teacher wrote."""
        return dict(self.texts).get(language, self.texts[0][1]) if self.texts else ""


@dataclass(frozen=True)
class Stop:
    moment: Moment  # its target is the start of the range
    last: Target
    pace: Pace
    caption: Translated
    question: Translated
    answer: Translated


@dataclass(frozen=True)
class Lesson:
    title: Translated
    stops: tuple[Stop, ...]
