"""What an action can ask of the world outside. The window or the page carries these out."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from nqueens_viz.frontends.web.browser import Browser
    from nqueens_viz.state.state import State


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
class ChooseFile:
    """A request for the system's file dialog. A browser always opens the file as if dropped."""

    title: str = "key.open"  # the key of its sentence
    then: "Callable[[State, str], State] | None" = None  # takes the path; by default it is opened
    is_folder: bool = False


@dataclass(frozen=True)
class Download:
    name: str
    data: bytes = b""
    frame: str = ""  # for a PNG: a picture for the browser to paint, in place of `data`


@dataclass(frozen=True)
class AskText:
    """A request for a browser prompt, because a phone shows its keyboard only for native fields."""

    prompt: str


class Host(NamedTuple):
    """What a feature's effect may use of the desktop or the browser."""

    save: Callable[[str, bytes], str]  # takes a new file's name and bytes, and returns its path
    browser: "Browser | None" = None


class FeatureEffect(ABC):
    """An effect that carries itself out, so that the front ends need not know it."""

    @abstractmethod
    def perform(self, state: "State", host: Host) -> "State": ...


Effect = (
    Quit | Copy | Paste | OpenFolder | Remember | ChooseFile | Download | AskText | FeatureEffect
)
