"""Choosing the command, and turning every expected failure into a line and an exit code."""

import errno
import io
import os
import re
import sys
from contextlib import suppress
from importlib import import_module

from nqueens_viz.cli.parser import Parser
from nqueens_viz.language.catalogue import LANGUAGES, BadInput, Words, words
from nqueens_viz.language.system import system_language
from nqueens_viz.resources import PROJECT

COMMANDS = ("trace", "stats", "solve", "count", "check", "export", "homework")
BAD_INPUT, INTERRUPTED = 2, 130
CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)  # Windows reports the second
DEPENDENCIES = {
    "numpy": "numpy",
    "pygame_gui": "pygame_gui==0.6.14",
    "fontpkg_ibm_plex_mono": "fontpkg-ibm-plex-mono",
    "ziamath": "ziamath==0.13",
    "PIL": "pillow",
    "fpdf": "fpdf2",
    "fontTools": "fonttools",
    "bs4": "beautifulsoup4",
    "rich": "rich",
    "platformdirs": "platformdirs",
    "pygame": "pygame-ce",
}


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    say = _terminal_words(arguments)
    try:
        code = _run(arguments, say)
        sys.stdout.flush()
    except BadInput as error:
        with suppress(OSError):  # what was printed so far comes before the message
            sys.stdout.flush()
        print(say(error.message), file=sys.stderr)
        return BAD_INPUT
    except ModuleNotFoundError as error:
        if error.name not in DEPENDENCIES:
            raise
        wanted = f'-e "{PROJECT}"' if PROJECT else DEPENDENCIES[error.name]
        package = DEPENDENCIES[error.name]
        print(
            say("mend.missing", name=package, python=sys.executable, what=wanted), file=sys.stderr
        )
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:  # files report their own errors, so this is standard output
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes it at exit
        if error.errno in CLOSED_PIPE:
            return 0
        print(
            say("bad.write", path=error.filename or "stdout", cause=error.strerror), file=sys.stderr
        )
        return BAD_INPUT
    return code


def _run(arguments: list[str], say: Words) -> int:
    name = "window"
    if arguments and not arguments[0].startswith("-"):
        name, *arguments = arguments
        if name not in COMMANDS:
            raise BadInput("bad.command", name=name, commands=", ".join(COMMANDS))
        if "-n" in arguments[:-1]:  # so that the flags which reopen a puzzle suit a command too
            at = arguments.index("-n")
            arguments = [arguments[at + 1], *arguments[:at], *arguments[at + 2 :]]
    command = import_module(f"nqueens_viz.cli.{name}")  # only its own imports cost time
    parser = Parser(name, say)
    command.add_arguments(parser)
    return int(command.run(parser.parse_intermixed_args(arguments), say))


def _terminal_words(arguments: list[str]) -> Words:
    """The language asked for, or English if the terminal cannot write it."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    asked = re.search(rf"--lang[ =]({'|'.join(LANGUAGES)})\b", " ".join(arguments))
    say = words(asked[1] if asked else system_language())
    try:
        say("bad.n", n=0, most=0).encode(sys.stderr.encoding)
    except UnicodeEncodeError:
        return words("en")
    return say
