"""The docs' examples run, and their tables match the program."""

import doctest
import re
from importlib import import_module

import pytest

from nqueens_viz.cli.parser import Parser
from nqueens_viz.feature import all_commands
from nqueens_viz.features.export.request import Subject
from nqueens_viz.features.lessons.lesson_file import check_ranges, parse_lesson
from nqueens_viz.features.lessons.slide_fields import KEYS, POINTER_KEYS
from nqueens_viz.files.board_file import parse_board
from nqueens_viz.language.catalogue import words
from nqueens_viz.specs.mode_kinds import mode_kinds
from nqueens_viz.specs.names import Panel, Switch, Tally
from nqueens_viz.state.keys import bindings
from nqueens_viz.views.dialogs.help import keys_of
from tests.driver import App
from tests.real_window import ROOT

PAGES = {
    path: path.read_text("utf-8")
    for path in [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
}
MANUAL = "\n".join(PAGES.values())


def blocks(kind):
    found = re.findall(rf"```{kind}\n(.*?)```", MANUAL, re.S)
    assert found
    return found


@pytest.mark.parametrize(
    ("command", "output"), re.findall(r"\$ nqueens-viz (.*)\n([^$]*)", "".join(blocks("console")))
)
def test_a_command_prints_what_the_docs_show(run, tmp_path, monkeypatch, command, output):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "answers.txt").write_text("2 4 1 3\n1 3 4 2\n")
    assert run(command)[:2] == (int(command.startswith("check")), output)


def test_the_python_examples():
    for block in blocks("pycon"):
        example = doctest.DocTestParser().get_doctest(block, {}, "docs", None, 0)
        assert doctest.DocTestRunner().run(example).failed == 0


def test_the_sample_files_open():
    assert all(parse_board(block).puzzle.n == 4 for block in blocks("board"))
    for block in blocks("toml"):
        check_ranges(parse_lesson(block))


def test_the_window_commands_open():
    commands = re.findall(r"^nqueens-viz (.*)", "".join(blocks("sh")), re.M)
    assert commands and all(App(each).words for each in commands)


def anchor_of(heading):
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.stem)
def test_links_lead_somewhere(path):
    for target, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", PAGES[path]):
        page = (path.parent / target).resolve() if target else path
        assert page.exists()
        assert not anchor or anchor in map(anchor_of, re.findall(r"^#+ (.*)", PAGES[page], re.M))


def test_every_key_name_and_flag_is_documented():
    canvas = App().canvas
    for binding in [
        each for mode in mode_kinds() for each in bindings(mode) + bindings(mode, True)
    ]:
        assert f"| `{keys_of(canvas, binding)}` | {canvas.say(f'key.{binding.name}')}" in MANUAL
    for name in (*KEYS, *POINTER_KEYS, *Tally, *Panel, *Switch, *Subject):
        assert f"`{name}`" in MANUAL
    modules = {name: command.module for name, command in all_commands().items()}
    for command, module in {"window": "nqueens_viz.cli.window", **modules}.items():
        parser = Parser(command, words("en"))
        import_module(module).add_arguments(parser)
        for flag in re.findall(r"\[(--[a-z-]+)", parser.format_usage()):
            assert flag in MANUAL


def test_every_button_that_a_guide_names_exists():
    sentences = {each.rstrip("…") for each in words("en").sentences.values()}
    emphasis = {"no live site has been tried", "Download the file", "≡"}
    for path in (ROOT / "docs" / "guides").glob("*.md"):
        for bold in set(re.findall(r"\*\*(.+?)\*\*", PAGES[path])) - emphasis:
            for name in bold.rstrip("…").split(" → "):
                assert any(re.match(rf"{re.escape(name)}($|:| \()", e) for e in sentences), name


def test_every_file_that_contributors_are_sent_to_exists():
    paths = [
        each.as_posix()
        for top in ("nqueens_viz", "assets", "tests", ".ci")
        for each in (ROOT / top).rglob("*.*")
    ]
    for page in ("architecture", "contributing", "internals", "releasing"):
        for name in re.findall(r"`([\w/]+\.(?:py|js))`", PAGES[ROOT / "docs" / f"{page}.md"]):
            assert "NAME" in name or any(each.endswith(f"/{name}") for each in paths), name
