import ast
import inspect
import re
from itertools import product
from string import Formatter

import pytest

from nqueens_viz import dfs
from nqueens_viz.cli.parser import GROUPS
from nqueens_viz.drawing.fonts import Font, characters_of, spans
from nqueens_viz.feature import all_commands
from nqueens_viz.features.board_editor.editing import Tool
from nqueens_viz.features.check.answers.patterns import BY_DIRECTION, BY_ROW
from nqueens_viz.features.export.request import FileType, Still, Stretch, Subject
from nqueens_viz.features.homework import mistakes
from nqueens_viz.features.homework.gradebook import Standing
from nqueens_viz.features.lessons.draft import FormField, SlideKind
from nqueens_viz.features.lessons.lesson_file import SHIPPED_LESSONS
from nqueens_viz.features.local_search.search.runner import Method
from nqueens_viz.features.practice.coursework import EXERCISES
from nqueens_viz.features.practice.mode import WrongMoveKind
from nqueens_viz.features.practice.questions import Judge
from nqueens_viz.features.student_program.judging.bugs import NO_BUG, NO_COPY, SOLVERS
from nqueens_viz.features.student_program.program import Result
from nqueens_viz.files.settings import TEXT_SIZES, THEME_NAMES
from nqueens_viz.files.trace_table import stats_record
from nqueens_viz.frontends.web.building.html import SAID_WITHOUT_PYTHON
from nqueens_viz.language.catalogue import LANGUAGES, words
from nqueens_viz.language.notation import NOTATIONS, byte_size, compact
from nqueens_viz.resources import ASSETS
from nqueens_viz.runs.algorithms import Algorithm, Frontier
from nqueens_viz.runs.cache import Problem, whole_run
from nqueens_viz.runs.run import MistakeKind
from nqueens_viz.runs.tree import Status
from nqueens_viz.search.events import Kind, Reason
from nqueens_viz.search.puzzle import GOAL_TESTS, ORDERS, PRUNES, TREES, Puzzle
from nqueens_viz.search.square_tests import SQUARE_TESTS, raised_flags
from nqueens_viz.specs.mode_kinds import offered_modes
from nqueens_viz.specs.names import PANELS, Panel
from nqueens_viz.state.keys import all_bindings
from nqueens_viz.views.dialogs.help import EXPLAINED
from nqueens_viz.views.panels import growth
from tests.random_use import DIALOG_NAMES
from tests.real_window import ROOT

NOT_KEYS = {
    "page.html",
    "student.{}",  # a table of task.toml
    "task.toml",
    "task.html",
    "index.csv",
    "{}.js",
    "{}.html",
    "settings.json",
    "app.py",
    *("{}.command", "{}.homework_command", "{}.mark_command"),  # the modules of commands
    "{}.svg",
    "{}.toml",
    "{}.ttf",
}

