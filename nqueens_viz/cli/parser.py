"""argparse, with help from the catalogue and one-line errors."""

import argparse
import sys
from collections.abc import Callable, Collection
from typing import Any, NoReturn

from nqueens_viz.language.catalogue import LANGUAGES, BadInput, Words
from nqueens_viz.launching import PROGRAM
from nqueens_viz.resources import version


class Parser(argparse.ArgumentParser):
    def __init__(self, command: str, say: Words) -> None:
        super().__init__(
            prog=PROGRAM if command == "window" else f"{PROGRAM} {command}",
            description=say(f"command.{command}"),
            epilog=say(f"examples.{command}"),
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
        self.say = say
        self.option("--version", action=_Version, nargs=0)
        self.choice("--lang", among=LANGUAGES)

    def option(self, *names: str, about: str = "", **settings: Any) -> None:
        self.add_argument(
            *names, help=self.say(f"option.{about or names[-1].lstrip('-')}"), **settings
        )

    def switch(self, name: str, about: str = "") -> None:
        self.option(name, about=about, action="store_true")

    def number(self, name: str, least: int, about: str = "", **settings: Any) -> None:
        self.option(name, about=about, type=whole_number(name, least), metavar="K", **settings)

    def choice(self, *names: str, among: Collection[str], **settings: Any) -> None:
        def check(text: str) -> str:
            for each in among:
                if each == text:
                    return each  # which may be a member of an enum
            raise BadInput("bad.choice", name=names[-1], text=text, allowed=", ".join(among))

        self.option(*names, type=check, **{"metavar": "|".join(among), **settings})

    def error(self, message: str) -> NoReturn:
        raise BadInput("bad.usage", cause=message, program=self.prog)


class _Version(argparse.Action):
    """argparse's own would look the version up on every start."""

    def __call__(self, parser: argparse.ArgumentParser, *ignored: Any, **named: Any) -> None:
        print(PROGRAM, version())
        parser.exit()


def whole_number(name: str, least: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and len(text) < 100 and int(text) >= least):
            raise BadInput("bad.number", name=name, text=text, least=least)
        return min(int(text), sys.maxsize)  # far past the end of any run

    return parse
