"""A slide while its form is open, and what else writing a lesson needs to remember."""

import unicodedata
from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from nqueens_viz.features.lessons.lesson_file import Lesson
from nqueens_viz.features.lessons.library import LibraryEntry
from nqueens_viz.language.catalogue import Message
from nqueens_viz.specs.names import Pace
from nqueens_viz.specs.slide import Slide
from nqueens_viz.specs.view_spec import target_text

LONGEST_ENTRY = 5000


class Entry(NamedTuple):
    text: str = ""
    caret: int = 0
    is_selected: bool = False  # all of it; there is no other selection

    @staticmethod
    def of(text: str) -> "Entry":
        return Entry(text, len(text))

    def typed(self, text: str) -> "Entry":
        if self.is_selected:
            return Entry().typed(text)
        text = "\n".join(text.replace("\t", " ").splitlines()) if text != "\n" else text
        text = "".join(
            each for each in text if unicodedata.category(each) not in ("Cc", "Cs") or each == "\n"
        )
        text = text[: LONGEST_ENTRY - len(self.text)]
        before, after = self.text[: self.caret], self.text[self.caret :]
        return Entry(before + text + after, self.caret + len(text))

    def deleted(self, direction: int) -> "Entry":
        """Delete the selection, or the character before (-1) or after (1) the caret."""
        if self.is_selected:
            return Entry()
        start, end = sorted((self.caret, self.at(self.caret + direction).caret))
        return Entry(self.text[:start] + self.text[end:], start)

    def at(self, caret: int) -> "Entry":
        return Entry(self.text, min(max(caret, 0), len(self.text)))

    def moved(self, by: int) -> "Entry":
        return self.at(self.caret + by)

    def at_line_end(self, direction: int) -> "Entry":
        if direction < 0:
            return self.at(self.text.rfind("\n", 0, self.caret) + 1)
        return self.at((self.text + "\n").find("\n", self.caret))

    def selected(self) -> "Entry":
        return self._replace(is_selected=True)


class FormField(StrEnum):
    """A field of the form. The value is its key in the file."""

    CAPTION = "caption"
    TEXT = "text"
    QUESTION = "question"
    ANSWER = "answer"
    NOTES = "notes"
    TO = "to"
    REVEAL_TO = "reveal.to"
    TITLE = "title"


class SlideKind(StrEnum):
    STILL = "still"
    STEP = "step"
    PLAY = "play"
    WORDS = "words"  # with no picture


WORD_PARTS = (
    FormField.CAPTION,
    FormField.TEXT,
    FormField.QUESTION,
    FormField.ANSWER,
    FormField.NOTES,
)
RANGED = (SlideKind.STEP, SlideKind.PLAY)


class Draft(NamedTuple):
    lesson: Lesson | None  # the version that `number` refers to; None if the slide starts a lesson
    number: int | None  # the index of the slide being edited; None for a new slide
    language: str  # the language that it was typed in
    entries: Mapping[FormField, Entry]
    kind: SlideKind
    takes_picture: bool  # whether the slide takes the picture now on screen
    at_first: Mapping[FormField, str]  # the fields' first texts; only changed fields are saved
    part: FormField = FormField.CAPTION  # the field that has the caret
    trouble: Message | None = None
    is_lost: bool = False  # its slide is no longer in the lesson, so saving adds a slide

    @property
    def path(self) -> str:
        return self.lesson.path if self.lesson else ""

    @property
    def slide(self) -> Slide | None:
        return self.lesson.slides[self.number] if self.lesson and self.number is not None else None

    @property
    def typed(self) -> dict[FormField, Entry]:
        """Return the fields that the person has changed."""
        return {key: each for key, each in self.entries.items() if each.text != self.at_first[key]}

    def text(self, part: FormField) -> str:
        return self.entries[part].text.strip()


class Authoring(NamedTuple):
    draft: Draft | None = None  # the form that is open, or was open last
    kept: tuple[Draft, ...] = ()  # earlier forms, kept until each is saved or cancelled
    undo: tuple[tuple[Lesson, int], ...] = ()  # earlier versions, each with the slide to show
    library: tuple[LibraryEntry, ...] = ()
    stamp: int | None = None  # the current timestamp of the open lesson's file


def new_draft(lesson: Lesson | None, number: int | None, language: str, kind: SlideKind) -> Draft:
    """Return the unedited form of a slide or, if `number` is None, of a new slide of this kind."""
    texts = dict.fromkeys(FormField, "")
    if lesson:
        texts[FormField.TITLE] = lesson.title.text(language)
    if lesson and number is not None:
        slide = lesson.slides[number]
        kind = kind_of(slide)
        texts |= {part: getattr(slide, part).text(language) for part in WORD_PARTS}
        texts[FormField.TO] = target_text(slide.last) if kind in RANGED else ""
        if slide.reveal and slide.reveal.last != slide.reveal.spec.target:
            texts[FormField.REVEAL_TO] = target_text(slide.reveal.last)
    entries = {part: Entry.of(text) for part, text in texts.items()}
    return Draft(lesson, number, language, entries, kind, number is None, at_first=texts)


def kind_of(slide: Slide) -> SlideKind:
    if not slide.has_picture:
        return SlideKind.WORDS
    if slide.last == slide.spec.target:
        return SlideKind.STILL
    return SlideKind.PLAY if slide.pace is Pace.PLAY else SlideKind.STEP