SOURCE = "".join(path.read_text("utf-8") for path in (ROOT / "nqueens_viz").rglob("*.py"))
CHOICES = {
    "language": LANGUAGES,
    "theme": THEME_NAMES,
    "notation": NOTATIONS,
    "text_size": TEXT_SIZES,
    "reduced_motion": ("false", "true"),
    "first_only": ("false", "true"),
    "tree_kind": TREES,
    "goal_test": GOAL_TESTS,
    "prune": PRUNES,
    "order": ORDERS,
    "view": Subject,
    "ending": FileType,
    "span": Stretch,
    "still": Still,
}
FILLINGS = {  # what the source can put into each key that it builds
    "{}.title": CHOICES,
    "{}.{}": [(name, value) for name, values in CHOICES.items() for value in values],
    "help.of_{}": GROUPS,
    "class_mistake.{}": (
        *mistakes.KINDS.values(),
        "newest",
        "oldest",
        "out_of_turn",
        "stop",
        "other",
    ),
    "standing.{}": Standing,
    "no_flags.{}": ("roster.read",),  # the others fall back on the command's wording
    "icon.{}": ("close", "menu"),  # test_accessibility.py finds any control with no name
    **dict.fromkeys(("method.{}", "rule.{}", "pseudocode.{}"), Method),
    "explained.{}": (*Method, "pairs", "start"),
    "repair.ends_at_{}": ("limit", "minimum"),
    "part.{}": set(FormField) - {FormField.TO, FormField.REVEAL_TO},
    "part.reveal_{}": ("step", "test"),
    "part.to_{}": ("step", "test"),
    "author.from_{}": ("step", "test"),
    "author.needs_{}": ("step", "test"),
    "part.hint_{}_alone": (FormField.CAPTION, FormField.TEXT),
    "slide_kind.about_{}": (SlideKind.STILL, SlideKind.WORDS),
    "part.hint_{}": [each.name.lower() for each in FormField],
    "slide_kind.{}": SlideKind,
    "slide_button.{}": ("up", "down", "pencil", "close"),
    "picture.{}": [status.name.lower() for status in EXPLAINED],
    "step_size.{}": ("small", "large"),
    "step_size.about_{}": ("small", "large"),
    "exercise.{}": EXERCISES,
    "idea.{}": EXERCISES,
    "practice.how_{}": ("least", "most"),
    "teaches.{}": SHIPPED_LESSONS,
    "about.{}": Panel,
    "chip.{}": set(Panel) - {Panel.FRONTIER},
    "growth.title_{}": ("growth-table", *growth.PARTS),
    "pattern.{}": [
        *BY_DIRECTION,
        *BY_ROW,
        *re.findall(r'pattern\("(\w+)"', SOURCE),
        "first_column",
    ],
    "prune.{}": PRUNES,
    "read.of_{}": ("steps", "expansions", "list", "records"),
    "pruned.{}": PRUNES,
    "sheet.{}": ("none", "forward"),
    "reason.pair_{}": ("column", "diagonal"),
    "story.fails_{}": ("column", "diagonal"),
    **dict.fromkeys(
        ("sum.{}", "sum.full_{}", "story.start_{}", "story.optimum_{}", "story.left_over_{}"),
        ("least", "most"),
    ),
    "command.{}": ("window", *all_commands()),
    "listed.{}": all_commands(),
    "{}.bad_view": ("repair",),
    "examples.{}": ("window", *all_commands()),
    "option.{}": ("n",),  # every parser is built in tests/test_docs.py
    "dialog.{}": DIALOG_NAMES,
    "event.{}": ["start", *(kind for kind in Kind if kind not in ("backtrack", "place"))],
    "flags.{}": raised_flags(()),
    "growth.{}": ("tests_to_first", "peaks"),
    "key.{}": [binding.name for binding in all_bindings() if binding.name],
    "result.{}": Result,
    "bug.{}": {NO_COPY, *(solver.bug for solver in SOLVERS)} - {NO_BUG},
    "mistake.{}": MistakeKind,
    "order.{}": ORDERS,
    "ordered.{}": ORDERS,
    "marking.count_{}": ("valid", "invalid", "duplicate", "missing"),
    "mode.{}": offered_modes(),
    "editing.click_{}": Tool,
    "tool.{}": Tool,
    "practice.{}_button": ("safe", "refuse", "keep", "cut", "hint", "show_me", "undo"),
    "reason.{}": Reason,
    "story.{}": Reason,
    "wrong_move.{}": [
        "column",
        "diagonal",
        *re.findall(r'(?:Kind\.\w+, |_with_sum\(|if \w+ else )"(\w+)"', inspect.getsource(Judge)),
    ],
    "wrong_move_kind.{}": WrongMoveKind,
    "speed.{}": ("steps", "tests"),
    "speed.slow_{}": ("steps", "tests"),
    "square.{}": SQUARE_TESTS,
    "square.{}_how": SQUARE_TESTS,
    "square.{}_title": SQUARE_TESTS,
    "stats.{}": {*stats_record(whole_run(Problem("dfs", Puzzle(1, costs=[[1]])))), "complete"}
    - {"levels"},
    "status.{}": [status.name.lower() for status in Status],
    "switch.{}": [
        "attacked",
        "vector",
        "growth-table",
        *growth.PARTS,
        *(switch for entry in PANELS.values() for switch in entry.switches),
    ],
    "tip.{}": ("shrink", "enlarge"),
    "page.{}": SAID_WITHOUT_PYTHON,
    "tip.{}_n": ("minus", "plus"),
    "tip.{}_zoom": ("minus", "plus"),
    "transport.{}": ("step", "test"),
    "transport.{}_of": ("step", "test"),
    "variant.{}": (
        "permutation",
        "generate",
        "none",
        "forward",
        "least",
        "most",
        "first",
        "right",
        "middle",
    ),
}


