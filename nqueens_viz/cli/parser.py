"""An argparse parser with help from the message catalogue and one-line errors."""

import argparse
from collections.abc import Callable, Collection
from typing import Any, NoReturn

from nqueens_viz.feature import FlagGroup, all_commands, in_order, installed
from nqueens_viz.language.catalogue import LANGUAGES, BadInput, Words
from nqueens_viz.launching import PROGRAM
from nqueens_viz.resources import version

# The flags under each heading of --help. A command's other flags come before all of these.
_BUILT_IN_GROUPS = (
    FlagGroup("puzzle", "n -n --board --block --pin --costs --cost-rows --random-costs --maximize"),
    FlagGroup("search", "--algorithm --order --prune --tree --goal-test --max-steps"),
    FlagGroup("shown", "--mode --compare --step --show --hide --enlarge --square-test --queen"),
    FlagGroup("look", "--lang --theme --notation --version"),
)
_GROUPS = in_order([*_BUILT_IN_GROUPS, *(group for e in installed() for group in e.flag_groups)])
GROUPS = {each.name: each.flags for each in _GROUPS}


class Parser(argparse.ArgumentParser):
    def __init__(self, command: str, say: Words) -> None:
        summary, _, more = say(f"command.{command}").partition("\n\n")
        if command == "window":
            more += "".join(f"\n  {name:<8} {say(f'listed.{name}')}" for name in all_commands())
        super().__init__(
            prog=PROGRAM if command == "window" else f"{PROGRAM} {command}",
            description=f"{summary}\n\n{say(f'examples.{command}')}\n\n{more}".strip(),
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
            add_help=False,
        )
        self.say = say
        self._own_group = self.add_argument_group(say("help.command"))
        self._own_group.add_argument("-h", "--help", action="help", help=say("option.help"))
        groups = {name: self.add_argument_group(say(f"help.of_{name}")) for name in GROUPS}
        self._groups = {flag: groups[name] for name in GROUPS for flag in GROUPS[name].split()}
        self.option("--version", action=_Version, nargs=0)
        self.choice("--lang", among=LANGUAGES)

    def option(self, *names: str, about: str = "", **settings: Any) -> None:
        self._groups.get(names[-1], self._own_group).add_argument(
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
                    return each  # not `text`, since this may be a member of an enum
            raise BadInput("bad.choice", name=names[-1], text=text, allowed=", ".join(among))

        self.option(*names, type=check, **{"metavar": "|".join(among), **settings})

    def takes_value(self, flag: str) -> bool:
        return self._option_string_actions[flag].nargs != 0

    def given(self, options: argparse.Namespace) -> set[str]:
        """Return the names of the options that differ from their defaults."""
        return {name for name, value in vars(options).items() if value != self.get_default(name)}

    def format_help(self) -> str:
        """Return the help, with a usage line of only the essentials so that examples come first."""
        needed = [each for each in self._actions if each.required or not each.option_strings]
        words = [word for each in needed for word in (*each.option_strings[:1], str(each.metavar))]
        self.usage = " ".join(["%(prog)s", *words, "[...]"])
        return super().format_help()

    def error(self, message: str) -> NoReturn:
        raise BadInput("bad.usage", cause=message, program=self.prog)


class _Version(argparse.Action):
    """The --version action. argparse's version would look the number up on every start."""

    def __call__(self, parser: argparse.ArgumentParser, *ignored: Any, **named: Any) -> None:
        print(PROGRAM, version())
        parser.exit()


def whole_number(name: str, least: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and len(text) < 100 and int(text) >= least):
            raise BadInput("bad.number", name=name, text=text, least=least)
        return min(int(text), 2**63 - 1)  # far past the end of any run, in the 32-bit page too

    return parse


def seed_named(name: str) -> Callable[[str], int]:
    def parse(text: str) -> int:
        whole_number(name, 0)(text)
        return int(text)  # never capped, or two seeds would give the same numbers

    return parse
