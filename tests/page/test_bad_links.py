"""A bad link's message is in the user's language, and makes sense with no terminal."""

import re
from urllib.parse import quote

import pytest

from nqueens_viz.cli.window import state_at
from nqueens_viz.files.settings import Settings
from nqueens_viz.language.catalogue import words
from nqueens_viz.state.screen import Page

LINKS = {
    "--colour red": "--colour, which is not an option",
    "-x": "-x, which is not an option",
    "-=x": "not an option",
    "-n 4 hello": '"hello", which belongs to no option',
    "trace 4": '"trace"',
    "-n": "-n must be followed by a value",
    "--step --play": "--step must be followed by a value",
    "--algorithm": "-a must be followed by a value",
    "--play=yes": "--play has a value",
    "-n four": '"four"',
    "-n 99": "use local search",
    "-a sideways": '"sideways"',
    "--maximize": "without costs",
    "--cost-rows 1 --random-costs 1": "one way only",
    "--mode compare --compare own,dfs": "cannot hold a program",
}


def notice(flags, language):
    (said,) = state_at(quote(flags), Settings(language), Page()).screen.notice
    return words(language, ("in_page",))(said)


@pytest.mark.parametrize(("flags", "cause"), LINKS.items())
def test_the_cause_is_named_without_a_terminal(flags, cause):
    said = notice(flags, "en")
    assert said.startswith("This link cannot be opened") and cause in said
    assert not re.search("--help|nqueens-viz|command|file", said, re.IGNORECASE)


@pytest.mark.parametrize("flags", LINKS)
def test_no_english_is_left_in_chinese(flags):
    said = notice(flags, "zh")
    assert said.startswith("这个链接打不开") and not re.search("[a-z]+ [a-z-]+|--help", said)