def fields(sentence):
    return {name for _, name, _, _ in Formatter().parse(sentence) if name}


def test_both_locales_have_the_same_keys_and_fields():
    english, chinese = words("en").sentences, words("zh").sentences
    assert english.keys() == chinese.keys()
    for key, sentence in english.items():
        plural_only = {"count"} if key.removeprefix("by_move.").startswith("speed.") else set()
        assert fields(sentence) - plural_only == fields(chinese[key]), key


def keys_in_the_source():
    """Each text that looks like a key, with `{}` for every part that an f-string fills in."""
    tables = {key.partition(".")[0] for key in words("en").sentences} | {"{}"}
    for path in (ROOT / "nqueens_viz").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.JoinedStr | ast.Constant):
                parts = node.values if isinstance(node, ast.JoinedStr) else [node]
                key = "".join(str(e.value) if isinstance(e, ast.Constant) else "{}" for e in parts)
                if re.fullmatch(r"[\w{}]+\.[\w{}-]*[a-z0-9}]", key) and key.split(".")[0] in tables:
                    yield key


def test_every_key_in_the_source_is_in_the_catalogue():
    used = set(keys_in_the_source()) - NOT_KEYS
    assert len(used) > 250
    for key in used:
        values = FILLINGS.get(key)
        if "{}" in key:
            assert values, f"add {key} to FILLINGS"
        for value in values or [""]:
            parts = value if isinstance(value, tuple) else (value,)
            assert key.format(*parts) in words("en").sentences


@pytest.mark.parametrize("frontier", Frontier)
def test_a_search_with_no_words_of_its_own_has_those_of_its_frontier(frontier):
    names = {*re.findall(r"""\b(?:word|own)\(["'](\w+)["']""", SOURCE)}
    names |= {"short", "in_frontier", "at_peak", "placed", "left_why", "left_full", "expand_root"}
    assert len(names) > 25
    if not frontier.is_queue:
        names -= {"variable", "expand", "expand_root", "hint_expand", "not_head"}
    if frontier is Frontier.PATH:
        names -= {"empty"}
    if frontier is Frontier.NONE:  # it finishes no node, and is never practised
        names -= {"left", "left_why", "left_full", "finish", "ask"}
    search, fields = (
        Algorithm("new", dfs, frontier, 0),
        dict.fromkeys(("row", "column", "node", "below"), "1"),
    )
    for name, language in product(names, LANGUAGES):
        assert "{" not in words(language)(search.word(name, **fields))
    assert words("zh")(search.word("title")) == "new"


@pytest.mark.parametrize("face", ["regular", "bold"])
def test_the_font_has_every_glyph(face):
    texts = [path.read_text("utf-8") for path in ASSETS.rglob("*.toml")]
    texts += [path.read_text("utf-8") for path in (ROOT / "nqueens_viz" / "views").rglob("*.py")]
    pieces = spans("".join(sorted(set("".join(texts)) - {"\n"})), Font(face, 17))
    assert [piece for piece, font in pieces if not set(piece) <= characters_of(font.face)] == []


def test_numbers():
    assert [compact(n, words("en")) for n in (999, 1500, 999_999, 260_307_061)] == [
        "999",
        "1.5k",
        "1M",
        "260M",
    ]
    assert compact(260_307_061, words("zh")) == "2.6亿"
    assert byte_size(37_400_000_000) == "37 GB"
    assert words("en")("story.finished", count=1) == "Finished: 1 solution."
