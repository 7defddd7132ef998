"""A slide while its form is open, and what else writing a lesson needs to remember."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from nqueens_viz.language.catalogue import Message
from nqueens_viz.lessons.lesson import Lesson, Stop
from nqueens_viz.lessons.shelf import Shelved
from nqueens_viz.moments.names import Pace
from nqueens_viz.state.entry import Entry


class Part(StrEnum):
    """A field of the form. The value is its key in the file."""

    CAPTION = "caption"
    TEXT = "text"
    QUESTION = "question"
    ANSWER = "answer"
    NOTES = "notes"
    TO = "to"
    TITLE = "title"


class SlideKind(StrEnum):
    STILL = "still"
    STEP = "step"
    PLAY = "play"
    WORDS = "words"  # with no picture


class Draft(NamedTuple):
    stop: Stop | None  # that it changes; None for a new one
    entries: Mapping[Part, Entry]
    kind: SlideKind
    takes_picture: bool  # the one on screen
    at_first: Mapping[Part, str]  # only what differs from this is written
    part: Part = Part.CAPTION  # that has the caret
    trouble: Message | None = None

    def text(self, part: Part) -> str:
        return self.entries[part].text.strip()


class Authoring(NamedTuple):
    draft: Draft | None = None  # it outlives its form, until it is saved or cancelled
    undo: tuple[tuple[Lesson, int], ...] = ()  # earlier lessons, each with the stop to show
    shelf: tuple[Shelved, ...] = ()
    stamp: int | None = None  # of the open lesson's file, as it is now


def kind_of(stop: Stop) -> SlideKind:
    if not stop.has_picture:
        return SlideKind.WORDS
    if stop.last == stop.moment.target:
        return SlideKind.STILL
    return SlideKind.PLAY if stop.pace is Pace.PLAY else SlideKind.STEP
