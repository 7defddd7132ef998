"""A slide: a view spec with words, pointers and a range of steps. The core draws these."""

from dataclasses import dataclass

from nqueens_viz.search.events import Queens, Square
from nqueens_viz.specs.names import USUAL_TALLIES, Pace, Tally
from nqueens_viz.specs.view_spec import Target, ViewSpec


@dataclass(frozen=True)
class Pointers:
    vector: bool = False
    stack: bool = False  # the calls of the recursion
    square: tuple[Square, ...] = ()
    row: tuple[int, ...] = ()
    column: tuple[int, ...] = ()
    diagonal: tuple[tuple[Square, Square], ...] = ()  # from one square to another
    attacks: tuple[int, ...] = ()  # rows, with a line to each of their attacked squares
    numbers: str = ""  # one of NUMBERS, on every square
    node: tuple[Queens, ...] = ()

    @property
    def has_aside(self) -> bool:
        return self.vector or self.stack


@dataclass(frozen=True)
class Translated:
    texts: tuple[tuple[str, str], ...] = ()  # (language, text)

    def __bool__(self) -> bool:
        return bool(self.texts)

    def text(self, language: str) -> str:
        """Return the text in this language, or else in the first that the teacher wrote."""
        return dict(self.texts).get(language, self.texts[0][1]) if self.texts else ""


@dataclass(frozen=True)
class SlideOptions:
    """What a slide adds to the panels."""

    pointers: Pointers = Pointers()
    sentence: bool = True
    counters: tuple[Tally, ...] = USUAL_TALLIES
    legend: bool = True


@dataclass(frozen=True)
class Slide:
    spec: ViewSpec  # its target is the start of the range
    last: Target
    pace: Pace
    caption: Translated
    question: Translated = Translated()
    answer: Translated = Translated()
    text: Translated = Translated()  # beside the picture, or in its place
    options: SlideOptions = SlideOptions()
    has_picture: bool = True
    reveal: "Slide | None" = None  # the slide that replaces this one when the answer is shown
    notes: Translated = Translated()  # for the lecturer; never on the slide

    @property
    def parts(self) -> tuple["Slide", ...]:
        return (self, self.reveal) if self.reveal else (self,)

    @property
    def is_title_page(self) -> bool:
        return not (self.has_picture or self.text)
