"""Choosing the command, and turning every expected failure into a line and an exit code."""

import errno
import os
import re
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from importlib import import_module
from itertools import pairwise

from nqueens_viz.cli.parser import Parser
from nqueens_viz.cli.streams import can_write, complain, prepare_streams
from nqueens_viz.feature import Command, all_commands
from nqueens_viz.language.catalogue import LANGUAGES, BadInput, Words, system_language, words
from nqueens_viz.launching import pip_line

FLAGS_FOR_WORDS = ("--mode", "--board", "--costs", "-o", "--output")  # a value may spell a command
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
    "chardet": "chardet~=7.8.0",
    "openpyxl": "openpyxl",
    "rich": "rich",
    "platformdirs": "platformdirs",
    "pptx": "python-pptx",
    "tomlkit": "tomlkit",
    "pygame": "pygame-ce",
}


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    prepare_streams()
    say = _terminal_words(arguments)
    try:
        with _ending_tidily():
            code = _run(arguments, say)
        sys.stdout.flush()
    except BadInput as error:
        with suppress(OSError):  # what was printed so far comes before the message
            sys.stdout.flush()
        complain(say(error.message))
        return BAD_INPUT
    except MemoryError:
        complain(say("failure.memory"))
        return BAD_INPUT
    except ModuleNotFoundError as error:
        if error.name not in DEPENDENCIES:
            raise
        package = DEPENDENCIES[error.name]
        complain(say("mend.missing", name=package, command=pip_line("install", package)))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:  # files report their own errors, so this is standard output
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes it at exit
        if error.errno in CLOSED_PIPE:
            return 0
        complain(say("bad.write", path=error.filename or "stdout", cause=error.strerror))
        return BAD_INPUT
    return code


@contextmanager
def _ending_tidily() -> Iterator[None]:
    """Make SIGTERM and SIGHUP unwind the stack as Ctrl-C does, so that no partial file is left."""
    signals = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    if threading.current_thread() is not threading.main_thread():
        signals = []  # only the main thread may handle signals
    with ExitStack() as restore:
        for each in signals:
            if signal.getsignal(each) == signal.SIG_DFL:
                restore.callback(signal.signal, each, signal.SIG_DFL)
                signal.signal(each, lambda number, frame: sys.exit(128 + number))
        yield


def _command_first(arguments: list[str]) -> list[str]:
    """Return the arguments with the command moved to the front, since flags may come before it."""
    if not arguments or not arguments[0].startswith("-"):
        return arguments
    from nqueens_viz.cli.hooks import FlagHooks, flag_hooks  # a command that comes first needs none

    commands = all_commands()
    owners: list[Command | FlagHooks] = [*commands.values(), *flag_hooks()]
    text_flags = {*FLAGS_FOR_WORDS, *(flag for e in owners for flag in e.text_flags)}
    for at, (before, word) in enumerate(pairwise(arguments), start=1):
        if word in commands and before not in text_flags:
            return [word, *arguments[:at], *arguments[at + 1 :]]
    return arguments


def _run(arguments: list[str], say: Words) -> int:
    name, arguments = "window", _command_first(arguments)
    modules = {each.name: each.module for each in all_commands().values()}
    if arguments and not arguments[0].startswith("-"):
        name, *arguments = arguments
        if name not in modules:
            raise BadInput("bad.command", name=name, commands=", ".join(modules))
        # accept -n, so that flags copied from the window suit a command too
        if "-n" in arguments[:-1]:
            at = arguments.index("-n")
            arguments = [arguments[at + 1], *arguments[:at], *arguments[at + 2 :]]
    command = import_module(modules.get(name, "nqueens_viz.cli.window"))  # import only this one
    parser = Parser(name, say)
    command.add_arguments(parser)
    return int(command.run(parser.parse_intermixed_args(arguments), say))


def _terminal_words(arguments: list[str]) -> Words:
    """Return the messages in the language asked for, or English if the terminal cannot write it."""
    asked = re.search(rf"--lang[ =]({'|'.join(LANGUAGES)})\b", " ".join(arguments))
    say = words(asked[1] if asked else system_language())
    sample = say("bad.n", n=0, most=0)
    return say if can_write(sys.stdout, sample) and can_write(sys.stderr, sample) else words("en")
