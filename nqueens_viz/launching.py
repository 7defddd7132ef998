"""Commands and links for a person to paste, which must work in their shell and their install."""

import re
import shlex
import subprocess
import sys
from shutil import which
from urllib.parse import quote, unquote

from nqueens_viz.resources import PROJECT

PROGRAM = "nqueens-viz"


def shell_line(program: str, *arguments: str) -> str:
    """Return a quoted command line. On Windows it suits both Command Prompt and PowerShell."""
    if sys.platform != "win32":
        return shlex.join([program, *arguments])
    rest = subprocess.list2cmdline(arguments)
    if re.fullmatch(r"[\w:\\/.~-]+", program):
        return f"{program} {rest}"
    return (
        f'cmd /c call "{program}" {rest}'  # PowerShell takes a line that opens with " for a string
    )


def pip_line(*arguments: str) -> str:
    return shell_line(sys.executable, "-m", "pip", *arguments)


def program_line(*arguments: str) -> str:
    """Return the command that runs this program, which the README's install leaves off the path."""
    if getattr(sys, "frozen", False):
        return shell_line(sys.executable, *arguments)
    if which(PROGRAM):
        return shell_line(PROGRAM, *arguments)
    if PROJECT:
        return shell_line(sys.executable, str(PROJECT / "app.py"), *arguments)
    return shell_line(sys.executable, "-m", "nqueens_viz", *arguments)


def link_to(page: str, arguments: list[str]) -> str:
    return f"{page}#{quote(shlex.join(arguments))}"


def arguments_in(fragment: str) -> list[str]:
    """Return the arguments in the part of a link after #. Raise ValueError on an unclosed quote."""
    return shlex.split(unquote(fragment))
